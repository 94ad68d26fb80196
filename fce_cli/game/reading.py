"""Read a logged Make in the order that is kindest to the player."""

from itertools import permutations
from typing import NamedTuple

from fce_cli.game.board import Board
from fce_cli.game.moves import Make
from fce_cli.game.rules import Price

MOST_CELLS_REORDERED = 5


class CellFault(NamedTuple):
    code: str
    cell: str
    board: Board  # just before the tile went down


class Reading(NamedTuple):
    order: tuple[str, ...]
    cell_faults: list[CellFault]
    size_fault: str | None  # make-size, too-many, sacrifice or too-few
    sacrificed: list[str]  # the cells that needed a sacrifice
    cubes: int
    lacks_cubes: bool
    board: Board  # after the paid tiles

    def faults(self) -> int:
        return len(self.cell_faults) + bool(self.size_fault) + self.lacks_cubes


def read_make(board: Board, make: Make, held: int | None) -> Reading:
    """`held` is the player's cubes of the terrain, or None when cubes are not tracked."""
    price = board.rules.price(make.cubes, len(make.at))
    written = _read_in_order(board, make, make.at, price, held)
    faultless = not written.faults() and written.cubes == price.cubes
    if faultless or not 1 < len(make.at) <= MOST_CELLS_REORDERED:
        return written
    # Of equals, min keeps the first, and permutations stray from the written order late first.
    return min(
        (_read_in_order(board, make, order, price, held) for order in permutations(make.at)),
        key=lambda reading: (reading.faults(), reading.cubes),
    )


def _read_in_order(
    before: Board, make: Make, order: tuple[str, ...], price: Price, held: int | None
) -> Reading:
    board, terrain, cells = before.copy(), make.terrain, before.grid.cells
    for name in make.erased:
        board.erase(cells.get(name, 0))
    faults, sacrificed = [], []
    for name in order:
        cell = cells.get(name, 0)
        if not cell & board.free(terrain):
            if cell & board.paid(terrain):
                sacrificed.append(name)
            else:
                faults.append(CellFault(board.fault(terrain, cell), name, board.copy()))
        board.place(terrain, cell)

    reading = board.rules.sacrifice
    used = len(order) + (len(sacrificed) if reading == "unplaced" else 0)
    cubes = price.cubes + (len(sacrificed) if reading == "cube" else 0)
    size_fault = None
    if not price.tiles:
        size_fault = "make-size"
    elif len(order) > price.tiles:
        size_fault = "too-many"
    elif not faults:
        erasures_due = len(sacrificed) if reading == "map" else 0
        if used > price.tiles or not _erases_own(before, make, erasures_due):
            size_fault = "sacrifice"
        elif used < price.tiles and board.empty and board.free(terrain):
            size_fault = "too-few"
    lacks_cubes = held is not None and held < cubes
    return Reading(order, faults, size_fault, sacrificed, cubes, lacks_cubes, board)


def _erases_own(board: Board, make: Make, due: int) -> bool:
    if not make.erased:
        return not due
    own = board.tiles[make.terrain]
    named = {name for name in make.erased if board.grid.cells.get(name, 0) & own}
    return len(named) == len(make.erased) == due
