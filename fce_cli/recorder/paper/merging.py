"""Add to a log what it lacks of a typed-up game, and replace nothing that it has."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from fce_cli.english import counted, listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Move
from fce_cli.game.referee.replay import Game, Paper, replay, steps
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.kinds import values_of
from fce_cli.game.table.moves import Draft, Draw, Make, Pass, Pick
from fce_cli.logs.edit import Edit
from fce_cli.logs.log import Log
from fce_cli.logs.revision import Revision, Value
from fce_cli.logs.write import inline
from fce_cli.reading.problems import clipped
from fce_cli.reading.spelling import name_key
from fce_cli.views.game.story import action

# What a typed line can set besides moves, each with how many keys down its separate values are.
_SET_BY_LINES = {
    **dict.fromkeys(("rules", "date", "minutes"), 0),
    **dict.fromkeys(("start", "meta", "paper"), 1),
    "feedback": 2,
}


class OtherGameError(Exception):
    """The log holds something that the file does not start with."""


class Merger:
    def __init__(self, saved: Revision, typed: Log) -> None:
        self._saved, self._log, self._typed = saved, saved.log, typed
        self.warnings: list[str] = []

    def merged(self) -> Revision:
        log, typed = self._log, self._typed
        values = [*self._players(), *self._head(), *self._closing_notes()]
        pairs, done = _matched(log, typed)
        edits = [edit for old, new in pairs for edit in self._words_of_move(old, new)]
        if rest := typed.entries[done:]:
            edits.append(Edit(len(log.entries), False, rest))
        if not (edits or values):
            return self._saved
        merged = self._saved.changed(edits, values, replay(log.game).state.next_number())
        game = merged.log.game
        if rest and log.entries and _course(game) != _course(game._replace(moves=typed.game.moves)):
            raise OtherGameError("it has a pass where the file has none")
        return merged

    def _keep(self, what: str, kept: object, typed: object) -> None:
        both = [clipped(inline(value), 100) for value in (kept, typed)]
        self.warnings.append(
            f"The log has {what} {both[0]}, which is kept. This file has {both[1]}. "
            f"To change it, use fce record without --from."
        )

    def _players(self) -> Iterator[Value]:
        saved, typed = self._log.game.players, self._typed.game.players
        if not self._log.entries and saved != typed:
            yield ("players",), list(typed)
            yield from (
                ((key,), self._typed.data[key]) for key in self._log.data.keys() & {"position"}
            )
        elif list(map(name_key, saved)) != list(map(name_key, typed)):
            raise OtherGameError(f"it is a game of {listing(saved)}")

    def _head(self) -> Iterator[Value]:
        for key, depth in _SET_BY_LINES.items():
            saved = dict(_values(self._log.data, (key,), depth))
            for path, typed in _values(self._typed.data, (key,), depth):
                is_blank_log = key == "rules" and not self._log.entries
                if path not in saved or (is_blank_log and saved[path] != typed):
                    yield path, typed
                elif saved[path] != typed:
                    what = f"the start of {path[1]}" if key == "start" else " ".join(path[1:])
                    self._keep(f"{what or key}:", saved[path], typed)

    def _closing_notes(self) -> Iterator[Value]:
        saved, typed = (log.data.get("notes", "") for log in (self._log, self._typed))
        if set(typed.splitlines()) <= set(saved.splitlines()):
            return
        if not saved or typed.startswith(f"{saved}\n"):
            yield ("notes",), typed
        else:
            self._keep("the closing notes", saved, typed)

    def _words_of_move(self, old: int, new: int) -> Iterator[Edit]:
        saved, typed = self._log.entries[old], self._typed.entries[new]
        added: dict[str, Any] = {}
        for key in ("note", "allowed"):
            if key in typed and key not in saved:
                added[key] = typed[key]
            elif key in typed and saved[key] != typed[key]:
                self._keep(f"at move {old + 1} {key}:", saved[key], typed[key])
        if added:
            yield Edit(old, True, [saved | added])


def _values(data: Mapping[str, Any], path: tuple[str, ...], depth: int) -> Iterator[Value]:
    if path[-1] not in data:
        return
    if not depth:
        yield path, data[path[-1]]
        return
    for key in data[path[-1]]:
        yield from _values(data[path[-1]], (*path, key), depth - 1)


def _course(game: Game) -> object:
    state, findings = replay(game._replace(paper=Paper()))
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
            raise OtherGameError(
                f"it has {_told(log, number)}, and the file {_told(typed, at + 1)}"
            )
        pairs.append((number - 1, at))
        at += 1
    return pairs, at


def _told(log: Log, number: int) -> str:
    step = next(islice(steps(log.game), number - 1, None))
    said = clipped(action(step, log).rstrip("."), 100)
    return f'"{said}" (move {number}, round {step.state.round.number})'


def _plain(move: Move, rules: Rules) -> object:
    """A move, whatever order its cubes and cells were typed in."""
    if isinstance(move, (Draw, Pick)):
        return type(move), getattr(move, "player", None), sorted(move.cubes)
    if isinstance(move, Draft):
        return [sorted(share) for share in move.shares]
    if isinstance(move, Make):
        cells = sorted(move.at), move.extra, sorted(move.erased)
        price = rules.terrains[move.terrain].prices.find(move.cubes, len(move.at))
        return move.player, move.terrain, price.cubes, cells
    if isinstance(move, Deed):
        return [sorted(it) if isinstance(it, tuple) else it for _, it in values_of(move)]
    return move
