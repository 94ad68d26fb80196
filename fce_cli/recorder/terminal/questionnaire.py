"""Asking every player each question of the feedback, at a keyboard."""

from fce_cli.logs.feedback import QUESTIONS
from fce_cli.reading.problems import clipped
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import Feedback, Quit, Remind, Reply, Request

_LONGEST_RECALLED = 30


class Questionnaire:
    def __init__(self, moment: Moment) -> None:
        self._questions = [(seat, key) for seat in sorted(moment.people()) for key in QUESTIONS]
        self._place = 0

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
        """Any line is an answer, but for the few words that move through the questions."""
        if name_key(line) == "quit":
            return Quit()
        if name_key(line) in ("", "-", "back", "undo", "stop"):
            return Remind()
        return Feedback([Reply(*self._questions[self._place], line)])

    def go_on_after(self, line: str) -> None:
        if name_key(line) in ("back", "undo"):
            self._place = max(0, self._place - 1)
        elif name_key(line) == "stop":
            self._place = len(self._questions)
        else:
            self._place += 1
