"""The sources of points. Totals, the breakdown and the figures all come from `sources_of`."""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul

from fce_cli.english import counted, listing
from fce_cli.game.rules.grid import union
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.terrain import Payout
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.own_sources import Kept, own_sources
from fce_cli.game.scoring.source import Players, ScoreRow, Source, fallen_leader, scorer_of
from fce_cli.game.scoring.values import (
    Portion,
    added_up,
    dominion_points,
    portions,
    runners_up,
    shape_value,
    shared_out,
    value,
    value_points,
)
from fce_cli.game.table.ledger import BySeat
from fce_cli.game.table.position import Position

_NOT_TO_HOLDER = {Payout.PER_RANK: "per rank", Payout.NONE: "not scored"}


def _has_runner_up(position: Position, terrain: int) -> bool:
    kind = position.rules.terrains[terrain]
    shares = kind.runner_up_scores and kind.payout is Payout.TO_HOLDER
    holder = position.holder(terrain)
    return shares and holder is not None and bool(runners_up(position.ranks(terrain), holder))


def _sum_in_words(rules: Rules, parts: list[Portion]) -> str:
    return " + ".join(
        f"{cells.bit_count()} x {points}"
        + ("" if beside is None else f" by {rules.cube_title(beside)}")
        for cells, points, beside in parts
    )


