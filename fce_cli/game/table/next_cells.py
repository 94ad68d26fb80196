"""What could follow a Make that is half written down."""

from collections.abc import Iterator
from itertools import permutations

from fce_cli.game.rules.grid import Cell, each
from fce_cli.game.table.make_check import MOST_CELLS_REORDERED
from fce_cli.game.table.moves import Make
from fce_cli.game.table.partial_make import Options, PartialMake
from fce_cli.game.table.position import Position


def next_cells(position: Position, make: Make, held: int) -> Options:
    """The options after its cells, in any order and at any price if it states none.

    People name an erased tile last, so a paid cell is offered if erasing one more would pay.
    """
    free = paid = erasable = extra = 0
    may_stop = False
    if len(make.at) > MOST_CELLS_REORDERED:
        return Options()
    cells = [position.board.grid.cells.get(name, 0) for name in make.at]
    for making in _beginnings(position, make, held):
        walks = list(_walks(making, cells))
        for options in map(PartialMake.options, walks):
            free, paid, extra = free | options.free, paid | options.paid, extra | options.extra
            may_stop |= options.may_stop
        for tile in each(making.erasable()):
            erasing = making.copy()
            erasing.erase(tile)
            for walk in _walks(erasing, cells):
                erasable |= tile
                free |= 0 if walk.owed else walk.cells()[0]
                paid |= walk.cells()[1]
    return Options(free, paid & ~free, erasable, extra, may_stop)


def _beginnings(position: Position, make: Make, held: int) -> Iterator[PartialMake]:
    board = position.board
    for price in position.prices(make.player, make.terrain):
        if make.cubes in (None, price.cubes):
            making = PartialMake(board, make.terrain, price, held)
            for name in make.erased:
                tile = board.grid.cells.get(name, 0)
                if not tile & making.board.tiles[make.terrain]:
                    return
                making.erase(tile)
            yield making


def _walks(making: PartialMake, cells: list[Cell]) -> Iterator[PartialMake]:
    """The Make after each order in which all of the cells are on offer."""
    for order in permutations(cells):
        walk = making.copy()
        for cell in order:
            if not walk.offers(cell):
                break
            walk.place(cell)
        else:
            yield walk
