"""The boxes of the pack's score sheet, in its order, each as a question with its reader."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.rules.seating import ORDINALS
from fce_cli.game.scoring.sources import scored_along_the_way
from fce_cli.logs.log import Log
from fce_cli.reading.pictures import rows_of, tidy_picture
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_integer, name_key
from fce_cli.recorder.core.changes import carry_out
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.position import Drafted, PositionDraft, Stage
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language import arguments
from fce_cli.recorder.language.amendments import read_range
from fce_cli.recorder.language.commands import Reader
from fce_cli.recorder.language.cubes import read_tally
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import LogChange, Totals

Changes = dict[str, Any]  # to the fields of a draft
_NOBODY = ("-", "?", "nobody", "none")


class Question(NamedTuple):
    topic: str  # what to type to be asked it again
    text: str
    read: Callable[[str], Changes]
    optional: bool = False


class SheetBoxes:
    """`today` is offered as the date of a log that has none."""

    def __init__(self, log: Log, say: Callable[[str], None], today: str) -> None:
        self._log, self._say, self._day = log, say, log.data.get("date", today)
        self._rules, self._players = log.game.rules, log.game.players
        self._moment, self.draft = Moment(Recording(log).trial(1)), PositionDraft(joining=True)
        self.besides: dict[type, LogChange] = {}  # what is no part of the position

    def drafted(self) -> Drafted:
        return Drafted(self.draft, self._log, self._log.game.opening)

    def joined(self) -> Recording:
        joined = Recording(self._log)
        for request in (self.drafted().join(), *self.besides.values()):
            carry_out(joined, request)
        return joined

    def take(self, question: Question, answer: str) -> None:
        """A refused answer changes nothing."""
        before = self.draft, dict(self.besides)
        try:
            self.draft = replace(self.draft, **question.read(answer))
            self.joined()  # which refuses what no log may hold
        except RefusedError:
            self.draft, self.besides = before
            raise

    def questions(self) -> Iterator[Question]:
        """Later ones depend on earlier answers."""
        drafted, is_over = self.drafted(), self.joined().state.ending
        for step in drafted.steps():
            for text, read in self._of_step(step, drafted):
                topic = text.split(",")[0].lower() if step == "tiles" else step
                is_optional = step == "range" and self.draft.stage is not Stage.GOES_ON
                yield Question(topic, text, read, is_optional)
        if is_over:
            text = f"The totals on the sheet, for {listing(self._players)} (- if it has none):"
            yield Question("totals", text, self._totals, optional=True)
        usual = f"Enter for {self._day}, or " if self._day else ""
        text = f"The date of the game ({usual}- if not known):"
        yield Question("date", text, self._date, optional=True)
        if is_over:
            text = "The minutes played (- if not known):"
            yield Question("minutes", text, self._minutes, optional=True)

    def _totals(self, answer: str) -> Changes:
        if answer in _NOBODY and self.joined().log.game.paper.scores:
            self.besides[Totals] = Totals((None,) * self._rules.seats)
        return self._beside(arguments.totals, answer, "a number for each player")

    def _date(self, answer: str) -> Changes:
        return self._beside(arguments.date, answer or self._day, "a date")

    def _minutes(self, answer: str) -> Changes:
        return self._beside(arguments.minutes, answer, "a number of minutes, such as 75")

    def _beside(self, read: Reader, answer: str, wanted: str) -> Changes:
        if answer not in ("", *_NOBODY):
            if not isinstance(request := read(answer, self._moment), LogChange):
                raise RefusedError(f"Type {wanted}, or - to leave it out.")
            self.besides[type(request)] = request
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
                if self.draft.stage is not Stage.GOES_ON and Stage.PLAYED_OUT in drafted.stages():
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
        return {"tiles": {**self.draft.tiles, **dict(zip(names, tiles, strict=True))}}

    def _tally(self, step: str, seat: int, answer: str) -> Changes:
        if answer == "?":
            self._say("That is taken as none, which may make the score or later findings wrong.")
        column = re.split("[ ,]+", answer.replace("-", "0"))  # as it stands on the score sheet
        if len(column) == len(self._rules.terrains) and all(map(str.isdecimal, column)):
            answer = " ".join(it + self._moment.letters([at]) for at, it in enumerate(column))
        counts = enumerate(read_tally(answer.strip("?"), self._moment))
        return {"counts": {**self.draft.counts, **{(step, seat, at): n for at, n in counts}}}

    def _who(self, step: str, about: str | int, answer: str) -> Changes:
        seats = dict(zip(ORDINALS, self._rules.seating.seats, strict=False))  # as on the sheet
        if name_key(answer) in _NOBODY:
            player = None
        elif name_key(answer) in seats and not self._moment.players_called(answer):
            player = seats[name_key(answer)]
        else:
            player = self._moment.player(answer)
        return {step: {**getattr(self.draft, step), about: player}}

    def _points(self, seat: int, title: str, answer: str) -> Changes:
        points = 0 if answer == "-" else as_integer(answer)
        if not isinstance(points, int):
            raise RefusedError(f"{quoted(answer)} is no whole number. Type - for none.")
        return {"points": {**self.draft.points, (seat, title): points}}

    def _range(self, answer: str) -> Changes:
        ends = re.findall(r"[a-zA-Z][0-9]+", answer)
        is_left_out = not answer and self.draft.stage is not Stage.GOES_ON
        if not (ends or is_left_out or name_key(answer) in _NOBODY):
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
