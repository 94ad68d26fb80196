"""A rule set, frozen and ready for the engine.

Terrains are numbered in the rule set's order, and players are 0 and 1.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from fce_cli.game.grid import Cells, Grid
from fce_cli.game.growth import Growth

RESTORE = -1  # stands among terrain numbers in a draw
RESTORE_LETTER = "X"


@dataclass(frozen=True, slots=True)
class Terrain:
    name: str
    letter: str
    cubes: int
    growth: Growth
    points: int
    largest_only: bool
    beside: tuple[tuple[int, int], ...]  # (terrain, points), the highest first
    island_bonus: int
    round_bonus: int

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def makes_islands(self) -> bool:
        """Whether its islands are of interest, paid for or not."""
        return bool(self.island_bonus) or self.growth.key == "no-pool"

    @property
    def makes_rounds(self) -> bool:
        return bool(self.round_bonus) or self.growth.key == "overwrite"


class Price(NamedTuple):
    """A row of the table of Makes."""

    cubes: int
    tiles: int
    ranks: int


class Scoring(NamedTuple):
    dominion: str
    tie: str
    rank: int
    energy_cube: int
    marks: str
    bonus_cell: int


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    name: str | None
    settings: Mapping[str, Any]  # as a rule file would give them, with every default filled in
    grid: Grid
    start: tuple[Cells, ...]
    bonus_cells: Cells
    terrains: tuple[Terrain, ...]
    line_terrain: int | None
    cubes: tuple[int, ...]  # of each terrain
    restore_cubes: int
    draft: tuple[int, ...]
    turns: int
    prices: tuple[Price, ...]  # the cheapest first
    sacrifice: str
    scoring: Scoring

    def price(self, cubes: int | None, tiles: int) -> Price:
        """What a Make costs and earns. Cubes that are no Make's price buy no tiles."""
        if cubes is None:
            return next((row for row in self.prices if row.tiles >= tiles), self.prices[-1])
        for row in self.prices:
            if row.cubes == cubes:
                return row
        covered = [row.ranks for row in self.prices if row.cubes < cubes]
        return Price(cubes, 0, covered[-1] if covered else 0)

    def cube_name(self, cube: int) -> str:
        return "restore" if cube == RESTORE else self.terrains[cube].name

    def cube_title(self, cube: int) -> str:
        return "Restore" if cube == RESTORE else self.terrains[cube].title