class Dominion(Source):
    key, title = "dominion", "Dominion"

    def can_score(self, rules: Rules) -> bool:
        return any(kind.payout is not Payout.NONE or kind.rank_points for kind in rules.terrains)

    def phrase(self, rules: Rules) -> str:
        return "each rank" if any(kind.rank_points for kind in rules.terrains) else ""

    def on_paper(self, rules: Rules) -> list[str]:
        return []

    def in_brief(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        rules, tiles = position.rules, position.board.tiles
        for terrain, row in enumerate(self.rows(position, players)):
            kind, holder = rules.terrains[terrain], position.holder(terrain)
            tied = holder is None and any(position.ranks(terrain))
            if any(row.points) or (tied and kind.payout is Payout.TO_HOLDER):
                tie = fallen_leader(position, terrain, players) or kind.tie.told
                said = [tie if tied and kind.payout is Payout.TO_HOLDER else row.scorer]
                if _has_runner_up(position, terrain):
                    said.append("half to runner-up")
                elif row.value != row.tiles and not tied:
                    worth = _sum_in_words(rules, portions(rules, tiles, terrain))
                    said.append("largest region" if kind.largest_only else worth)
                if kind.rank_points:
                    said.append(f"{kind.rank_points} a rank")
                yield row._replace(brief="; ".join(said))

    def points(self, position: Position) -> BySeat:
        rules, tiles, leaders = position.rules, position.board.tiles, position.leaders
        parts = [
            dominion_points(rules, at, ranks, leaders[at], value(rules, tiles, at))
            for at, ranks in enumerate(zip(*position.dominion, strict=True))
            if any(ranks)
        ]
        return added_up(position, parts)

    def _of(self, position: Position, terrain: int) -> BySeat:
        rules, last_ahead = position.rules, position.leaders[terrain]
        worth = value(rules, position.board.tiles, terrain)
        return dominion_points(rules, terrain, position.ranks(terrain), last_ahead, worth)

    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        rules, tiles = position.rules, position.board.tiles
        for terrain, kind in enumerate(rules.terrains):
            parts = portions(rules, tiles, terrain)
            how = _sum_in_words(rules, parts)
            how = f"{how}, largest region" if how and kind.largest_only else how or "no tiles"
            if _has_runner_up(position, terrain):
                how += "; half to the runner-up"
            if kind.rank_points:
                how += f"; each rank adds {kind.rank_points}"
            yield ScoreRow(
                kind.title,
                how,
                self._of(position, terrain),
                sum(cells for cells, _, _ in parts),
                tiles[terrain].bit_count(),
                value(rules, tiles, terrain),
                position.ranks(terrain),
                _NOT_TO_HOLDER.get(kind.payout) or scorer_of(position, terrain, players),
            )


class Shapes(Source):
    key, title = "shapes", "Shapes"

    def can_score(self, rules: Rules) -> bool:
        return any(kind.scores_shapes() for kind in rules.terrains)

    def points(self, position: Position) -> BySeat:
        grid, tiles = position.rules.grid, position.board.tiles
        shares = [
            shared_out(position, terrain, shape_value(grid, kind, tiles[terrain]))
            for terrain, kind in enumerate(position.rules.terrains)
            if kind.island_bonus or kind.round_bonus
        ]
        return added_up(position, shares)

    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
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
                yield ScoreRow(
                    f"{kind.title} shapes",
                    " + ".join(f"{counted(len(found), noun)} x {n}" for found, noun, n in shapes),
                    shared_out(position, terrain, worth),
                    sum(region for found, _, _ in shapes for region in found),
                    value=worth,
                    ranks=position.ranks(terrain),
                    scorer=scorer_of(position, terrain, players),
                )


class Energy(Source):
    key, title = "energy", "Energy"

    def can_score(self, rules: Rules) -> bool:
        pays = rules.energy_from_value or rules.energy_cube
        return bool(pays) and any(kind.markable for kind in rules.terrains)

    def phrase(self, rules: Rules) -> str:
        if rules.energy_from_value:
            return "a terrain again, if it is marked for Energy"
        return f"leftover cubes of a terrain marked for Energy ({rules.energy_cube} each)"

    def points(self, position: Position) -> BySeat:
        marks = position.marks
        if position.rules.energy_from_value:
            parts = [self.of(position, at, count) for at, count in enumerate(marks) if count]
            return added_up(position, parts)
        worths = self.cube_worths(position)
        return tuple([sum(map(mul, worths, own)) for own in position.supply])

    def in_brief(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        if any(points := self.points(position)):
            marked = listing(
                position.rules.cube_title(at) for at, marks in enumerate(position.marks) if marks
            )
            what = (
                f"{marked} scored again"
                if position.rules.energy_from_value
                else f"cubes of {marked}"
            )
            yield ScoreRow(self.title, "", points, brief=what)

    def times(self, rules: Rules, marks: int) -> int:
        return marks if rules.marks_add_up else min(marks, 1)

    def cube_worth(self, rules: Rules, marks: int) -> int:
        """What a leftover cube scores, on a terrain with so many marks."""
        return 0 if rules.energy_from_value else rules.energy_cube * self.times(rules, marks)

    def cube_worths(self, position: Position) -> tuple[int, ...]:
        return _cube_worths(position.rules, tuple(position.marks))

    def of(self, position: Position, terrain: int, marks: int) -> BySeat:
        """What the terrain scores with so many marks."""
        if position.rules.energy_from_value:
            times = self.times(position.rules, marks)
            return tuple(points * times for points in value_points(position, terrain))
        worth = self.cube_worth(position.rules, marks)
        return tuple([worth * own[terrain] for own in position.supply])

    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        rules, supply = position.rules, position.supply
        for terrain, marks in enumerate(position.marks):
            if marks:
                held = listing(str(own[terrain]) for own in supply)
                how = f"{held} cubes left, {self.cube_worth(position.rules, marks)} each"
                if rules.energy_from_value:
                    how = f"its {listing(map(str, value_points(position, terrain)))} points again"
                if marks > 1:
                    how += f" ({marks} marks{'' if rules.marks_add_up else ', counted once'})"
                how = f"{rules.cube_title(terrain)}: {how}"
                yield ScoreRow("Energy", how, self.of(position, terrain, marks))
        if not any(position.marks):
            yield ScoreRow("Energy", "no terrain is marked", self.points(position))


@lru_cache(maxsize=512)
def _cube_worths(rules: Rules, marks: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(ENERGY.cube_worth(rules, count) for count in marks)


class BonusCells(Source):
    key, title = "bonus_cells", "Bonus cells"

    def can_score(self, rules: Rules) -> bool:
        return any(points for _, points in bonus_cells.by_worth(rules, rules.bonus_cells))

    def phrase(self, rules: Rules) -> str:
        worths = sorted({it for _, it in bonus_cells.by_worth(rules, rules.bonus_cells) if it})
        return f"the first tile on a bonus cell ({listing(map(str, worths), 'or')})"

    def points(self, position: Position) -> BySeat:
        return tuple([bonus_cells.worth(position.rules, it) for it in bonus_cells.owners(position)])

    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        rules, owned = position.rules, bonus_cells.owners(position)
        claims = [
            f"{name}: {', '.join(rules.grid.names(cells))}"
            for name, cells in zip(players, owned, strict=True)
            if cells
        ]
        own = (f", {rules.grid.name[cell]} {points}" for cell, points in rules.cell_points)
        each = f"{rules.bonus_cell_points} each{''.join(own)}"
        how = "; ".join([each, *claims]) if claims else "none claimed"
        if rules.bonus_cells:
            yield ScoreRow(self.title, how, self.points(position), union(owned))

    def in_brief(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        names = position.rules.grid.names
        owned = zip(players, bonus_cells.owners(position), strict=True)
        claims = "; ".join(f"{name} {' '.join(names(cells))}" for name, cells in owned if cells)
        if any(points := self.points(position)):
            yield ScoreRow(self.title, "", points, brief=claims)


class Awards(Source):
    key, title = "awards", "Awards"

    def phrase(self, rules: Rules) -> str:
        return ""  # they are no part of the rules

    def points(self, position: Position) -> BySeat:
        return added_up(position, list(position.awards.totals.values()))

    def rows(self, position: Position, players: Players) -> Iterator[ScoreRow]:
        for award in position.awards:
            yield ScoreRow("Award", award.reason, award.points, scorer=players[award.player])


DOMINION, ENERGY, BONUS_CELLS, AWARDS = Dominion(), Energy(), BonusCells(), Awards()
_USUAL = (DOMINION, Shapes(), ENERGY, BONUS_CELLS)


@lru_cache(maxsize=32)
def sources_of(rules: Rules) -> tuple[Source, ...]:
    return (*_USUAL, *own_sources(rules), AWARDS)


@lru_cache(maxsize=32)
def _scoring(rules: Rules) -> tuple[Source, ...]:
    return tuple(source for source in sources_of(rules) if source.can_score(rules))


def totals(position: Position) -> BySeat:
    return added_up(position, [source.points(position) for source in _scoring(position.rules)])


def scores_cubes(position: Position) -> bool:
    """Whether leftover cubes could score, as things stand."""
    by_energy = ENERGY.cube_worth(position.rules, max(position.marks))
    return bool(by_energy) or any(line.count == "cubes" for line in position.rules.lines)


def scored_along_the_way(rules: Rules) -> list[str]:
    """The titles of the sources whose points a position does not show."""
    return [source.title for source in sources_of(rules) if isinstance(source, Kept)]
