"""Type up a whole game from a file: list every error, and save all of it or nothing."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fce_cli.game.english import counted
from fce_cli.game.moves import Draft, Draw, Make, Move, Pass, Pick
from fce_cli.game.replay import Paper, replay
from fce_cli.game.rules import Rules
from fce_cli.logs.edit import Edit
from fce_cli.logs.log import Log
from fce_cli.logs.write import log_text
from fce_cli.reading.decode import decode, read_bytes
from fce_cli.reading.problems import Problem, Problems, clipped, quoted
from fce_cli.reading.spelling import name_key
from fce_cli.reading.typography import visible
from fce_cli.recorder.language.command_words import command_of
from fce_cli.recorder.language.vocabulary import ASK_FOR_HELP, Offer
from fce_cli.recorder.mending import likeliest_fix, stand_in
from fce_cli.recorder.move_form import Box, boxes, entry_in
from fce_cli.recorder.piped import names_from
from fce_cli.recorder.recording import Recording
from fce_cli.recorder.screen import offered
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.version import NotSavedError, Value, Version

Lines = list[tuple[int, str]]
FIXES_SOUGHT = 25  # after so many errors the game is lost track of, and the search is slow


class OtherGameError(Exception):
    """The log holds something that the file does not start with."""


class Refusal(NamedTuple):
    problem: Problem
    fix: str


class TypedUp(NamedTuple):
    version: Version
    errors: list[Refusal]
    warnings: list[Problem]


def read_lines(file: str) -> tuple[Lines, list[Problem]]:
    problems = Problems(file)
    text = decode(read_bytes(Path(file), problems), problems).text
    problems.text = re.sub("\r\n?", "\n", text)
    lines = [
        (number, line)
        for number, line in enumerate(problems.text.split("\n"), 1)
        if visible(line).strip()[:1] not in ("", "#") and not re.fullmatch("sep=.", line)
    ]
    return lines, problems.warnings()


def names_in(lines: Lines, rules: Rules) -> tuple[str, str] | None:
    """The first two lines may be the players, as in a pipe."""
    names = names_from(((number, line.strip()) for number, line in lines), rules)
    is_play = r"[\t;,]|\bround\b|\b[a-z][0-9]|^[0-9]|^(we )?dr(aw|ew)\b"
    return None if not names or re.search(is_play, "\n".join(names), re.I | re.M) else names


def type_up(start: Version, lines: Lines, commas: bool) -> TypedUp:
    if [name_key(line) for _, line in lines[:2]] == list(map(name_key, start.log.game.players)):
        lines = lines[2:]
    typist = _Typist(start)
    entries = list(boxes(lines, commas, typist.stood.recording.moment()))
    for at, box in enumerate(entries):
        if typist.enter(box, entries[at + 1 :]) is Outcome.QUIT:
            break
    return TypedUp(typist.stood.recording.version, typist.errors, typist.warnings)


class _Typist:
    """Plays on as if each illegal move stood. Beside that it keeps the game with its likeliest
    fixes made, to tell a new error from one that follows from the last."""

    def __init__(self, start: Version) -> None:
        self.stood = self._mended = Session(Recording(start), timed=False)
        self.errors: list[Refusal] = []
        self.warnings: list[Problem] = []
        self._sources: dict[int, Box] = {}  # of each move in the mended game
        self._fixes_left = FIXES_SOUGHT

    def enter(self, box: Box, later: Sequence[Box]) -> Outcome:
        line, answer = _entered(self.stood, box)
        if answer.refused and self._mended is self.stood:
            self._mended = Session(Recording(self.stood.recording.version), timed=False)
        own_line, own = (
            (line, answer) if self._mended is self.stood else _entered(self._mended, box)
        )
        fix = own.offer if own.refused else None
        if own.error and self._fixes_left:
            self._fixes_left -= 1
            fix = likeliest_fix(self._mended.recording, own_line, own.error, later)
        if answer.refused:
            advice = self._advice(fix) if own.refused else "This goes away with the fixes above."
            self.errors.append(Refusal(_problem(box, own if own.refused else answer), advice))
            _play_on(self.stood, line, answer, fix.lines[-1:] if fix else ())
        elif answer.offer:
            cure = f"To put it right: {offered(answer.offer)}."
            self.warnings.append(Problem(box.line, f"{answer.offer.why} {cure}"))
        if own.refused and fix and fix.lines:
            for each in fix.lines:
                own = self._mended.answer(each)
        elif own.refused:
            own = _play_on(self._mended, own_line, own, ())
        self._sources |= dict.fromkeys(own.written, box)
        return answer.outcome

    def _advice(self, fix: Offer | None) -> str:
        if not (fix and fix.lines):
            return fix.why if fix else ""
        earlier = re.fullmatch(r"fix ([0-9]+) (.*)", fix.lines[0]) if fix.lines[1:] else None
        if earlier and (source := self._sources.get(int(earlier[1]))):
            where = ", ".join(filter(None, (f"line {source.line}", source.name)))
            return f'Likeliest fix: on {where}, "{earlier[2]}" for {quoted(source.text)}.'
        return f"Likeliest fix: {offered(fix)}. {fix.why if fix.lines[1:] else ''}"


def _entered(session: Session, box: Box) -> tuple[str, Answer]:
    line = entry_in(box, session.recording.state)
    answer = session.answer(line) if line else Answer(Outcome.DONE)
    if answer.outcome is Outcome.NOT_SAVED:
        raise NotSavedError(f"Line {box.line}: {' '.join(answer.remarks)}")
    return line, answer


def _problem(box: Box, answer: Answer) -> Problem:
    message = " ".join(answer.remarks).removesuffix(ASK_FOR_HELP).rstrip()
    if not box.name:
        return Problem(box.line, message, clipped(box.text, 200))
    holds = quoted(box.text) if box.text else "which is blank"
    return Problem(box.line, f"In {box.name}, {holds}: {message}")


def _play_on(session: Session, line: str, answer: Answer, guesses: Sequence[str]) -> Answer:
    if answer.outcome is Outcome.ILLEGAL:
        return session.answer(f"{line} !")
    trial = session.recording.trial()
    looks_like_a_move = len(line.split()) < 6 or re.search("[0-9/|]", line)
    if looks_like_a_move and command_of(line, trial.moment)[0] in ("", "draw", "mark"):
        whole_draft = re.search("[/|]", line) or line.lower().startswith("draw")
        guesses = [*guesses, "draw ? !" if whole_draft else stand_in(trial)]
    for guess in guesses:
        if not (answer := session.answer(guess)).refused:
            break
    return answer


def head_of(log: Log, players: Sequence[str] | None) -> Version:
    """Where a log's game starts from, without what a typed-up file would say again."""
    head = {key: log.data[key] for key in log.data if key not in ("moves", "notes", "paper")}
    if players and "position" not in head:
        head["players"] = list(players)
    return Version.of(log_text(head).encode(), log.file)


