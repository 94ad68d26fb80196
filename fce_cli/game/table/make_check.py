"""Walk a logged Make in the order that is kindest to the player."""

from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from fce_cli.game.rules.prices import Price, Prices
from fce_cli.game.table.board import Board
from fce_cli.game.table.moves import Make
from fce_cli.game.table.partial_make import PLENTY, PartialMake
from fce_cli.game.table.position import Position

MOST_CELLS_REORDERED = 5


class WrongSize(Enum):
    NO_SUCH_PRICE = auto()
    TOO_MANY = auto()
    UNPAID = auto()
    TOO_FEW = auto()


class CheckedMake(NamedTuple):
    order: tuple[str, ...]
    misplaced: list[tuple[str, Board]]  # each with the map just before it went down
    wrong_size: WrongSize | None
    making: PartialMake  # after the paid tiles
    prices: Prices  # the player's

    def weight(self) -> tuple[int, int]:
        """How much is wrong, and then what it costs."""
        wrong = len(self.misplaced) + bool(self.wrong_size) + self.making.lacks_cubes()
        return wrong, self.making.cubes


def check_make(position: Position, make: Make, held: int = PLENTY) -> CheckedMake:
    written = _walk(position, make, make.at, held)
    cheapest = written.weight() == (0, written.making.price.cubes)
    if cheapest or not 1 < len(make.at) <= MOST_CELLS_REORDERED:
        return written
    # Of equals, min keeps the first, and permutations stray from the written order late first.
    walks = (_walk(position, make, order, held) for order in permutations(make.at))
    return min(walks, key=CheckedMake.weight)


def _walk(position: Position, make: Make, order: tuple[str, ...], held: int) -> CheckedMake:
    before, terrain, prices = (
        position.board,
        make.terrain,
        position.prices(make.player, make.terrain),
    )
    cells, price = before.grid.cells, prices.find(make.cubes, len(order))
    making, misplaced, erases_own = PartialMake(before, terrain, price, held), [], True
    for name in make.erased:
        erases_own &= bool(cells.get(name, 0) & making.board.tiles[terrain])
        making.erase(cells.get(name, 0))
    for name in order:
        cell, board = cells.get(name, 0), making.board
        if not (cell & board.free(terrain) or cell & board.paid(terrain)):
            misplaced.append((name, board.copy()))
        making.place(cell)

    wrong_size = None
    if not price.tiles:
        wrong_size = WrongSize.NO_SUCH_PRICE
    elif len(order) > price.tiles:
        wrong_size = WrongSize.TOO_MANY
    elif not misplaced:
        if not (erases_own and making.settled()):
            wrong_size = WrongSize.UNPAID
        elif making.stops_short():
            wrong_size = WrongSize.TOO_FEW
    return CheckedMake(order, misplaced, wrong_size, making, prices)


def paying_price(checked: CheckedMake) -> Price | None:
    """The cheapest Make that has room for these tiles and their sacrifices."""
    needed = checked.making.price.tiles - checked.making.left
    price = checked.prices.find(None, needed)
    return price if price.tiles >= needed else None


def price_to_state(position: Position, make: Make) -> Price | None:
    """For a Make that gives no price, the one it needs if it sacrifices or stops short."""
    if make.cubes is not None or make.erased:
        return None
    checked = check_make(position, make)
    making = checked.making
    if checked.misplaced:
        return None
    if making.sacrificed and not making.kind.sacrifice.erases:
        return paying_price(checked)
    return making.price if len(make.at) < making.price.tiles and not checked.wrong_size else None
