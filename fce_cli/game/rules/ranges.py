"""The current range of the terrain that grows in a straight line."""

from typing import NamedTuple

from fce_cli.game.rules.grid import Cell, Cells, Grid, first, last


class Range(NamedTuple):
    start: Cell
    end: Cell
    direction: int  # 0 until a second tile fixes it


def range_between(grid: Grid, one: Cell, other: Cell) -> Range | None:
    """The range with these ends, or None if they are not in a straight line."""
    start, end = sorted((one, other))
    if start == end:
        return Range(start, end, 0)
    line = grid.line(start, end)
    return Range(start, end, line[0]) if line else None


def range_of(grid: Grid, tiles: Cells) -> Range | None:
    """The range that the tiles form, if they are one unbroken line."""
    line = grid.line(first(tiles), last(tiles)) if tiles else None
    return range_between(grid, first(tiles), last(tiles)) if line and line[1] == tiles else None


def left_of(grid: Grid, current: Range | None, tiles: Cells) -> Range | None:
    """The part of the range that still has a tile at each end."""
    line = grid.line(current.start, current.end) if current else None
    left = line[1] & tiles if line else 0
    return range_between(grid, first(left), last(left)) if left else None


def stretched(grid: Grid, current: Range, tiles: Cells) -> Range:
    """The range once it has run through the older tiles in its path."""
    start, end, direction = current
    if not direction:
        return current
    return Range(grid.run(start, -direction, tiles), grid.run(end, direction, tiles), direction)


def extensions(grid: Grid, current: Range | None, tiles: Cells) -> Cells:
    """The cells that would extend the range. There are none once it is complete."""
    if current is None:
        return 0
    start, end, direction = current
    if not direction:
        return grid.around(start) & ~tiles
    before = grid.step(start, -direction)
    while before & tiles:
        before = grid.step(before, -direction)
    after = grid.step(end, direction)
    while after & tiles:
        after = grid.step(after, direction)
    return before | after


def fresh_starts(grid: Grid, completed: Range | None, tiles: Cells, walls: Cells) -> Cells:
    """Where the next range may start. `walls` are tiles that nothing replaces."""
    cells = 0
    if completed:
        start, end, _ = stretched(grid, completed, tiles)
        for edge in grid.edges:
            if not edge & (start | end):
                cells |= edge
    usable = ~(tiles | walls)
    return cells & usable or grid.rim & usable


def after_placing(
    grid: Grid, current: Range | None, tiles: Cells, walls: Cells, cell: Cell
) -> Range:
    """A tile that does not extend the range is a new one, whether or not that was legal."""
    if not (current and tiles and cell & extensions(grid, current, tiles) & ~walls):
        return Range(cell, cell, 0)
    start, end = min(current.start, cell), max(current.end, cell)
    direction = current.direction or next(
        way for way in grid.directions() if grid.step(start, way) == end
    )
    return stretched(grid, Range(start, end, direction), tiles)
