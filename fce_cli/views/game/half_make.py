"""A Make that is half entered, whether typed or tapped: what it comes to, and what may follow."""

from dataclasses import replace
from typing import NamedTuple

from fce_cli.english import counted, does
from fce_cli.game.play.state import State
from fce_cli.game.play.turns import duty
from fce_cli.game.table.board import Board
from fce_cli.game.table.make_check import check_make
from fce_cli.game.table.moves import Make
from fce_cli.game.table.next_cells import next_cells
from fce_cli.game.table.partial_make import PLENTY, Options


class HalfMake(NamedTuple):
    board: Board  # with its tiles so far
    options: Options  # after those of them that are legal
    misplaced: tuple[str, ...] = ()
    hindrance: str = ""  # why it cannot be carried through, wherever its tiles go

    def goes_on(self) -> bool:
        free, paid, erasable, extra, _ = self.options
        return bool(free | paid | erasable | extra)


def half_make(state: State, make: Make, name: str) -> HalfMake:
    """`name` is its player's."""
    if state.round.drafting:
        state = state.copy()
        state.close_draft()
    checked, counts_cubes = check_make(state, make), state.follows_cubes()
    board, title = checked.making.board.copy(), state.rules.cube_title(make.terrain)
    misplaced = tuple(cell for cell, _ in checked.misplaced)
    legal = checked.order[: checked.order.index(misplaced[0])] if misplaced else make.at
    held = state.supply[make.player][make.terrain] if counts_cubes else PLENTY
    options = next_cells(state, replace(make, at=legal, extra=None), held)
    if make.extra:
        extra = board.grid.cells.get(make.extra, 0)
        board.place(make.terrain, extra)
        if extra & options.extra:
            options = options._replace(extra=0, may_stop=True)
        else:
            misplaced += (make.extra,)
    owed = duty(state, state.round, make.player) if counts_cubes else None
    if owed and owed.terrains and make.terrain not in owed.terrains:
        return HalfMake(board, Options(), misplaced, f"{name} {owed.brief}.")
    found = HalfMake(board, options, misplaced)
    if misplaced or options.may_stop or found.goes_on():
        return found
    has = f"{does(name, 'have')} {counted(held, title + ' cube')}" if counts_cubes else ""
    return found._replace(hindrance=f"No legal Make{': ' if has else ''}{has}.")
