"""Type up a whole game from a file, and list every error in it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from fce_cli.game import moves
from fce_cli.game.position import Position
from fce_cli.game.replay import Game
from fce_cli.game.rules import Rules
from fce_cli.game.state import State
from fce_cli.logs.log import Log, read_log
from fce_cli.logs.revision import NotSavedError
from fce_cli.logs.write import log_text
from fce_cli.reading.problems import Problem, Problems, clipped, quoted
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.language.command_words import command_of
from fce_cli.recorder.language.entries import is_heading
from fce_cli.recorder.language.vocabulary import ASK_FOR_HELP, Moment, Offer
from fce_cli.recorder.pages import PAGES
from fce_cli.recorder.paper.boxes import ROUND_NUMBER, Box, Kind
from fce_cli.recorder.paper.form import Form, fitness, reads_as
from fce_cli.recorder.paper.mending import LINES_AHEAD, likeliest_fix, stand_in
from fce_cli.recorder.paper.spreadsheet import Row, read_rows
from fce_cli.recorder.piped import names_from
from fce_cli.recorder.recording import Recording
from fce_cli.recorder.screen import offered
from fce_cli.recorder.session import Answer, Outcome, Session

FIXES_SOUGHT = 25  # after so many errors the game is lost track of, and the search is slow
BOXES_SAMPLED = 40
_FEWEST_SAMPLED = 8


class Refusal(NamedTuple):
    problem: Problem
    fix: str


class TypedUp(NamedTuple):
    log: Log
    errors: list[Refusal]
    following: list[int]  # the lines of errors that go away with the fixes to earlier ones


class NoGameError(Exception):
    """Hardly anything in the file reads as a move."""


def rows_in(problems: Problems, rules: Rules, players: tuple[str, str] | None) -> list[Row]:
    state = State(Position(rules))
    moment = Moment(Game(players or ("", ""), state, []), state)
    return read_rows(problems, lambda rows: fitness(rows, moment))


def names_in(rows: Sequence[Row], rules: Rules) -> tuple[str, str] | None:
    """The first two lines may be the players, as in a pipe."""
    first = list(islice((row for row in rows if not row.cells[0].startswith("#")), 2))
    if any(row.cells[1:] for row in first):
        return None
    names = names_from(((row.line, row.cells[0]) for row in first), rules)
    is_play = r"[\t;,]|\bround\b|\b[a-z][0-9]|^[0-9]|^(we )?dr(aw|ew)\b"
    return None if not names or re.search(is_play, "\n".join(names), re.I | re.M) else names


def head_of(log: Log, players: Sequence[str] | None) -> Log:
    """Where a log's game starts from, without what a typed-up file would say again."""
    head = {key: log.data[key] for key in log.data if key not in ("moves", "notes", "paper")}
    if players and log.entries and "position" not in head:
        head["players"] = list(players)
    return read_log(log_text(head), log.file)


def type_up(start: Log, rows: list[Row], problems: Problems) -> TypedUp:
    first = list(islice((row for row in rows if not row.cells[0].startswith("#")), 2))
    if [name_key("".join(row.cells)) for row in first] == list(map(name_key, start.game.players)):
        rows = [row for row in rows if row not in first]
    moment = Moment(start.game, start.game.opening)
    _check_is_game(Form(moment, Problems(problems.file)).boxes(rows), moment, problems)
    boxes, typist = list(Form(moment, problems).boxes(rows)), _Typist(start, problems)
    for at, box in enumerate(boxes):
        typist.enter(box, boxes[at + 1 : at + 1 + LINES_AHEAD])
    return TypedUp(typist.stood.recording.log, typist.errors, typist.following)


def _check_is_game(boxes: Iterator[Box], moment: Moment, problems: Problems) -> None:
    """Before the search for fixes, which would take long over prose."""
    asides = (Kind.TITLE, Kind.NUMBER, Kind.REMARK)
    first = islice(boxes, 50 * BOXES_SAMPLED)
    sample = list(
        islice((box for box in first if box.text and box.kind not in asides), BOXES_SAMPLED)
    )
    if not sample:
        raise problems.fatal(None, "The file holds no moves.")
    foreign = [
        box
        for box in sample
        if not (command_of(box.text, moment)[0] or is_heading(box.text, moment))
        and not (reads_as(box.text, moment.moved_by(0)) or moment.is_shorthand(box.text))
    ]
    if len(sample) >= _FEWEST_SAMPLED and len(foreign) > 0.75 * len(sample):
        raise NoGameError(
            f"This does not seem to be a game of these rules: {len(foreign)} of its first "
            f"{len(sample)} entries are no move, such as {quoted(foreign[0].text)} on line "
            f"{foreign[0].line}."
        )


