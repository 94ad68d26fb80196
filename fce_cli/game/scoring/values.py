"""What a terrain's tiles are worth, and who gets that."""

from collections.abc import Sequence
from functools import lru_cache

from fce_cli.game.rules.grid import Cells, Grid
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.terrain import Payout, Terrain
from fce_cli.game.table.ledger import BySeat
from fce_cli.game.table.position import Position, holder_of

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
    kind, own = rules.terrains[terrain], tiles[terrain]
    if not kind.beside:
        counting = largest_regions(rules.grid, own)[0] if kind.largest_only else own
        return counting.bit_count() * kind.points
    if kind.largest_only:  # equally large regions may differ in worth
        return _worth(portions(rules, tiles, terrain))
    return _worth(_split(rules.grid, kind, tiles, own))


def shape_value(grid: Grid, kind: Terrain, tiles: Cells) -> int:
    islands = kind.island_bonus and kind.island_bonus * len(grid.islands(tiles))
    return islands + (kind.round_bonus and kind.round_bonus * len(grid.round_regions(tiles)))


def runners_up(ranks: BySeat, holder: int) -> list[int]:
    most = max((*ranks[:holder], *ranks[holder + 1 :]))
    return [seat for seat, own in enumerate(ranks) if seat != holder and own == most > 0]


def shared_out(position: Position, terrain: int, to_holder: int, to_runner_up: int = 0) -> BySeat:
    """Everyone's share of some points that go by the ranks in a terrain."""
    kind, ranks = position.rules.terrains[terrain], position.ranks(terrain)
    return _shares(kind, ranks, position.holder_by(terrain, ranks), to_holder, to_runner_up)


def _shares(
    kind: Terrain, ranks: BySeat, holder: int | None, to_holder: int, to_runner_up: int
) -> BySeat:
    shares = [0] * len(ranks)
    if holder is not None:
        shares[holder] = to_holder
        if to_runner_up:
            seats = runners_up(ranks, holder)
            for seat in seats:
                shares[seat] = to_runner_up // len(seats)
    elif most := max(ranks):
        each = kind.tie.share(to_holder, ranks.count(most))
        shares = [each if own == most else 0 for own in ranks]
    return tuple(shares)


def value_points(position: Position, terrain: int) -> BySeat:
    """What the terrain's value gives each player."""
    rules, ranks = position.rules, position.ranks(terrain)
    worth = value(rules, position.board.tiles, terrain)
    return _for_value(rules.terrains[terrain], ranks, position.holder_by(terrain, ranks), worth)


def _for_value(kind: Terrain, ranks: BySeat, holder: int | None, worth: int) -> BySeat:
    if kind.payout is _TO_HOLDER:
        return _shares(kind, ranks, holder, worth, worth // 2 if kind.runner_up_scores else 0)
    each = worth if kind.payout is Payout.PER_RANK else 0
    return tuple(each * own for own in ranks)


@lru_cache(maxsize=4096)
def dominion_points(
    rules: Rules, terrain: int, ranks: BySeat, last_ahead: int | None, worth: int
) -> BySeat:
    """For a terrain's value and its ranks. Bots ask the same few sums again and again."""
    kind = rules.terrains[terrain]
    points = _for_value(kind, ranks, holder_of(kind, ranks, last_ahead), worth)
    return tuple(part + kind.rank_points * own for part, own in zip(points, ranks, strict=True))


def added_up(position: Position, parts: Sequence[BySeat]) -> BySeat:
    return tuple(map(sum, zip(*parts, strict=True))) if parts else (0,) * position.rules.seats
