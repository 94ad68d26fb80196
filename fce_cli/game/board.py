"""The tiles on the map."""

from collections.abc import Sequence

from fce_cli.game import ranges
from fce_cli.game.grid import Cell, Cells
from fce_cli.game.rules import Rules


class Board:
    __slots__ = ("empty", "grid", "range", "rules", "tiles")

    def __init__(self, rules: Rules, tiles: Sequence[Cells]) -> None:
        self.rules = rules
        self.grid = rules.grid
        self.tiles = list(tiles)
        self.empty = self.grid.everywhere & ~sum(tiles)
        line = rules.line_terrain
        self.range = None if line is None else ranges.range_of(self.grid, tiles[line])

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.rules = self.rules
        twin.grid = self.grid
        twin.tiles = self.tiles[:]
        twin.empty = self.empty
        twin.range = self.range
        return twin

    def filled(self) -> Cells:
        return self.grid.everywhere ^ self.empty

    def terrain_at(self, cell: Cell) -> int | None:
        for terrain, tiles in enumerate(self.tiles):
            if tiles & cell:
                return terrain
        return None

    def free(self, terrain: int) -> Cells:
        """Where the terrain's next tile may go with no sacrifice."""
        own = self.tiles[terrain]
        return self.rules.terrains[terrain].growth.free(self, own) if own else self.empty

    def paid(self, terrain: int) -> Cells:
        """Where it may go only for a sacrifice."""
        own = self.tiles[terrain]
        return self.rules.terrains[terrain].growth.paid(self, own) if own else 0

    def extras(self, terrain: int) -> Cells:
        """Where the terrain's extra tile may go. None is due if there is nowhere."""
        if not self.rules.terrains[terrain].growth.extra_tile:
            return 0
        return self.grid.around(self.filled() & ~self.tiles[terrain]) & self.empty

    def fault(self, terrain: int, cell: Cell) -> str:
        """The code for a cell that is neither free nor paid."""
        own, growth = self.tiles[terrain], self.rules.terrains[terrain].growth
        if not cell:
            return "off-map"
        if not own or not cell & (self.empty | growth.covers(self, own)):
            return "occupied"
        return growth.fault(self, own, cell)

    def blocked(self) -> bool:
        for terrain in range(len(self.tiles)):
            if self.empty & self.free(terrain) or self.empty & self.paid(terrain):
                return False
        return True

    def place(self, terrain: int, cell: Cell) -> None:
        """Draw a tile, legal or not."""
        own = self.tiles[terrain]
        if terrain == self.rules.line_terrain and cell & ~own:
            self.range = ranges.after_placing(self.grid, self.range, own, cell)
        if not cell & self.empty:
            self.erase(cell)
        self.tiles[terrain] = own | cell
        self.empty ^= cell

    def erase(self, cells: Cells) -> None:
        keep = ~cells
        self.tiles = [tiles & keep for tiles in self.tiles]
        self.empty |= cells

    def paint(self, terrain: int, cell: Cell) -> None:
        """Set a cell and leave the range as it is."""
        current = self.range
        self.place(terrain, cell)
        self.range = current
