"""The tiles on the map."""

from collections.abc import Sequence

from fce_cli.game.rules import ranges
from fce_cli.game.rules.grid import Cell, Cells
from fce_cli.game.rules.growth import WhyNot
from fce_cli.game.rules.ruleset import Rules


class Board:
    __slots__ = ("_free", "empty", "grid", "range", "rules", "tiles")

    def __init__(self, rules: Rules, tiles: Sequence[Cells]) -> None:
        self.rules = rules
        self.grid = rules.grid
        self.tiles = list(tiles)
        self.empty = self.grid.everywhere & ~sum(tiles)
        self.range = ranges.range_of(self.grid, self.line_tiles())
        # Copies share this until they differ, so a change replaces it and never clears it.
        self._free: dict[int, Cells] = {}

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.rules = self.rules
        twin.grid = self.grid
        twin.tiles = self.tiles[:]
        twin.empty = self.empty
        twin.range = self.range
        twin._free = self._free
        return twin

    def filled(self) -> Cells:
        return self.grid.everywhere ^ self.empty

    def line_tiles(self) -> Cells:
        return 0 if self.rules.line_terrain is None else self.tiles[self.rules.line_terrain]

    def permanent(self) -> Cells:
        cells = 0
        for terrain in self.rules.permanent_terrains:
            cells |= self.tiles[terrain]
        return cells

    def terrain_at(self, cell: Cell) -> int | None:
        for terrain, tiles in enumerate(self.tiles):
            if tiles & cell:
                return terrain
        return None

    def free(self, terrain: int) -> Cells:
        """Where the terrain's next tile may go with no sacrifice."""
        known = self._free
        if terrain in known:
            return known[terrain]
        rules, own = self.rules, self.tiles[terrain]
        cells = rules.terrains[terrain].growth.free(self, own) if own else self._grows_to(terrain)
        if not cells & self.empty and rules.when_blocked.opens and self.blocked():
            cells |= self.empty
        known[terrain] = cells
        return cells

    def _grows_to(self, terrain: int) -> Cells:
        if own := self.tiles[terrain]:
            return self.rules.terrains[terrain].growth.free(self, own)
        return self.empty & self.rules.first_tile.cells(self.grid)

    def paid(self, terrain: int) -> Cells:
        """Where it may go only for a sacrifice."""
        own, kind = self.tiles[terrain], self.rules.terrains[terrain]
        return kind.growth.paid(self, own, kind.skips) if own else 0

    def extras(self, terrain: int) -> Cells:
        """Where the terrain's extra tile may go. None is due if there is nowhere."""
        if not self.rules.terrains[terrain].growth.extra_tile:
            return 0
        return self.grid.around(self.filled() & ~self.tiles[terrain]) & self.empty

    def why_not(self, terrain: int, cell: Cell) -> WhyNot:
        """For a cell that is neither free nor paid."""
        own, kind = self.tiles[terrain], self.rules.terrains[terrain]
        if not cell:
            rule = f"The map runs from A1 to {self.grid.name[self.grid.rows[-1][-1]]}."
            return WhyNot("off-map", "is off the map", rule, False)
        if not cell & (self.empty | (own and kind.growth.covers(self, own))):
            under = self.rules.cube_title(self.terrain_at(cell) or 0)
            rule = f"{kind.title} cannot replace {under} here."
            if cell & self.permanent():
                rule = f"Under these rules, nothing replaces {under}."
            return WhyNot("occupied", f"is on a cell that already holds {under}", rule, not own)
        if not own:
            return WhyNot(
                "not-adjacent", "cannot start there", self.rules.first_tile.rule, False, "wiped_out"
            )
        why = kind.growth.why_not(self, own, cell, kind.title)
        if kind.skips.straight and kind.growth.may_skip:
            return why._replace(rule=f"{why.rule} {kind.skips.rule.format(name=kind.title)}")
        return why

    def blocked(self, apart_from: int | None = None) -> bool:
        for terrain in range(len(self.tiles)):
            if terrain == apart_from:
                continue
            if self.empty & self._grows_to(terrain) or self.empty & self.paid(terrain):
                return False
        return True

    def place(self, terrain: int, cell: Cell) -> None:
        """Draw a tile, legal or not."""
        own = self.tiles[terrain]
        if terrain == self.rules.line_terrain and cell & ~own:
            walls = self.permanent()
            self.range = ranges.after_placing(self.grid, self.range, own, walls, cell)
        if not cell & self.empty:
            self.erase(cell)
        self.tiles[terrain] = own | cell
        self.empty ^= cell
        self._free = {}

    def erase(self, cells: Cells) -> None:
        keep = ~cells
        self.tiles = [tiles & keep for tiles in self.tiles]
        self.empty |= cells
        self._free = {}

    def paint(self, terrain: int, cell: Cell) -> None:
        """Set a cell and leave the range as it is."""
        current = self.range
        self.place(terrain, cell)
        self.range = current

    def set_range(self, current: ranges.Range | None) -> None:
        self.range, self._free = current, {}

    def shorten_range(self) -> None:
        """After tiles of the range have gone."""
        self.set_range(ranges.left_of(self.grid, self.range, self.line_tiles()))
