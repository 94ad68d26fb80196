"""What a terrain's tiles are worth, and who gets that."""

from collections.abc import Sequence
from functools import lru_cache

from fce_cli.game.rules.grid import Cells, Grid
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.terrain import Payout, Terrain
from fce_cli.game.table.position import Pair, Position

_TO_HOLDER = Payout.TO_HOLDER

# Tiles that are worth the same: the tiles, each one's points, and the neighbour that gives them.
Portion = tuple[Cells, int, int | None]


@lru_cache(maxsize=256)
def largest_regions(grid: Grid, tiles: Cells) -> tuple[Cells, ...]:
    return tuple(grid.largest_regions(tiles))


def portions(rules: Rules, tiles: Sequence[Cells], terrain: int) -> list[Portion]:
    """The tiles that count toward a terrain's value."""
    kind, grid = rules.terrains[terrain], rules.grid
    regions = largest_regions(grid, tiles[terrain]) if kind.largest_only else (tiles[terrain],)
    return max((_split(grid, kind, tiles, region) for region in regions), key=_worth)[::-1]


def _split(grid: Grid, kind: Terrain, tiles: Sequence[Cells], rest: Cells) -> list[Portion]:
    parts: list[Portion] = []
    for neighbour, points in kind.beside:
        if beside := rest & grid.around(tiles[neighbour]):
            parts.append((beside, points, neighbour))
            rest ^= beside
    if rest:
        parts.append((rest, kind.points, None))
    return parts


def _worth(parts: Sequence[Portion]) -> int:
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
    return islands + (kind.round_bonus and kind.round_bonus * len(grid.round_regions(tiles)))


def to_holder(position: Position, terrain: int, points: int) -> Pair:
    player = position.holder(terrain)
    if player is not None:
        return (0, points) if player else (points, 0)
    each = (
        position.rules.terrains[terrain].tie.share(points) if position.dominion[0][terrain] else 0
    )
    return each, each


def value_points(position: Position, terrain: int) -> Pair:
    """What the terrain's value gives each player."""
    rules, (first, second) = position.rules, position.dominion
    one, other, worth = first[terrain], second[terrain], value(rules, position.board.tiles, terrain)
    kind = rules.terrains[terrain]
    if kind.payout is not _TO_HOLDER:
        return (worth * one, worth * other) if kind.payout is Payout.PER_RANK else (0, 0)
    if kind.runner_up_scores and one and other and (player := position.holder(terrain)) is not None:
        return (worth // 2, worth) if player else (worth, worth // 2)
    if one != other:
        return (worth, 0) if one > other else (0, worth)
    return to_holder(position, terrain, worth)