def joined(saved: Version, typed: Log) -> Version:
    """The saved log, with what it lacks of the typed-up game."""
    log, recording = saved.log, Recording(saved)
    if list(map(name_key, log.game.players)) != list(map(name_key, typed.game.players)):
        raise OtherGameError(f"it is a game of {' and '.join(log.game.players)}")
    pairs, done = _matched(log, typed)
    rest = typed.entries[done:]
    for old, new in pairs:
        said = {
            key: typed.entries[new][key] for key in ("note", "allowed") if key in typed.entries[new]
        }
        if said.keys() - log.entries[old].keys():
            recording.change([Edit(old, True, [log.entries[old] | said | log.entries[old]])])
    values: list[Value] = [
        ((key,), log.data.get(key, {}) | typed.data[key])
        for key in ("start", "meta", "paper")
        if key in typed.data and log.data.get(key, {}) | typed.data[key] != log.data.get(key)
    ]
    notes = log.data.get("notes", "").splitlines()
    if more := [line for line in typed.data.get("notes", "").splitlines() if line not in notes]:
        values.append((("notes",), "\n".join([*notes, *more])))
    if rest:
        recording.change([Edit(len(log.entries), False, rest)])
        if _course(recording.log) != _course(typed):
            raise OtherGameError("it has a pass where the file has none")
    for value in values:
        recording.change(values=[value])
    return recording.version


def _course(log: Log) -> object:
    state, findings = replay(log.game._replace(paper=Paper()))
    return [finding.code for finding in findings], state.round.turns


def _matched(log: Log, typed: Log) -> tuple[list[tuple[int, int]], int]:
    """Each saved move's place in both, and how far that gets. Either may have left a pass out."""
    pairs = []
    rules, moves, at = log.game.rules, typed.game.moves, 0
    for number, move in enumerate(log.game.moves, 1):
        if isinstance(move, Pass):
            if move in moves[at : at + 1]:
                pairs.append((number - 1, at))
                at += 1
            continue
        while at < len(moves) and isinstance(moves[at], Pass):
            at += 1
        if at == len(moves):
            more = counted(len(log.entries) - number + 1, "move")
            raise OtherGameError(f"it goes on for {more} after the file's last")
        if _plain(move, rules) != _plain(moves[at], rules):
            raise OtherGameError(f"its move {number} is not the file's")
        pairs.append((number - 1, at))
        at += 1
    return pairs, at


def _plain(move: Move, rules: Rules) -> object:
    """A move, whatever order its cubes and cells were typed in."""
    if isinstance(move, (Draw, Pick)):
        return type(move), getattr(move, "player", None), sorted(move.cubes)
    if isinstance(move, Draft):
        return [sorted(share) for share in move.shares]
    if isinstance(move, Make):
        cells = sorted(move.at), move.extra, sorted(move.erased)
        return move.player, move.terrain, move.price(rules), cells
    return move
