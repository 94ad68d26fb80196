"""A Make or a draft that is being tapped in: what it comes to so far, and what may follow."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.game.play.round import Task
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import Draw, Make, Move, Pick
from fce_cli.game.table.next_cells import next_cells
from fce_cli.game.table.partial_make import PLENTY, Options
from fce_cli.recorder.core.judging import Trial


class BegunMake(NamedTuple):
    make: Make  # the likeliest reading of the cells so far
    legal: list[Make]  # every legal one, the cheapest first
    options: Options


def begun_make(
    trial: Trial, player: int, terrain: int, tapped: Sequence[str], cubes: int | None
) -> BegunMake:
    """A tapped tile of the terrain is one to erase, and an extra tile is tapped last."""
    state = trial.state.copy()
    state.close_draft()
    board, kind = state.board, state.rules.terrains[terrain]
    erasable = board.tiles[terrain] if kind.sacrifice.erases and kind.growth.for_sacrifice else 0
    erased = tuple(name for name in tapped if board.grid.cells[name] & erasable)
    cells = tuple(name for name in tapped if name not in erased)
    shapes: list[tuple[tuple[str, ...], str | None]] = [(cells, None)]
    if kind.growth.extra_tile and len(cells) > 1:
        shapes.insert(0, (cells[:-1], cells[-1]))
    makes = (
        Make(player, terrain, price.cubes, at, extra, erased)
        for at, extra in shapes
        for price in state.prices(player, terrain)
    )
    legal = [make for make in makes if cells and trial.after(make)]
    held = state.supply[player][terrain] if state.follows_cubes() else PLENTY
    options = next_cells(state, Make(player, terrain, cubes, cells, None, erased), held)
    at, extra = shapes[-1 if options.extra else 0]
    as_tapped = Make(player, terrain, cubes, at, extra, erased)
    likeliest = next((make for make in legal if cubes in (None, make.cubes)), as_tapped)
    return BegunMake(likeliest, legal, options)


class BegunDraft(NamedTuple):
    moves: list[Move]
    picker: int  # of the next cube
    wanted: int  # cubes, until the draft or the pick is whole


def begun_draft(trial: Trial, tapped: Sequence[int]) -> BegunDraft:
    """Cubes in the order that they were taken. If the draw is already in, they are one pick."""
    state, round_ = trial.state, trial.state.round
    cubes = [cube for cube in tapped if cube != RESTORE]
    if state.due().task is Task.PICK and round_.drawn:
        pick = Pick(round_.picker(), tuple(cubes))
        return BegunDraft([pick], pick.player, round_.pick_size - len(cubes))
    played: list[Move] = [Draw(tuple(tapped))]
    wanted = min(sum(state.rules.draft), sum(state.next_pouch())) - len(cubes)
    picker = state.next_active()
    for size in state.rules.draft:
        if taken := cubes[:size]:
            played.append(Pick(picker, tuple(taken)))
        if len(taken) < size:
            break
        cubes, picker = cubes[size:], 1 - picker
    return BegunDraft(played, picker, wanted)
