"""Points, as a position stands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fce_cli.game.grid import Cells, Grid
from fce_cli.game.rules import Rules, Terrain
from fce_cli.game.state import State

Pair = tuple[int, int]  # something for each player


class Portion(NamedTuple):
    """Tiles that are worth the same, for the same reason."""

    tiles: Cells
    points: int
    beside: int | None


class TerrainScore(NamedTuple):
    tiles: Cells
    portions: list[Portion]
    value: int
    ranks: Pair
    holder: int | None
    points: Pair
    islands: list[Cells]
    rounds: list[Cells]
    shape_points: Pair
    energy: Pair


class Score(NamedTuple):
    terrains: list[TerrainScore]
    sources: dict[str, Pair]  # dominion, shapes, energy, bonus_cells and awards
    totals: Pair
    winner: int | None  # None in a draw, and until the game has ended


@lru_cache(maxsize=256)
def largest_regions(grid: Grid, tiles: Cells) -> tuple[Cells, ...]:
    return tuple(grid.largest_regions(tiles))


def portions(rules: Rules, tiles: Sequence[Cells], terrain: int) -> list[Portion]:
    """The tiles that count toward a terrain's value."""
    kind, grid = rules.terrains[terrain], rules.grid
    regions = largest_regions(grid, tiles[terrain]) if kind.largest_only else (tiles[terrain],)
    choices = [list(map(Portion._make, _split(grid, kind, tiles, region))) for region in regions]
    return max(choices, key=_worth)[::-1]


def _split(
    grid: Grid, kind: Terrain, tiles: Sequence[Cells], rest: Cells
) -> list[tuple[Cells, int, int | None]]:
    """Portions as plain tuples, which bots can afford."""
    parts: list[tuple[Cells, int, int | None]] = []
    for neighbour, points in kind.beside:
        if beside := rest & grid.around(tiles[neighbour]):
            parts.append((beside, points, neighbour))
            rest ^= beside
    if rest:
        parts.append((rest, kind.points, None))
    return parts


def _worth(parts: Sequence[tuple[Cells, int, int | None]]) -> int:
    worth = 0
    for tiles, points, _ in parts:
        worth += tiles.bit_count() * points
    return worth


def value(rules: Rules, tiles: Sequence[Cells], terrain: int) -> int:
    kind, counting = rules.terrains[terrain], tiles[terrain]
    if kind.largest_only:
        if kind.beside:  # equally large regions may then differ in worth
            return _worth(portions(rules, tiles, terrain))
        counting = largest_regions(rules.grid, counting)[0]
    if kind.beside:
        return _worth(_split(rules.grid, kind, tiles, counting))
    return counting.bit_count() * kind.points


def shape_value(grid: Grid, kind: Terrain, tiles: Cells) -> int:
    islands = kind.island_bonus and kind.island_bonus * len(grid.islands(tiles))
    return islands + (kind.round_bonus and kind.round_bonus * len(grid.rounds(tiles)))


def _to_holder(rules: Rules, points: int, one: int, other: int) -> Pair:
    if one != other:
        return (points, 0) if one > other else (0, points)
    if not one or rules.scoring.tie == "nobody":
        return 0, 0
    return (points, points) if rules.scoring.tie == "both" else (points // 2, points // 2)


def _dominion_points(rules: Rules, worth: int, one: int, other: int) -> Pair:
    rank = rules.scoring.rank
    if rules.scoring.dominion == "per-rank":
        return (worth + rank) * one, (worth + rank) * other
    points = _to_holder(rules, worth, one, other)
    return (points[0] + rank * one, points[1] + rank * other) if rank else points


def cube_worth(state: State, terrain: int) -> int:
    """What a leftover cube scores."""
    scoring, marks = state.rules.scoring, state.marks[terrain]
    return scoring.energy_cube * (1 if marks and scoring.marks == "once" else marks)


def sources(state: State) -> dict[str, Pair]:
    """Each player's points, by where they come from."""
    rules, tiles = state.rules, state.board.tiles
    dominion, shapes, energy, awards = [0, 0], [0, 0], [0, 0], [0, 0]
    first_ranks, second_ranks = state.dominion
    for terrain, kind in enumerate(rules.terrains):
        one, other = first_ranks[terrain], second_ranks[terrain]
        if one or other:
            points = _dominion_points(rules, value(rules, tiles, terrain), one, other)
            dominion[0] += points[0]
            dominion[1] += points[1]
            if kind.island_bonus or kind.round_bonus:
                points = _to_holder(
                    rules, shape_value(rules.grid, kind, tiles[terrain]), one, other
                )
                shapes[0] += points[0]
                shapes[1] += points[1]
        if state.marks[terrain]:
            worth = cube_worth(state, terrain)
            energy[0] += worth * state.supply[0][terrain]
            energy[1] += worth * state.supply[1][terrain]
    for award in state.awards:
        awards[award.player] += award.points
    bonus = rules.scoring.bonus_cell
    return {
        "dominion": (dominion[0], dominion[1]),
        "shapes": (shapes[0], shapes[1]),
        "energy": (energy[0], energy[1]),
        "bonus_cells": (bonus * state.bonus[0].bit_count(), bonus * state.bonus[1].bit_count()),
        "awards": (awards[0], awards[1]),
    }


def totals(state: State) -> Pair:
    one = other = 0
    for points in sources(state).values():
        one += points[0]
        other += points[1]
    return one, other


def ahead(pair: Pair) -> int | None:
    return None if pair[0] == pair[1] else int(pair[1] > pair[0])


def score(state: State) -> Score:
    """The whole breakdown."""
    terrains = [_terrain_score(state, terrain) for terrain in range(len(state.rules.terrains))]
    final = totals(state)
    return Score(terrains, sources(state), final, ahead(final) if state.ending else None)


def _terrain_score(state: State, terrain: int) -> TerrainScore:
    rules, grid, tiles = state.rules, state.rules.grid, state.board.tiles[terrain]
    kind, parts = rules.terrains[terrain], portions(rules, state.board.tiles, terrain)
    ranks = state.dominion[0][terrain], state.dominion[1][terrain]
    cube = cube_worth(state, terrain)
    return TerrainScore(
        tiles,
        parts,
        _worth(parts),
        ranks,
        ahead(ranks),
        _dominion_points(rules, _worth(parts), *ranks),
        grid.islands(tiles) if kind.island_bonus else [],
        grid.rounds(tiles) if kind.round_bonus else [],
        _to_holder(rules, shape_value(grid, kind, tiles), *ranks),
        (cube * state.supply[0][terrain], cube * state.supply[1][terrain]),
    )
