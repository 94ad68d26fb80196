"""The map's geometry: which cells exist, what they are called, and which touch."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_
from string import ascii_uppercase

from fce_cli.game.rules.keys import Choice

# A set of cells is an integer with one bit for each, so `|`, `&` and `& ~` join, intersect and
# subtract. A single cell is a set of one. Cells sort in reading order.
Cells = int
Cell = int


def each(cells: Cells) -> Iterator[Cell]:
    """The cells of a set, in reading order."""
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


def union(sets: Iterable[Cells]) -> Cells:
    return reduce(or_, sets, 0)


def nth(cells: Cells, index: int) -> Cell:
    while index:
        cells &= cells - 1
        index -= 1
    return cells & -cells


def first(cells: Cells) -> Cell:
    return cells & -cells


def last(cells: Cells) -> Cell:
    return 1 << cells.bit_length() >> 1


class Grid(ABC):
    """Rows are laid end to end with unused bits between, so a step is the same shift anywhere."""

    staggered: bool
    pool: str  # in words
    straight: str

    def __init__(self, row_lengths: tuple[int, ...]) -> None:
        self.row_lengths = row_lengths
        self._stride = max(row_lengths) + 2
        self.rows = tuple(
            tuple(2 << (self._row_start(row) + column) for column in range(length))
            for row, length in enumerate(row_lengths)
        )
        self.cells = {
            f"{ascii_uppercase[column]}{number}": cell
            for number, row in enumerate(self.rows, 1)
            for column, cell in enumerate(row)
        }
        self.name = {cell: name for name, cell in self.cells.items()}
        self.everywhere = sum(self.name)
        self.edges = (
            sum(self.rows[0]),
            sum(self.rows[-1]),
            sum(row[0] for row in self.rows),
            sum(row[-1] for row in self.rows),
        )
        self.rim = self.edges[0] | self.edges[1] | self.edges[2] | self.edges[3]
        # Every cell that touches one of those given. A turn asks this of the same tiles often.
        self.around = lru_cache(maxsize=256)(self._around)

    def __reduce__(self) -> tuple[object, ...]:
        return make_grid, (type(self), self.row_lengths)

    def _row_start(self, row: int) -> int:
        return row * self._stride - (row // 2 if self.staggered else 0)

    @abstractmethod
    def directions(self) -> tuple[int, ...]:
        """The straight directions. Negate one to go the other way."""

    @abstractmethod
    def _around(self, cells: Cells) -> Cells: ...

    @abstractmethod
    def pooling(self, tiles: Cells) -> Cells:
        """Where one more tile would close a pool with these."""

    def pool_partners(self, cell: Cell, tiles: Cells) -> Cells:
        """The tiles with which the cell forms a pool."""
        nearby = each(tiles & self.around(self.around(cell)))
        partners = 0
        for others in combinations(nearby, 2 if self.staggered else 3):
            if cell & self.pooling(sum(others)):
                partners |= sum(others)
        return partners

    def names(self, cells: Cells) -> list[str]:
        return [self.name[cell] for cell in each(cells)]

    def step(self, cell: Cell, direction: int) -> Cell:
        """The next cell along, or none at the map's edge."""
        return (cell << direction if direction > 0 else cell >> -direction) & self.everywhere

    def run(self, cell: Cell, direction: int, through: Cells) -> Cell:
        """The farthest cell reached by going straight on over `through`."""
        while ahead := self.step(cell, direction) & through:
            cell = ahead
        return cell

    def line(self, start: Cell, end: Cell) -> tuple[int, Cells] | None:
        """The direction and cells of the straight line to a later cell, if there is one."""
        for direction in self.directions():
            cell = cells = start
            while cell and cell < end:
                cell = self.step(cell, direction)
                cells |= cell
            if cell == end:
                return direction, cells
        return None

    def region(self, seed: Cells, within: Cells) -> Cells:
        """Everything connected to the seed without leaving `within`."""
        while (grown := seed | self._around(seed) & within) != seed:
            seed = grown
        return seed

    def regions(self, cells: Cells) -> list[Cells]:
        found = []
        while cells:
            region = self.region(cells & -cells, cells)
            found.append(region)
            cells ^= region
        return found

    def largest_regions(self, cells: Cells) -> list[Cells]:
        """Every region of the greatest size, or one empty region if there are no cells."""
        largest, most = [0], 0
        while cells and cells.bit_count() >= most:
            region = self.region(cells & -cells, cells)
            cells ^= region
            if region.bit_count() > most:
                largest, most = [region], region.bit_count()
            elif region.bit_count() == most:
                largest.append(region)
        return largest

    def islands(self, tiles: Cells) -> list[Cells]:
        """The regions that these tiles cut off from every edge."""
        rest = self.everywhere & ~tiles
        return self.regions(rest ^ self.region(rest & self.rim, rest))

    def round_regions(self, tiles: Cells) -> list[Cells]:
        """The regions in which some tile has six neighbours of its own kind."""
        centres = tiles & ~self.rim & ~self.around(self.everywhere & ~tiles)
        if not (centres and self.staggered):
            return []
        return [region for region in self.regions(tiles) if region & centres]


class BrickGrid(Grid):
    staggered = True
    pool, straight = (
        "three of its tiles that all touch one another",
        "along a row or either diagonal",
    )

    def directions(self) -> tuple[int, ...]:
        return 1, self._stride - 1, self._stride

    def _around(self, cells: Cells) -> Cells:
        stride, east, west = self._stride, cells << 1, cells >> 1
        return (east | west | (cells | west) << stride | (cells | east) >> stride) & self.everywhere

    def pooling(self, tiles: Cells) -> Cells:
        stride = self._stride
        level = tiles & tiles >> 1
        falling = tiles & tiles >> stride
        rising = tiles & tiles >> (stride - 1)
        # Each touching pair of tiles has two cells that touch both.
        return (
            level << stride
            | level >> (stride - 1)
            | falling << 1
            | falling << (stride - 1)
            | rising >> 1
            | rising << stride
        ) & self.everywhere


class SquareGrid(Grid):
    staggered = False
    pool, straight = "a block of its tiles, two by two", "along a row or a column"

    def directions(self) -> tuple[int, ...]:
        return 1, self._stride

    def _around(self, cells: Cells) -> Cells:
        stride = self._stride
        return (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & self.everywhere

    def pooling(self, tiles: Cells) -> Cells:
        stride = self._stride
        cells = 0
        for sideways in (tiles << 1, tiles >> 1):
            pair = tiles & sideways
            cells |= sideways & (pair << stride | pair >> stride)
        return cells & self.everywhere


@lru_cache(maxsize=16)
def make_grid(kind: type[Grid], row_lengths: tuple[int, ...]) -> Grid:
    return kind(row_lengths)


GRIDS = {
    "brick": Choice(
        BrickGrid, "Every second row is shifted half a cell, so a cell touches six others."
    ),
    "square": Choice(SquareGrid, "Cells form a square grid, so a cell touches four others."),
}