class _Typist:
    """Plays on as if each illegal move stood. Beside that it keeps the game with its likeliest
    fixes made, to tell a new error from one that follows from the last."""

    def __init__(self, start: Log, problems: Problems) -> None:
        self.stood = self._mended = _session(start)
        self.errors: list[Refusal] = []
        self.following: list[int] = []
        self._warn = problems.warn
        self._sources: dict[int, Box] = {}  # of each move in the mended game
        self._fixes_left = FIXES_SOUGHT
        self._renumbered = 0  # by how much the form's numbers are ahead of the rounds

    def enter(self, box: Box, later: Sequence[Box]) -> None:
        moment = self._mended.recording.moment()
        word, rest = command_of(box.text, moment)
        if box.kind is Kind.TITLE:
            self._take_title(box, word)
        elif box.kind is Kind.NUMBER:
            self._check_number(box, moment.state)
        elif box.kind is Kind.ENTRY and word == "quit" and not rest:
            if later:
                cause = f'"quit" would drop all from line {later[0].line} on. Take it out.'
                self.errors.append(Refusal(_problem(box, cause), ""))
        elif box.kind is Kind.ENTRY and word in (*PAGES, "pause", "save"):
            advice = 'For a remark, start it with "note".'
            self._warn(box.line, f"{quoted(box.text)} records nothing in a file. {advice}")
        else:
            self._play(box, later)
        if box.kind is Kind.REMARK and _is_entry(box.text, word, rest, moment):
            advice = "As an entry, it needs a row of its own, in the draft's column."
            self._warn(box.line, f"The remark {quoted(box.text)} is kept as a note. {advice}")

    def _take_title(self, box: Box, word: str) -> None:
        line = box.text if word in ("date", "start", "label", "note") else f"date {box.text}"
        if self.stood.answer(line).refused:
            cause = ' A date needs a cell of its own, as in "14 March 2026".'
            cause = cause if re.search("[0-9]", box.text) else ""
            self._warn(box.line, f"{quoted(box.text)}, above the header, is passed over.{cause}")

    def _check_number(self, box: Box, state: State) -> None:
        if not ROUND_NUMBER.fullmatch(box.text):
            self.errors.append(Refusal(_problem(box, "This is not a number."), ""))
        elif not state.map_only and box.round - state.round.number != self._renumbered:
            self._renumbered = box.round - state.round.number
            if self._renumbered and not self.errors:
                played = f"it is round {state.round.number} of the game. Is a row missing?"
                self._warn(box.line, f"This row has the number {box.round}, but {played}")

    def _play(self, box: Box, later: Sequence[Box]) -> None:
        stood_box, answer = _entered(self.stood, box)
        if answer.refused and self._mended is self.stood:
            self._mended = _session(self.stood.recording.log)
        same = self._mended is self.stood
        box, own = (stood_box, answer) if same else _entered(self._mended, box)
        line, fix = box.entry(self._mended.recording.state), None
        if own.error and self._fixes_left:
            self._fixes_left -= 1
            fix = likeliest_fix(self._mended.recording, line, own.error, later)
        if answer.refused and own.refused:
            cause = " ".join(own.remarks).removesuffix(ASK_FOR_HELP).rstrip()
            self.errors.append(Refusal(_problem(box, cause), self._advice(fix)))
        elif answer.refused:
            self.following.append(box.line)
        elif answer.offer:
            self._warn(box.line, f"{answer.offer.why} To put it right: {offered(answer.offer)}.")
        if answer.refused:
            _play_on(self.stood, stood_box, answer, fix.lines[-1:] if fix else ())
        if own.refused and fix and fix.lines:
            for each in fix.lines:
                own = self._mended.answer(each)
        elif own.refused:
            own = _play_on(self._mended, box, own, ())
        self._sources |= dict.fromkeys(own.written, box)

    def _advice(self, fix: Offer | None) -> str:
        if not (fix and fix.lines):
            return fix.why if fix else ""
        earlier = re.fullmatch(r"fix ([0-9]+) (.*)", fix.lines[0]) if fix.lines[1:] else None
        if earlier and (source := self._sources.get(int(earlier[1]))):
            where = ", ".join(filter(None, (f"line {source.line}", source.place())))
            if earlier[2].startswith("draw "):
                return f"Likeliest fix: on {where}, add x to {quoted(source.text)}."
            return f'Likeliest fix: on {where}, "{earlier[2]}" for {quoted(source.text)}.'
        return f"Likeliest fix: {offered(fix)}. {fix.why if fix.lines[1:] else ''}"


def _session(start: Log) -> Session:
    return Session(Recording(start), timed=False, advises=False)


def _is_entry(text: str, word: str, rest: str, moment: Moment) -> bool:
    """Whether a remark would have done something that matters to the result."""
    if word in ("totals", "rating"):
        return bool(re.search("[0-9]", rest))
    results = (moves.End, moves.Concede, moves.Award, moves.Make)
    return any(isinstance(move, results) for move in reads_as(text, moment.moved_by(0)))


def _entered(session: Session, box: Box) -> tuple[Box, Answer]:
    box = box.in_play(session.recording.state)
    line = box.entry(session.recording.state)
    answer = session.answer(line, box.reader()) if line else Answer(Outcome.DONE)
    if answer.outcome is Outcome.NOT_SAVED:
        raise NotSavedError(f"Line {box.line}: {' '.join(answer.remarks)}")
    return box, answer


def _problem(box: Box, cause: str) -> Problem:
    if box.kind is Kind.ENTRY:
        return Problem(box.line, cause, clipped(box.text, 200))
    holds = quoted(box.text) if box.text else "which is blank"
    return Problem(box.line, f"In {box.place()}, {holds}: {cause}")


def _play_on(session: Session, box: Box, answer: Answer, guesses: Sequence[str]) -> Answer:
    line, trial = box.entry(session.recording.state), session.recording.trial()
    if answer.outcome is Outcome.ILLEGAL:
        return session.answer(f"{line} !", box.reader())
    if box.kind is Kind.DRAFT:
        guesses = [*guesses, "draw ? !"]
    elif box.kind is not Kind.ENTRY:
        guesses = [*guesses, stand_in(trial)]
    elif _meant_for_a_move(line, trial.moment):
        whole_draft = re.search("[/|]", line) or line.lower().startswith("draw")
        guesses = [*guesses, "draw ? !" if whole_draft else stand_in(trial)]
    for guess in guesses:
        if not (answer := session.answer(guess)).refused:
            break
    return answer


def _meant_for_a_move(line: str, moment: Moment) -> bool:
    is_prose = len(line.split()) >= 6 and not re.search("[0-9/|]", line)
    return not is_prose and command_of(line, moment)[0] in ("", "draw", "mark")
