"""What a player may do, and what chance may bring."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from fce_cli.game.grid import Cell, Cells
from fce_cli.game.make_check import check_make
from fce_cli.game.moves import Draw, Make, Mark, Pass, Pick
from fce_cli.game.partial_make import PartialMake, legal_prices
from fce_cli.game.prices import Price
from fce_cli.game.round import Task
from fce_cli.game.rules import RESTORE
from fce_cli.game.state import State
from fce_cli.game.turns import duty


class Begin(NamedTuple):
    """The start of a Make. A whole one has up to thousands of forms, so it is built from this."""

    terrain: int
    price: Price


Action = Pick | Begin | Pass | Mark
# Given a Make so far, with its free and its paid cells, choose one of them.
Chooser = Callable[[PartialMake, Cells, Cells], Cell]


def legal_actions(state: State) -> list[Action]:
    """For the player who is due. There are none when a draw is due, or the game is over."""
    task, player = state.due()
    if task is Task.PICK:
        stock = sorted(Counter(state.round.offer).items())
        return [Pick(player, cubes) for cubes in _handfuls(stock, state.round.pick_size)]
    if task is Task.TURN:
        prices, may_pass = turn_options(state, player)
        begins = [Begin(terrain, price) for terrain in prices for price in prices[terrain]]
        return [*begins, Pass(player)] if may_pass else [*begins]
    if task is Task.MARK:
        return [Mark(player, terrain) for terrain in range(len(state.marks))]
    return []


def turn_options(state: State, player: int) -> tuple[dict[int, list[Price]], bool]:
    """The prices of each terrain that the player may Make, and whether they may pass."""
    board, found = state.board, {}
    for terrain, held in enumerate(state.supply[player]):
        if held and (prices := legal_prices(board, terrain, held)):
            found[terrain] = prices
    return found, not found or duty(state, state.round, player) is None


def _handfuls(stock: list[tuple[int, int]], size: int) -> Iterator[tuple[int, ...]]:
    if not size:
        yield ()
    elif stock:
        (cube, count), *rest = stock
        for taken in range(min(count, size), -1, -1):
            yield from ((cube,) * taken + more for more in _handfuls(rest, size - taken))


def begin(state: State, player: int, terrain: int, price: Price) -> PartialMake:
    return PartialMake(state.board.copy(), terrain, price, state.supply[player][terrain])


def finish(state: State, player: int, making: PartialMake, choose: Chooser) -> Make:
    """Carry a Make through to a legal end. It stops as soon as the map is full."""
    board, terrain = making.board, making.terrain
    while making.left > 0 and (board.empty or making.owed or not making.order):
        free, paid = making.cells()
        if not (free or paid):
            break
        making.place(choose(making, free, paid))
    name = board.grid.name.__getitem__
    make = Make(player, terrain, making.price.cubes, tuple(map(name, making.order)))
    if making.kind.growth.extra_tile and (extras := board.extras(terrain)):
        make.extra = name(choose(making, extras, 0))
    if making.erased:
        make.erased = tuple(map(name, making.erased))
    if making.cubes > making.price.cubes:
        # The referee charges for the cheapest order of these cells, so play them in that order.
        make.at = check_make(state.board, make, making.held).order
    return make


def random_draw(state: State, chance: Random) -> Draw:
    pouch = [RESTORE] * state.rules.restore_cubes
    for terrain, count in enumerate(state.next_pouch()):
        pouch += [terrain] * count
    cubes, wanted, random = [], sum(state.rules.draft), chance.random
    while wanted and pouch:
        cube = pouch.pop(int(random() * len(pouch)))
        cubes.append(cube)
        wanted -= cube != RESTORE
    return Draw(tuple(cubes))
