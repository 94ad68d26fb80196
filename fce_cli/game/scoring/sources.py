"""The sources of points. Totals, the breakdown and the figures all come from `SOURCES`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.english import counted
from fce_cli.game.rules.grid import Cells
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.values import (
    holder,
    portions,
    shape_value,
    to_holder,
    value,
    value_points,
)
from fce_cli.game.table.position import Pair, Position

Players = tuple[str, str]


class Row(NamedTuple):
    """A row of the breakdown, from which a player can check its points by hand."""

    label: str
    how: str
    points: Pair
    cells: Cells = 0  # the tiles that scored
    tiles: int | None = None
    value: int | None = None
    ranks: Pair | None = None
    scorer: str = ""
    source: str = ""


class Source(ABC):
    key: str
    title: str

    @abstractmethod
    def points(self, position: Position) -> Pair: ...

    @abstractmethod
    def rows(self, position: Position, players: Players) -> Iterator[Row]:
        """They add up to `points`."""

    def on_paper(self, rules: Rules) -> list[str]:
        """Its rows on the printed score sheet, below those of the terrains."""
        return [self.title]


def _scorer(position: Position, terrain: int, players: Players) -> str:
    player = holder(position, terrain)
    if player is not None:
        tied = len(set(position.ranks(terrain))) == 1
        return f"{players[player]}, last ahead" if tied else players[player]
    return position.rules.terrains[terrain].tie.label if any(position.ranks(terrain)) else "nobody"


class Dominion(Source):
    key, title = "dominion", "Dominion"

    def on_paper(self, rules: Rules) -> list[str]:
        return []

    def points(self, position: Position) -> Pair:
        one = other = 0
        kinds, (first, second) = position.rules.terrains, position.dominion
        for terrain in range(len(first)):
            if first[terrain] or second[terrain]:
                points = value_points(position, terrain)
                each = kinds[terrain].rank_points
                one += points[0] + each * first[terrain]
                other += points[1] + each * second[terrain]
        return one, other

    def rows(self, position: Position, players: Players) -> Iterator[Row]:
        rules, tiles = position.rules, position.board.tiles
        for terrain, kind in enumerate(rules.terrains):
            pairs = zip(value_points(position, terrain), position.ranks(terrain), strict=True)
            one, other = (points + kind.rank_points * ranks for points, ranks in pairs)
            parts = portions(rules, tiles, terrain)
            how = " + ".join(
                f"{cells.bit_count()} x {points}"
                + ("" if beside is None else f" by {rules.cube_title(beside)}")
                for cells, points, beside in parts
            )
            how = f"{how}, largest region" if how and kind.largest_only else how or "no tiles"
            shares = kind.runner_up_scores and not kind.per_rank and all(position.ranks(terrain))
            if shares and holder(position, terrain) is not None:
                how += "; half to the runner-up"
            if kind.rank_points:
                how += f"; each rank adds {kind.rank_points}"
            yield Row(
                kind.title,
                how,
                (one, other),
                sum(cells for cells, _, _ in parts),
                tiles[terrain].bit_count(),
                value(rules, tiles, terrain),
                position.ranks(terrain),
                "per rank" if kind.per_rank else _scorer(position, terrain, players),
            )


class Shapes(Source):
    key, title = "shapes", "Shapes"

    def on_paper(self, rules: Rules) -> list[str]:
        return [self.title] if any(kind.scores_shapes() for kind in rules.terrains) else []

    def points(self, position: Position) -> Pair:
        one = other = 0
        for terrain, kind in enumerate(position.rules.terrains):
            if kind.scores_shapes():
                worth = shape_value(position.rules.grid, kind, position.board.tiles[terrain])
                points = to_holder(position, terrain, worth)
                one, other = one + points[0], other + points[1]
        return one, other

    def rows(self, position: Position, players: Players) -> Iterator[Row]:
        grid = position.rules.grid
        for terrain, kind in enumerate(position.rules.terrains):
            tiles = position.board.tiles[terrain]
            shapes = [
                (find(tiles), noun, bonus)
                for find, noun, bonus in (
                    (grid.islands, "island", kind.island_bonus),
                    (grid.round_regions, "round region", kind.round_bonus),
                )
                if bonus
            ]
            if shapes:
                worth = shape_value(grid, kind, tiles)
                yield Row(
                    f"{kind.title} shapes",
                    " + ".join(f"{counted(len(found), noun)} x {n}" for found, noun, n in shapes),
                    to_holder(position, terrain, worth),
                    sum(region for found, _, _ in shapes for region in found),
                    value=worth,
                    ranks=position.ranks(terrain),
                    scorer=_scorer(position, terrain, players),
                )


class Energy(Source):
    key, title = "energy", "Energy"

    def points(self, position: Position) -> Pair:
        one = other = 0
        for terrain, marks in enumerate(position.marks):
            if marks:
                points = self.of(position, terrain, marks)
                one += points[0]
                other += points[1]
        return one, other

    def times(self, position: Position, marks: int) -> int:
        return marks if position.rules.marks_add_up else min(marks, 1)

    def cube_worth(self, position: Position, marks: int) -> int:
        """What a leftover cube scores, on a terrain with so many marks."""
        rules = position.rules
        return 0 if rules.energy_from_value else rules.energy_cube * self.times(position, marks)

    def of(self, position: Position, terrain: int, marks: int) -> Pair:
        """What the terrain scores with so many marks."""
        if position.rules.energy_from_value:
            (one, other), times = value_points(position, terrain), self.times(position, marks)
            return one * times, other * times
        worth = self.cube_worth(position, marks)
        return worth * position.supply[0][terrain], worth * position.supply[1][terrain]

    def rows(self, position: Position, players: Players) -> Iterator[Row]:
        rules, supply = position.rules, position.supply
        for terrain, marks in enumerate(position.marks):
            if marks:
                one, other = supply[0][terrain], supply[1][terrain]
                how = f"{one} and {other} cubes left, {self.cube_worth(position, marks)} each"
                if rules.energy_from_value:
                    one, other = value_points(position, terrain)
                    how = f"its {one} and {other} points again"
                if marks > 1:
                    how += f" ({marks} marks{'' if rules.marks_add_up else ', counted once'})"
                how = f"{rules.cube_title(terrain)}: {how}"
                yield Row("Energy", how, self.of(position, terrain, marks))
        if not any(position.marks):
            yield Row("Energy", "no terrain is marked", (0, 0))


class BonusCells(Source):
    key, title = "bonus_cells", "Bonus cells"

    def points(self, position: Position) -> Pair:
        one, other = bonus_cells.owners(position)
        return bonus_cells.worth(position.rules, one), bonus_cells.worth(position.rules, other)

    def rows(self, position: Position, players: Players) -> Iterator[Row]:
        rules, owned = position.rules, bonus_cells.owners(position)
        claims = [
            f"{name}: {', '.join(rules.grid.names(cells))}"
            for name, cells in zip(players, owned, strict=True)
            if cells
        ]
        how = "; ".join([f"{rules.bonus_cell_points} each", *claims]) if claims else "none claimed"
        if rules.bonus_cells:
            yield Row(self.title, how, self.points(position), owned[0] | owned[1])


class Awards(Source):
    key, title = "awards", "Awards"

    def points(self, position: Position) -> Pair:
        if not position.awards:
            return 0, 0
        sums = [0, 0]
        for award in position.awards:
            sums[award.player] += award.points
        return sums[0], sums[1]

    def rows(self, position: Position, players: Players) -> Iterator[Row]:
        for award in position.awards:
            points = (0, award.points) if award.player else (award.points, 0)
            yield Row("Award", award.reason, points, scorer=players[award.player])


ENERGY, BONUS_CELLS = Energy(), BonusCells()
SOURCES = (Dominion(), Shapes(), ENERGY, BONUS_CELLS, Awards())


def totals(position: Position) -> Pair:
    one = other = 0
    for source in SOURCES:
        first, second = source.points(position)
        one += first
        other += second
    return one, other
