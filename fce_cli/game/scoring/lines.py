"""What a scoring line counts, and who scores it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from fce_cli.game.rules.grid import Cells, Grid, each, union
from fce_cli.game.rules.lines import Line
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.values import added_up, largest_regions, shared_out, value
from fce_cli.game.table.ledger import BySeat
from fce_cli.game.table.position import Position

Tiles = Sequence[Cells]


@lru_cache(maxsize=256)
def _regions(grid: Grid, tiles: Cells) -> int:
    return len(grid.regions(tiles))


# The tiles that a count of the map goes by, for those that count each of them.
_TILES: dict[str, Callable[[Rules, Cells], Cells]] = {
    "tiles": lambda rules, own: own,
    "largest-region": lambda rules, own: largest_regions(rules.grid, own)[0],
    "edge-tiles": lambda rules, own: own & rules.grid.rim,
    "bonus-cells": lambda rules, own: own & rules.bonus_cells,
}
_BY_CELL = ("tiles", "edge-tiles", "bonus-cells", "terrain")
_OTHERS: dict[str, Callable[[Rules, Tiles, int], int]] = {
    "value": value,
    "regions": lambda rules, tiles, terrain: _regions(rules.grid, tiles[terrain]),
    "terrain": lambda rules, tiles, terrain: 1,
}


def terrains_of(position: Position, line: Line) -> Sequence[int]:
    return [at for at in line.terrains if position.marks[at]] if line.marked else line.terrains


def counted_tiles(rules: Rules, line: Line, own: Cells) -> Cells:
    return _TILES[line.count](rules, own) if line.count in _TILES else own


def map_count(rules: Rules, line: Line, tiles: Tiles, terrain: int) -> int:
    if line.count in _TILES:
        return counted_tiles(rules, line, tiles[terrain]).bit_count()
    return _OTHERS[line.count](rules, tiles, terrain)


def cells_alike(rules: Rules, line: Line, tiles: Tiles, terrain: int, cells: Cells) -> list[Cells]:
    """In groups: a tile of the terrain on any cell of a group does the same to every count."""
    kind = rules.terrains[terrain]
    if line.count in _BY_CELL:
        splits, singly = [*tiles, counted_tiles(rules, line, cells)], 0
    else:  # it may matter what a tile touches, or cuts in two
        splits = [rules.grid.around(tiles[neighbour]) for neighbour, _ in kind.beside]
        singly = cells & union(tiles)
        if line.count != "value" or kind.largest_only:
            singly |= cells & rules.grid.around(tiles[terrain])
    rest = cells & ~singly
    groups = [rest] if rest else []
    for split in splits:
        if 0 != rest & split != rest:
            groups = [part for group in groups for part in (group & split, group & ~split) if part]
    return [*groups, *each(singly)] if singly else groups


def own_counts(
    line: Line, terrains: Sequence[int], ranks: Sequence[int], cubes: Sequence[int]
) -> list[int]:
    """A player's count in each terrain, or their one count for the line."""
    if line.joins_terrains:
        return [min((ranks[at] for at in terrains), default=0)]
    return [(cubes if line.count == "cubes" else ranks)[at] for at in terrains]


def own_points(
    line: Line, terrains: Sequence[int], ranks: Sequence[int], cubes: Sequence[int]
) -> int:
    return line.worth_of_all(own_counts(line, terrains, ranks, cubes))


def map_points(position: Position, line: Line, terrain: int) -> BySeat:
    if not any(ranks := position.ranks(terrain)):
        return ranks
    points = line.worth(map_count(position.rules, line, position.board.tiles, terrain))
    return shared_out(position, terrain, *((0, points) if line.to_runner_up else (points, 0)))


def line_points(position: Position, line: Line) -> BySeat:
    """What it would score on this position."""
    terrains = terrains_of(position, line)
    if line.of_the_map:
        return added_up(position, [map_points(position, line, terrain) for terrain in terrains])
    holdings = zip(position.dominion, position.supply, strict=True)
    return tuple([own_points(line, terrains, ranks, cubes) for ranks, cubes in holdings])


def make_count(
    grid: Grid, line: Line, before: Tiles, after: Tiles, terrain: int, cells: Cells
) -> int:
    others = [at for at in range(len(after)) if at != terrain]
    if line.count == "overwrites":
        return sum((before[at] & cells).bit_count() for at in others)
    if line.count == "neighbours":
        around = grid.around(cells)
        return sum(bool(after[at] & around) for at in others)
    return cells.bit_count()


def cells_by_count(
    grid: Grid, line: Line, before: Tiles, terrain: int, placed: Cells, cells: Cells
) -> dict[int, Cells]:
    """These cells, by the count that a Make would have with one of them added to those `placed`.

    It is `make_count` for many cells at once, but takes no note of a neighbour that is overwritten.
    """
    after, by_count = before, {0: cells}
    if placed:
        after = [own & ~placed for own in before]
        by_count = {make_count(grid, line, before, after, terrain, placed): cells}
    others = [*after[:terrain], *after[terrain + 1 :]]
    if line.count == "neighbours":
        touched = grid.around(placed)
        raising = [grid.around(own) for own in others if not own & touched]
    else:
        raising = [union(others) if line.count == "overwrites" else cells]
    for raised in raising:
        if raised & cells:
            split: dict[int, Cells] = {}
            for count, group in by_count.items():
                if rest := group & ~raised:
                    split[count] = split.get(count, 0) | rest
                if group != rest:
                    split[count + 1] = split.get(count + 1, 0) | group ^ rest
            by_count = split
    return by_count


def make_lines(position: Position, terrain: int) -> list[Line]:
    """Those that a Make of the terrain would score."""
    return [line for line in position.rules.make_lines if terrain in terrains_of(position, line)]


def make_points(
    position: Position, before: Tiles, after: Tiles, terrain: int, cells: Cells
) -> Iterator[tuple[Line, int]]:
    """What a Make on these cells scores, given the map before it and after it."""
    for line in make_lines(position, terrain):
        if points := line.worth(
            make_count(position.rules.grid, line, before, after, terrain, cells)
        ):
            yield line, points
