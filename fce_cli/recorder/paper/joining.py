"""Ask for a position, a question at a time, and let it be corrected."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.play.result import result
from fce_cli.game.rules.seating import ORDINALS
from fce_cli.game.scoring.sources import scored_along_the_way
from fce_cli.logs.log import Log
from fce_cli.reading.pictures import rows_of, tidy_picture
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_integer, name_key
from fce_cli.recorder.core.changes import carry_out
from fce_cli.recorder.core.header import totals_compared
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.position import Drafted, PositionDraft, Stage
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language import arguments
from fce_cli.recorder.language.amendments import read_range
from fce_cli.recorder.language.commands import Reader
from fce_cli.recorder.language.cubes import read_tally
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import LogChange, Totals
from fce_cli.rulesets.versions import label
from fce_cli.views.formats.text import Printer, wrapped
from fce_cli.views.game.position import impossible_tiles, position_document
from fce_cli.views.rendering import as_text

Ask = Callable[[str], str]  # it raises EOFError when there is no more
Changes = dict[str, Any]  # to the fields of a draft
_NOBODY = ("-", "?", "nobody", "none")
_KEEP = ("", "ok", "y", "yes", "keep", "quit")
# The boxes that are no part of the position, each with its reader and what that takes.
_BESIDES: dict[str, tuple[Reader, str]] = {
    "totals": (arguments.totals, "a number for each player"),
    "date": (arguments.date, "a date"),
    "minutes": (arguments.minutes, "a number of minutes, such as 75"),
}


class Question(NamedTuple):
    topic: str  # what to type to be asked it again
    text: str
    read: Callable[[str], Changes]


class Answers(NamedTuple):
    position: Drafted
    besides: list[LogChange]  # the totals, the date and the minutes
    given: int  # how many


class Interview:
    """It asks in the order of the boxes on the pack's score sheet."""

    def __init__(self, log: Log, ask: Ask, show: Printer, colour: bool, today: str = "") -> None:
        """`today` is offered as the date of a log that has none."""
        self._today = today
        self._log, self._ask, self._show, self._colour = log, ask, show, colour
        self._rules, self._players = log.game.rules, log.game.players
        self._moment, self._draft = Moment(Recording(log).trial(1)), PositionDraft(joining=True)
        self._besides: dict[str, LogChange] = {}  # by topic
        self._answered: list[str] = []
        self._answered_before: set[str] = set()  # which Enter leaves as they are
        self._verdict: str | None = None  # on the position, if it came before it was asked for

    def run(self, done: int | None, keep: Callable[[Answers], None]) -> Answers:
        """The first so many questions are `done`, or all of them. It calls `keep` after each."""
        asked = list(self._questions())[:done]
        if done is not None:  # an unfinished log does not hold these answers
            asked = list(takewhile(lambda each: each.topic not in ("points", "over"), asked))
        self._answered = [each.text for each in asked]
        letters = ", ".join(f"{kind.letter.lower()} {kind.title}" for kind in self._rules.terrains)
        self._say(f"This log's version of the rules is: {label(self._rules)}.")
        self._say(f"Give the position between two rounds. The terrains are {letters}.")
        self._say('Type - for none, "back" for the question before, and "quit" to go on later.')
        while True:
            while question := next(self._open(), None):
                self._put(question)
                keep(self._answers())
            if self._confirmed():
                return self._answers()

    def _answers(self) -> Answers:
        return Answers(self._drafted(), list(self._besides.values()), len(self._answered))

    def _drafted(self) -> Drafted:
        return Drafted(self._draft, self._log, self._log.game.opening)

    def _joined(self) -> Recording:
        joined = Recording(self._log)
        for request in (self._drafted().join(), *self._besides.values()):
            carry_out(joined, request)
        return joined

    def _say(self, text: str) -> None:
        self._show(wrapped(text))

    def _open(self) -> Iterator[Question]:
        return (each for each in self._questions() if each.text not in self._answered)

    def _put(self, question: Question) -> None:
        before = self._draft
        is_optional = question.topic in _BESIDES or (
            question.topic == "range" and before.stage is not Stage.GOES_ON
        )
        try:
            answer = self._ask(question.text).strip()
        except EOFError:
            if not is_optional:
                raise
            answer = "ok"
        if question.topic == "date" and not (answer or "date" in self._log.data):
            answer = self._today
        if question.topic == "totals" and answer in _NOBODY and self._has_totals():
            self._besides["totals"] = Totals((None,) * self._rules.seats)
        if name_key(answer) == "quit" and not is_optional:
            raise EOFError
        if name_key(answer) in ("back", "undo", "oops"):
            self._answered = self._answered[:-1]
        elif (is_optional and answer in ("", *_NOBODY)) or (
            not answer and question.text in self._answered_before
        ):
            self._answered.append(question.text)
        else:
            try:
                self._draft = replace(before, **question.read(answer))
                self._joined()  # which refuses what no log may hold
                self._answered.append(question.text)
            except RefusedError as error:
                self._draft = before
                if not (is_optional and self._skips_to_the_end(answer)):
                    self._say(str(error))

    def _has_totals(self) -> bool:
        return bool(self._joined().log.game.paper.scores)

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
        return [each.text for each in self._questions() if topic in (each.topic, each.topic[:-1])]

    def _confirmed(self) -> bool:
        joined = self._joined()
        game = joined.log.game
        state = game.opening if self._log.has_play() else joined.state
        self._show(["", *as_text(position_document(state, game), self._colour)])
        for warning in impossible_tiles(state.board):
            self._say(f"warning: {warning}")
        if state.ending:
            self._say(result(state, game.players))
        if differences := totals_compared(joined):
            self._say(differences)
        topics = dict.fromkeys(re.sub("[0-9]+", "N", each.topic) for each in self._questions())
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

    def _questions(self) -> Iterator[Question]:
        """Later ones depend on earlier answers."""
        drafted = self._drafted()
        for step in drafted.steps():
            for text, read in self._of_step(step, drafted):
                yield Question(text.split(",")[0].lower() if step == "tiles" else step, text, read)
        is_over = self._joined().state.ending
        if is_over:
            text = f"The totals on the sheet, for {listing(self._players)} (Enter if it has none):"
            yield Question("totals", text, partial(self._beside, "totals"))
        day = self._log.data.get("date", self._today)
        text = f"The date of the game ({f'Enter for {day}, or ' if day else ''}- if not known):"
        yield Question("date", text, partial(self._beside, "date"))
        if is_over:
            text = "The minutes played (Enter if they are not known):"
            yield Question("minutes", text, partial(self._beside, "minutes"))

    def _beside(self, topic: str, answer: str) -> Changes:
        read, example = _BESIDES[topic]
        request = read(answer, self._moment)
        if not isinstance(request, LogChange):
            raise RefusedError(f"Type {example}, or - to leave it out.")
        carry_out(Recording(self._log), request)  # which refuses what no log may hold
        self._besides[topic] = request
        return {}

    def _of_step(
        self, step: str, drafted: Drafted
    ) -> Iterator[tuple[str, Callable[[str], Changes]]]:
        rules, seats = self._rules, list(enumerate(self._players))
        match step:
            case "tiles":
                for row, cells in enumerate(rules.grid.rows):
                    text = f"Row {row + 1}, {counted(len(cells), 'letter')} with . for empty:"
                    yield text, partial(self._row, row)
            case "ranks" | "cubes":
                one, other = rules.terrains[0].letter, rules.terrains[-1].letter
                for seat, name in seats:
                    yield (
                        f"{name}'s {step}, as in 2{one} 1{other}:",
                        partial(self._tally, step, seat),
                    )
            case "marks":
                yield "The terrains marked for Energy:", partial(self._tally, step, 0)
            case "bonus":
                for cell in drafted.bonus_owners():
                    text = f"Who put the first tile on the bonus cell {cell}?"
                    yield text, partial(self._who, step, cell)
            case "ahead":
                for terrain in drafted.tied_terrains():
                    text = f"Who was last ahead in {rules.cube_title(terrain)}?"
                    yield text, partial(self._who, step, terrain)
            case "points":
                for title in scored_along_the_way(rules):
                    for seat, name in seats:
                        text = f"{name}'s points for {title} so far:"
                        yield text, partial(self._points, seat, title)
            case "over":
                yield "Is the game over? (yes or no)", partial(_stage, Stage.STOPPED, Stage.GOES_ON)
                if self._draft.stage is not Stage.GOES_ON and Stage.PLAYED_OUT in drafted.stages():
                    text = f"Was round {rules.last_round}, the last, played to its end? (yes or no)"
                    yield text, partial(_stage, Stage.PLAYED_OUT, Stage.STOPPED)
            case "range":
                yield "The two ends of the range being built, or else of the last one:", self._range
            case "discards":
                yield "The discard pile:", partial(self._tally, step, 0)
            case "round":
                yield "The number of the round about to start:", _round
                yield "Who is Active in it?", lambda name: {"active": self._moment.player(name)}

    def _row(self, row: int, answer: str) -> Changes:
        signs = "".join(rows_of(tidy_picture(re.sub("[-_]", ".", answer.replace(",", "")))))
        names = [self._rules.grid.name[cell] for cell in self._rules.grid.rows[row]]
        signs = "." * len(names) if signs == "." or name_key(answer) == "empty" else signs
        if len(signs) != len(names):
            cells = counted(len(signs), "cell")
            raise RefusedError(f"That is {cells}, and the row has {len(names)}.")
        tiles = (None if sign in ".*" else self._moment.terrain(sign) for sign in signs)
        return {"tiles": {**self._draft.tiles, **dict(zip(names, tiles, strict=True))}}

    def _tally(self, step: str, seat: int, answer: str) -> Changes:
        if answer == "?":
            self._say("That is taken as none, which may make the score or later findings wrong.")
        column = re.split("[ ,]+", answer.replace("-", "0"))  # as it stands on the score sheet
        if len(column) == len(self._rules.terrains) and all(map(str.isdecimal, column)):
            answer = " ".join(it + self._moment.letters([at]) for at, it in enumerate(column))
        counts = enumerate(read_tally(answer.strip("?"), self._moment))
        return {"counts": {**self._draft.counts, **{(step, seat, at): n for at, n in counts}}}

    def _who(self, step: str, about: str | int, answer: str) -> Changes:
        seats = dict(zip(ORDINALS, self._rules.seating.seats, strict=False))  # as on the sheet
        if name_key(answer) in _NOBODY:
            player = None
        elif name_key(answer) in seats and not self._moment.players_called(answer):
            player = seats[name_key(answer)]
        else:
            player = self._moment.player(answer)
        return {step: {**getattr(self._draft, step), about: player}}

    def _points(self, seat: int, title: str, answer: str) -> Changes:
        points = 0 if answer == "-" else as_integer(answer)
        if not isinstance(points, int):
            raise RefusedError(f"{quoted(answer)} is no whole number. Type - for none.")
        return {"points": {**self._draft.points, (seat, title): points}}

    def _range(self, answer: str) -> Changes:
        ends = re.findall(r"[a-zA-Z][0-9]+", answer)
        if not ends and name_key(answer) not in _NOBODY:
            raise RefusedError("Type two cells, as in: c5 e5")
        found = read_range(ends[0], ends[-1], self._moment) if ends else None
        return {"ends": tuple(self._rules.grid.names(found.start | found.end)) if found else ()}


def _stage(yes: Stage, no: Stage, answer: str) -> Changes:
    if name_key(answer) not in ("y", "yes", "n", "no"):
        raise RefusedError('Type "yes" or "no".')
    return {"stage": yes if name_key(answer).startswith("y") else no}


def _round(answer: str) -> Changes:
    number = 1 if answer in ("-", "?") else as_integer(answer)
    if not isinstance(number, int) or number < 1:
        raise RefusedError(f"{quoted(answer)} is no round's number. Type ? to count from 1.")
    return {"round": number}
