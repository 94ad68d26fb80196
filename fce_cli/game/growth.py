"""The ways of growing. Each says where a tile may go, and why not elsewhere.

All of them assume that the terrain has a tile on the map: the board handles the first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from fce_cli.game import ranges
from fce_cli.game.grid import Cell, Cells

if TYPE_CHECKING:
    from fce_cli.game.board import Board


class Growth:
    """Plain growth, which the other ways vary. `{name}` in a sentence is the terrain's."""

    key = "adjacent"
    stated = "{name} has no special rule."
    assumed = ""
    reach = "A {name} tile must touch another {name} tile."
    sacrifice = ""  # what a sacrifice buys, if anything
    extra_tile = False

    def free(self, board: Board, own: Cells) -> Cells:
        """Where a tile may go with no sacrifice."""
        return board.grid.around(own) & board.empty

    def paid(self, board: Board, own: Cells) -> Cells:
        """Where a tile may go only for a sacrifice."""
        return 0

    def covers(self, board: Board, own: Cells) -> Cells:
        """The tiles that this terrain could replace, were they in reach."""
        return 0

    def fault(self, board: Board, own: Cells, cell: Cell) -> str:
        """The code for a cell that is refused although it could hold the tile."""
        return "not-adjacent"


class Line(Growth):
    key = "line"
    stated = (
        "{name} grows only in a straight line, and replaces any other terrain for free. "
        "When a range reaches from edge to edge, the next starts on an opposite edge."
    )
    assumed = (
        "A range's second tile sets its direction. It then grows at either end, through older "
        "{name} tiles for free, until no cell could extend it. The next range starts on an edge "
        "that neither end lies on, or on any edge if that leaves no cell."
    )

    def free(self, board: Board, own: Cells) -> Cells:
        grid, current = board.grid, board.range
        return ranges.extensions(grid, current, own) or ranges.fresh_starts(grid, current, own)

    def covers(self, board: Board, own: Cells) -> Cells:
        return board.filled() & ~own

    def fault(self, board: Board, own: Cells, cell: Cell) -> str:
        return "off-line" if ranges.extensions(board.grid, board.range, own) else "range-edge"


class NoPool(Growth):
    key = "no-pool"
    stated = "{name} may branch and ring islands, but may not form a pool."
    assumed = "A pool is three {name} tiles that all touch, or a 2x2 block on a square grid."

    def free(self, board: Board, own: Cells) -> Cells:
        grid = board.grid
        return grid.around(own) & board.empty & ~grid.pooling(own)

    def fault(self, board: Board, own: Cells, cell: Cell) -> str:
        return "pool" if cell & board.grid.around(own) else "not-adjacent"


class Extra(Growth):
    key = "extra"
    stated = "Every {name} Make also places a free extra tile, next to any other terrain."
    assumed = (
        "The extra {name} tile goes on an empty cell, after the paid tiles. "
        "It is waived when no cell qualifies."
    )
    extra_tile = True


class Skip(Growth):
    key = "skip"
    stated = "For a sacrifice, a {name} tile may go one space away from a {name} tile."
    assumed = "A {name} skip lands on any empty cell two steps away, whatever lies between."
    reach = "A {name} tile must touch another, or be two steps from one for a sacrifice."
    sacrifice = "skip"

    def paid(self, board: Board, own: Cells) -> Cells:
        near = board.grid.around(own)
        return board.grid.around(near) & ~near & board.empty


class Overwrite(Growth):
    key = "overwrite"
    stated = (
        "For a sacrifice, a {name} tile may replace a tile that touches a {name} tile, "
        "unless it is of the terrain that grows in a line."
    )
    assumed = "A {name} tile placed earlier in the same Make counts for this."
    sacrifice = "overwrite"

    def paid(self, board: Board, own: Cells) -> Cells:
        return board.grid.around(own) & self.covers(board, own)

    def covers(self, board: Board, own: Cells) -> Cells:
        line = board.rules.line_terrain
        return board.filled() & ~own & ~(0 if line is None else board.tiles[line])


GROWTHS = {way.key: way for way in (Growth(), Line(), NoPool(), Extra(), Skip(), Overwrite())}
