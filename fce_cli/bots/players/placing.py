"""The planner's choice of cells."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from fce_cli.bots.players.line_outlook import LineOutlook
from fce_cli.bots.players.outlook import Outlook
from fce_cli.game.rules.grid import Cell, Cells, each
from fce_cli.game.rules.lines import Line
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.bonus_cells import by_worth
from fce_cli.game.scoring.lines import cells_by_count
from fce_cli.game.scoring.values import largest_regions, shape_value
from fce_cli.game.table.board import Board
from fce_cli.game.table.partial_make import PartialMake


@lru_cache(maxsize=256)
def _raised_by(rules: Rules, terrain: int) -> list[int]:
    """The terrains whose tiles change in worth beside this one."""
    return [at for at, kind in enumerate(rules.terrains) if terrain in dict(kind.beside)]


class Placer:
    """Chooses the cells of one Make."""

    def __init__(
        self,
        bonus_cells: Cells,
        outlook: Outlook,
        terrain: int,
        lead: int,  # in ranks, after this Make
        tiles: int,
        any_cell: Callable[[Cells], Cell],
    ) -> None:
        self._open_bonus = bonus_cells  # that the player would score
        self._outlook, self._left, self._any_cell = outlook, tiles, any_cell
        self._stake, self._hold = outlook.grip(terrain, lead), outlook.hold(lead)
        self._make_lines: Sequence[Line] = ()

    def mind(self, make_lines: Sequence[Line], board: Board) -> None:
        self._make_lines, self._before = make_lines, board.tiles[:]

    def choose(self, making: PartialMake, free: Cells, paid: Cells) -> Cell:
        self._left -= 1
        board, terrain, cells = (
            making.board,
            making.terrain,
            paid if making.owed and paid else free | paid,
        )
        if cells.bit_count() > 1:
            # Split the cells by each thing that matters, rather than weigh them one by one.
            classes = [(0.0, cells)]
            for affected, gain in self._gains(board, terrain, cells, paid):
                if gain and affected & cells:
                    split = []
                    for sofar, part in classes:
                        if inside := part & affected:
                            split.append((sofar + gain, inside))
                        if outside := part ^ inside:
                            split.append((sofar, outside))
                    classes = split
            cells = self._any_cell(max(classes)[1])
        self._open_bonus &= ~cells
        return cells

    def _gains(
        self, board: Board, terrain: int, cells: Cells, paid: Cells
    ) -> Iterator[tuple[Cells, float]]:
        rules, grid, tiles, stake = board.rules, board.grid, board.tiles, self._stake
        kind, weights = rules.terrains[terrain], self._outlook.weights
        for open_cells, points in by_worth(rules, self._open_bonus):
            bonus = points * weights.bonus
            yield open_cells, bonus
            nearby = weights.toward_bonus if self._left > 0 else -weights.beside_bonus
            yield grid.around(open_cells), bonus * nearby
        if paid:
            yield paid, -weights.sacrifice - (0 if kind.sacrifice.cubes else stake * kind.points)
        if kind.largest_only:
            yield grid.around(largest_regions(grid, tiles[terrain])[0]), stake * kind.points
        for neighbour, points in kind.beside:
            yield grid.around(tiles[neighbour]), stake * (points - kind.points)
        overwrites = cells & ~board.empty
        for other in range(len(tiles)) if overwrites else _raised_by(rules, terrain):
            other_kind = rules.terrains[other]
            if overwrites & tiles[other]:
                yield tiles[other], -self._outlook.stake(other) * other_kind.points
            for neighbour, points in other_kind.beside:
                if neighbour == terrain:
                    raised = grid.around(tiles[other] & ~grid.around(tiles[terrain]))
                    yield raised, self._outlook.stake(other) * (points - other_kind.points)
        if kind.island_bonus or kind.round_bonus:
            yield from self._shape_gains(board, terrain, cells)
        if (lines := self._outlook.lines) and lines.minds_cells:
            yield from self._line_gains(lines, board, terrain, cells)
        if self._make_lines:
            yield from self._make_gains(board, terrain, cells)

    def _make_gains(
        self, board: Board, terrain: int, cells: Cells
    ) -> Iterator[tuple[Cells, float]]:
        placed = board.tiles[terrain] & ~self._before[terrain]
        for line in self._make_lines:
            by_count = cells_by_count(board.grid, line, self._before, terrain, placed, cells)
            yield from ((group, line.worth(count)) for count, group in by_count.items())

    def _line_gains(
        self, lines: LineOutlook, board: Board, terrain: int, cells: Cells
    ) -> Iterator[tuple[Cells, float]]:
        """For the Make's own terrain, and for one whose tile it would replace."""
        outlook, gains = self._outlook, defaultdict[float, Cells](int)
        now = {
            at: lines.to_holder(board.tiles, at)
            for at, own in enumerate(board.tiles)
            if at == terrain or own & cells
        }
        for group in lines.alike(board.tiles, terrain, cells):
            cell = next(each(group))
            after = [
                own | cell if at == terrain else own & ~cell for at, own in enumerate(board.tiles)
            ]
            gain = self._hold * (lines.to_holder(after, terrain) - now[terrain])
            if (under := board.terrain_at(cell)) is not None:
                gain += outlook.hold(outlook.lead(under)) * (
                    lines.to_holder(after, under) - now[under]
                )
            gains[gain] |= group
        return ((same, gain) for gain, same in gains.items())

    def _shape_gains(
        self, board: Board, terrain: int, cells: Cells
    ) -> Iterator[tuple[Cells, float]]:
        """Both shapes are a ring round a centre, so part of a ring earns part of the bonus."""
        grid, kind, own = board.grid, board.rules.terrains[terrain], board.tiles[terrain]
        before = shape_value(grid, kind, own)
        for cell in each(cells):
            grown = own | cell
            gain: float = shape_value(grid, kind, grown) - before
            for bonus, centres in (
                (kind.island_bonus, ~grown),
                (kind.round_bonus, grown | board.empty),
            ):
                rings = map(
                    grid.around, each(grid.around(cell) & centres & ~grid.rim if bonus else 0)
                )
                built = [(ring & grown).bit_count() / ring.bit_count() for ring in rings]
                gain += bonus * max(built, default=0) ** 2 / 2
            yield cell, self._hold * gain
