"""Asking every player each question of the feedback, at a keyboard."""

from contextlib import suppress

from fce_cli.logs.feedback import QUESTIONS
from fce_cli.reading.problems import clipped
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import command_of, parse
from fce_cli.recorder.requests import Feedback, Quit, Remind, Reply, Request

_LONGEST_RECALLED = 30


class Questionnaire:
    def __init__(self, moment: Moment, only: int | None = None) -> None:
        seats = sorted(moment.people()) if only is None else [only]
        self._questions = [(seat, key) for seat in seats for key in QUESTIONS]
        self._place = 0
        self._step = 1  # to the next question, if the line that was last read is taken

    def is_over(self) -> bool:
        return self._place >= len(self._questions)

    def prompt(self, moment: Moment) -> str:
        assert moment.recording
        seat, key = self._questions[self._place]
        name = moment.game.players[seat]
        was = moment.recording.log.data.get("feedback", {}).get(name, {}).get(key)
        enter = "skips it" if was is None else f'keeps "{clipped(str(was), _LONGEST_RECALLED)}"'
        return f'{name}: {QUESTIONS[key].text} (Enter {enter}. Or type "back" or "stop".)'

    def read(self, line: str, moment: Moment) -> Request:
        """Any line is an answer, but for a few words and a whole command that gives feedback."""
        steps = {"": 1, "-": 1, "back": -1, "undo": -1, "stop": len(self._questions)}
        self._step = steps.get(name_key(line), 1)
        if name_key(line) in steps:
            return Remind()
        with suppress(RefusedError):
            if command_of(line, moment)[0] in ("feedback", "rating") or name_key(line) == "quit":
                command = parse(line, moment)
                if isinstance(command, Feedback | Quit):
                    self._step = 0
                    return command
        return Feedback([Reply(*self._questions[self._place], line)])

    def go_on(self) -> None:
        self._place = max(0, self._place + self._step)
