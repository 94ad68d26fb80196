"""A Make, tile by tile. The referee, the hints and the bots all walk this one account of it."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.game.rules.grid import Cell, Cells, each
from fce_cli.game.rules.prices import Price
from fce_cli.game.table.board import Board
from fce_cli.game.table.position import Position

PLENTY = 10**12  # cubes, where nobody counts them


class Options(NamedTuple):
    """What may come next. Each leads on to a legal Make."""

    free: Cells = 0
    paid: Cells = 0  # for a sacrifice
    erasable: Cells = 0
    extra: Cells = 0  # one of these must come last
    may_stop: bool = False


class PartialMake:
    """Any step is taken, legal or not, and a debt shows below zero."""

    __slots__ = (
        "_borrowed",
        "board",
        "cubes",
        "erased",
        "held",
        "kind",
        "left",
        "order",
        "owed",
        "price",
        "sacrificed",
        "terrain",
    )

    def __init__(self, board: Board, terrain: int, price: Price, held: int = PLENTY) -> None:
        self.board = board
        self._borrowed = True  # it is copied when the first tile changes
        self.terrain = terrain
        self.kind = board.rules.terrains[terrain]
        self.price = price
        self.held = held
        self.cubes = price.cubes  # what it costs so far
        self.left = price.tiles
        self.owed = 0  # erased tiles that no sacrifice has used yet
        self.erased: tuple[Cell, ...] = ()
        self.order: tuple[Cell, ...] = ()
        self.sacrificed: tuple[Cell, ...] = ()

    def copy(self) -> "PartialMake":
        self._borrowed = True
        twin = PartialMake(self.board, self.terrain, self.price, self.held)
        twin.cubes, twin.left, twin.owed = self.cubes, self.left, self.owed
        twin.erased, twin.order, twin.sacrificed = self.erased, self.order, self.sacrificed
        return twin

    def erase(self, cell: Cell) -> None:
        """Before any tile goes down."""
        self.board, self._borrowed = self.board.copy(), False
        self.board.erase(cell)
        self.erased += (cell,)
        self.owed += 1

    def place(self, cell: Cell) -> None:
        kind = self.kind
        if kind.growth.for_sacrifice and cell & self.board.paid(self.terrain):
            self.sacrificed += (cell,)
            self.left -= kind.sacrifice.tiles
            self.cubes += kind.sacrifice.cubes
            self.owed -= kind.sacrifice.erases
        self.left -= 1
        self.order += (cell,)
        if self._borrowed:
            self.board, self._borrowed = self.board.copy(), False
        self.board.place(self.terrain, cell)

    def lacks_cubes(self) -> bool:
        return self.cubes > self.held

    def settled(self) -> bool:
        """Whether its tiles and erasures pay for its sacrifices exactly."""
        return self.left >= 0 and not self.owed

    def stops_short(self) -> bool:
        """Whether it is too soon to stop."""
        return bool(self.left > 0 and self.board.empty and self.board.free(self.terrain))

    def cells(self) -> tuple[Cells, Cells]:
        """The free and the paid cells for the next tile."""
        if not (self.owed or self.kind.growth.for_sacrifice or self.cubes > self.held):
            return self.board.free(self.terrain) if self.left > 0 else 0, 0
        if not self.owed:
            return self._within_means()
        # An erased tile is wrong unless one of the Make's tiles then needs it.
        free, paid = self._within_means()
        return self._leading_on(free), self._leading_on(paid)

    def offers(self, cell: Cell) -> bool:
        free, paid = self._within_means()
        return bool(self._leading_on(cell & (free | paid)))

    def erasable(self) -> Cells:
        kind = self.kind
        if self.order or not (kind.sacrifice.erases and kind.growth.for_sacrifice):
            return 0
        found = 0
        for tile in each(self.board.tiles[self.terrain]):
            after = self.copy()
            after.erase(tile)
            found |= tile if after._can_settle() else 0
        return found

    def options(self) -> Options:
        may_stop = bool(self.order) and self.settled() and not self.lacks_cubes()
        may_stop = may_stop and not self.stops_short()
        extra = self.board.extras(self.terrain) if may_stop else 0
        return Options(*self.cells(), self.erasable(), extra, may_stop and not extra)

    def _within_means(self) -> tuple[Cells, Cells]:
        if self.left <= 0 or self.owed < 0 or self.cubes > self.held:
            return 0, 0
        board, kind = self.board, self.kind
        if kind.growth.for_sacrifice:
            _, tiles, cubes, erases = kind.sacrifice
            if self.left > tiles and self.cubes + cubes <= self.held and self.owed >= erases:
                return board.free(self.terrain), board.paid(self.terrain)
        return board.free(self.terrain), 0

    def _leading_on(self, cells: Cells) -> Cells:
        return sum(cell for cell in each(cells) if self._after(cell)._can_settle())

    def _after(self, cell: Cell) -> "PartialMake":
        after = self.copy()
        after.place(cell)
        return after

    def _can_settle(self) -> bool:
        if not self.owed:
            return True
        if self.owed > self.left or not self.kind.sacrifice.erases:
            return False
        free, paid = self._within_means()
        trials = (*each(paid), *each(free if self.left > self.owed else 0))
        return any(self._after(cell)._can_settle() for cell in trials)


def can_begin(board: Board, terrain: int, price: Price, held: int) -> bool:
    """Whether a Make that the player has the cubes for could be carried through."""
    if board.free(terrain):
        return True
    if not board.rules.terrains[terrain].growth.for_sacrifice:
        return False
    making = PartialMake(board, terrain, price, held)
    return bool(making.cells()[1] or making.erasable())


def legal_prices(position: Position, player: int, terrain: int) -> Sequence[Price]:
    """The Makes of a terrain that the player's cubes could carry through."""
    board, held = position.board, position.supply[player][terrain]
    prices = position.prices(player, terrain).within(held)
    if not prices or board.free(terrain):
        return prices
    return [price for price in prices if can_begin(board, terrain, price, held)]
