"""The first revision of a screen game: from the start, or forked from another log."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from fce_cli.bots.players.roster import BOTS
from fce_cli.english import counted, does, listing, whose
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import Count
from fce_cli.game.referee.replay import replay
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.moves import Concede, End
from fce_cli.logs.log import Log, load_log
from fce_cli.logs.new_log import SEEDS, first_revision
from fce_cli.logs.renaming import renamed
from fce_cli.logs.revision import Revision
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.spelling import as_name, name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.system.files import Target, first_unused


def usual_seats(rules: Rules) -> list[str]:
    return ["You", *["planner"] * (rules.seats - 1)]


def unused_name() -> Target:
    stem = f"play-{date.today().isoformat()}"
    names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
    return first_unused(names)


def unfinished_game() -> str | None:
    """The last game here that was given no name, if it was left before its end."""
    last = max(Path().glob("play-*.yaml"), key=lambda path: path.lstat().st_mtime, default=None)
    with suppress(UnreadableError):
        if last and not replay(load_log(last.name).game).state.ending:
            return last.name
    return None


def seated(seats: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The players' names, and which of them are bots."""
    kinds = [name_key(seat) for seat in seats]
    names = [
        kind if kind in BOTS else as_name(seat) for kind, seat in zip(kinds, seats, strict=True)
    ]
    for seat, kind in enumerate(kinds):
        if kind in BOTS and kinds.count(kind) > 1:
            names[seat] = f"{kind} {seat + 1}"
    return names, {name: kind for name, kind in zip(names, kinds, strict=True) if kind in BOTS}


def _head(seed: int | None, bots: dict[str, str]) -> dict[str, Any]:
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    return {"source": "screen", "seed": seed} | ({"bots": bots} if bots else {})


def new_game(
    file: str, seats: Sequence[str], rules: Rules, seed: int | None, dated: bool
) -> Revision:
    names, bots = seated(seats)
    return first_revision(file, names, rules, False, dated, _head(seed, bots))


def fork_of(
    old: Log, to: int | None, file: str, seats: Sequence[str] | None, seed: int | None, dated: bool
) -> Revision:
    """By default it has all the moves, but for an end by agreement or a concession."""
    game = old.game
    if to is None:
        stops = (at for at, move in enumerate(game.moves) if isinstance(move, (End, Concede)))
        to = next(stops, len(game.moves))
    _check_fork(old, to)
    if seats and len(seats) != len(game.players):
        raise RefusedError(
            f"{old.file} has {len(game.players)} players. Name as many for the fork."
        )
    seed = old.data.get("seed") if seed is None else seed  # so a retry meets the same cubes
    names, bots = seated(seats) if seats else (list(game.players), old.data.get("bots", {}))
    copied: dict[str, Any] = {
        key: old.data[key] for key in ("start", "position") if key in old.data
    }
    copied = renamed(
        copied | {"moves": old.entries[:to]}, dict(zip(game.players, names, strict=True))
    )
    return first_revision(
        file, names, game.rules, False, dated, _head(seed, bots) | {"fork": to} | copied
    )


def sides_taken(old: Log, fork: Log) -> str:
    pairs = zip(fork.game.players, old.game.players, strict=True)
    sides = (
        f"{does(new, 'keep')} the same side"
        if name_key(new) == name_key(was)
        else f"{does(new, 'take')} {whose(was, capital=False)} side"
        for new, was in pairs
    )
    return f"{listing(sides)}."


def _check_fork(old: Log, to: int) -> None:
    game = old.game
    if to > len(game.moves):
        raise RefusedError(
            f"There is no move {to}. {old.file} has {counted(len(game.moves), 'move')}."
        )
    state = replay(game._replace(moves=game.moves[:to])).state
    lacks_draw = state.due().task is Task.PICK and not state.round.drawn
    if game.map_only or state.count is Count.LOST or lacks_draw:
        raise RefusedError(
            f"The cubes are not counted after move {to} of {old.file}, so play cannot go on."
        )
    if state.ending:
        raise RefusedError(
            f"The game is over after move {to} of {old.file}. Give --to an earlier move."
        )
