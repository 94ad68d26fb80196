"""Ask for a score sheet, a question at a time, and let it be corrected."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from fce_cli.english import listing
from fce_cli.game.play.result import result
from fce_cli.game.table.moves import Award, End, Note
from fce_cli.logs.log import Log
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.core.header import totals_compared
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.position import Drafted
from fce_cli.recorder.paper.sheet_boxes import Question, SheetBoxes
from fce_cli.recorder.requests import LogChange
from fce_cli.rulesets.versions import label
from fce_cli.views.formats.text import Printer, wrapped
from fce_cli.views.game.position import impossible_tiles, position_document
from fce_cli.views.rendering import as_text

Ask = Callable[[str], str]  # it raises EOFError when there is no more
_KEEP = ("", "ok", "y", "yes", "keep")


class Answers(NamedTuple):
    position: Drafted
    besides: list[LogChange]  # the totals, the date and the minutes
    given: int  # how many


class Interview:
    def __init__(self, log: Log, ask: Ask, show: Printer, colour: bool, today: str = "") -> None:
        self._log, self._read, self._show, self._colour = log, ask, show, colour
        self._boxes = SheetBoxes(log, self._say, today)
        self._answered: list[str] = []
        self._answered_before: set[str] = set()  # which Enter leaves as they are
        self._verdict: str | None = None  # on the position, if it came before it was asked for
        self.has_quit = False

    def run(self, done: int | None, keep: Callable[[Answers], None]) -> Answers:
        """The first so many questions are `done`, or all of them. It calls `keep` after each."""
        asked = list(self._boxes.questions())[:done]
        if done is not None:  # an unfinished log does not hold these answers
            asked = list(takewhile(lambda each: each.topic not in ("points", "over"), asked))
        self._answered = [each.text for each in asked]
        rules = self._log.game.rules
        letters = ", ".join(f"{kind.letter.lower()} {kind.title}" for kind in rules.terrains)
        self._say(f"This log's version of the rules is: {label(rules)}.")
        self._say(f"Give the position between two rounds. The terrains are {letters}.")
        self._say('Type - for none, "back" for the question before, and "quit" to go on later.')
        while True:
            while question := next(self._open(), None):
                self._put(question)
                keep(self._answers())
            if self._confirmed():
                return self._answers()

    def _answers(self) -> Answers:
        boxes = self._boxes
        return Answers(boxes.drafted(), list(boxes.besides.values()), len(self._answered))

    def _say(self, text: str) -> None:
        self._show(wrapped(text))

    def _ask(self, question: str) -> str:
        answer = self._read(question).strip()
        if name_key(answer) == "quit":
            self.has_quit = True
            raise EOFError
        return answer

    def _open(self) -> Iterator[Question]:
        return (each for each in self._boxes.questions() if each.text not in self._answered)

    def _put(self, question: Question) -> None:
        try:
            answer = self._ask(question.text)
        except EOFError:
            if not question.optional:
                raise
            answer = "ok"
        if name_key(answer) in ("back", "undo", "oops"):
            self._answered = self._answered[:-1]
            return
        try:
            if answer or question.text not in self._answered_before:
                self._boxes.take(question, answer)
            self._answered.append(question.text)
        except RefusedError as error:
            if not (question.optional and self._skips_to_the_end(answer)):
                self._say(str(error))

    def _skips_to_the_end(self, answer: str) -> bool:
        """The last boxes may be left out, by saying at once what to do with the position."""
        if name_key(answer) not in _KEEP and not self._about(answer):
            return False
        self._answered += [each.text for each in self._open()]
        self._verdict = answer
        return True

    def _about(self, typed: str) -> list[str]:
        """The questions on a topic."""
        topic = re.sub(r"^(?:row)? ?([0-9]+)$", r"row \1", name_key(typed))
        return [
            each.text for each in self._boxes.questions() if topic in (each.topic, each.topic[:-1])
        ]

    def _confirmed(self) -> bool:
        joined = self._boxes.joined()
        game = joined.log.game
        played_on = not all(isinstance(move, Award | End | Note) for move in game.moves)
        state = game.opening if played_on else joined.state
        self._show(["", *as_text(position_document(state, game), self._colour)])
        for warning in impossible_tiles(state.board):
            self._say(f"warning: {warning}")
        if state.ending:
            self._say(result(state, game.players))
        if differences := totals_compared(joined):
            self._say(differences)
        topics = dict.fromkeys(
            re.sub("[0-9]+", "N", each.topic) for each in self._boxes.questions()
        )
        self._say(f'To correct it, type {listing(topics, "or")}. To keep it, type "ok".')
        try:
            verdict, self._verdict = self._verdict or self._ask("Keep it?"), None
        except EOFError:
            return True
        again = self._about(verdict)
        self._answered = [text for text in self._answered if text not in again]
        self._answered_before.update(again)
        if again:
            self._say("Enter keeps an answer as it is.")
        return name_key(verdict) in _KEEP
