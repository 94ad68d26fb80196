"""What a player may do, and what chance may bring."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import floor
from random import Random

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Decided, deeds_in
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.play.turns import duty_if_able
from fce_cli.game.rules.grid import Cell, Cells, first
from fce_cli.game.rules.prices import Price, Prices
from fce_cli.game.rules.ruleset import RESTORE, Rules
from fce_cli.game.table.cubes import handfuls
from fce_cli.game.table.make_check import check_make
from fce_cli.game.table.moves import Draw, Make, Mark, Pass, Pick
from fce_cli.game.table.partial_make import PartialMake, can_begin


@dataclass(frozen=True, slots=True)
class Begin:
    """The start of a Make. A whole one has up to thousands of forms, so it is built from this."""

    terrain: int
    price: Price


Action = Pick | Begin | Deed | Pass | Mark
# Given a Make so far, with its free and its paid cells, choose one of them.
Chooser = Callable[[PartialMake, Cells, Cells], Cell]


def legal_actions(state: State) -> list[Action]:
    """For the player who is due. There are none when a draw is due, or the game is over."""
    task, player = state.due().task, state.due().player
    if task is Task.PICK:
        stock = sorted(Counter(state.round.offer).items())
        return [Pick(player, cubes) for cubes in handfuls(stock, state.round.pick_size)]
    if task is Task.TURN:
        begins, may_pass = turn_options(state, player)
        return [*begins, *deeds_offered(state, player), Pass(player)] if may_pass else [*begins]
    if task is Task.MARK:
        return [Mark(player, terrain) for terrain in state.markable()]
    return []


def deeds_offered(state: State, player: int) -> Iterator[Deed]:
    """For a turn that the player may pass."""
    for kind in deeds_in(state.rules):
        yield from kind.offered(state, player)


def as_far_as_known(state: State) -> State:
    """Where the cubes are not counted, they are taken to be spread evenly."""
    if state.follows_cubes():
        return state
    twin = state.copy()
    for heap in (*twin.supply, twin.discard):
        heap[:] = [cubes // (len(twin.supply) + 2) for cubes in state.rules.cubes]
    return twin


def turn_options(state: State, player: int) -> tuple[list[Begin], bool]:
    """The Makes that the player may begin, and whether they may pass."""
    legal, must = affordable(state, player, only_legal=True)
    return legal, not (legal and must)


def affordable(state: State, player: int, only_legal: bool = False) -> tuple[list[Begin], bool]:
    """The Makes that the player has cubes for, and whether a legal one must be played."""
    begins: list[Begin] = []
    board, menus = state.board, _menus(state.rules)
    for terrain, held in enumerate(state.supply[player]):
        if held:
            menu = menus[terrain] or _menu(terrain, state.prices(player, terrain))
            within = menu[held if held < len(menu) else -1]
            if only_legal and not board.free(terrain):
                within = [it for it in within if can_begin(board, terrain, it.price, held)]
            begins += within
    owed = duty_if_able(state, player, state.round.turns[player])
    if owed and owed.terrains:
        return [each for each in begins if each.terrain in owed.terrains], True
    return begins, owed is not None


@lru_cache(maxsize=8)
def _menus(rules: Rules) -> list[list[list[Begin]] | None]:
    """None for a terrain with powers, whose prices go by the player."""
    return [
        None if kind.powers else _menu(at, kind.prices) for at, kind in enumerate(rules.terrains)
    ]


@lru_cache(maxsize=256)
def _menu(terrain: int, prices: Prices) -> list[list[Begin]]:
    """The Makes by the cubes held, up to the dearest price."""
    held = range(prices[-1].cubes + 1)
    return [[Begin(terrain, price) for price in prices.within(cubes)] for cubes in held]


def begin(state: State, player: int, terrain: int, price: Price) -> PartialMake:
    return PartialMake(state.board, terrain, price, state.supply[player][terrain])


def finish(state: State, player: int, making: PartialMake, choose: Chooser) -> Make:
    """Carry a Make through to a legal end. It stops as soon as the map is full."""
    name, has_extra = state.board.grid.name, making.kind.growth.extra_tile
    last: tuple[str, ...] = ()
    while making.left > 0 and (making.board.empty or making.owed or not making.order):
        free, paid = making.cells()
        if not (free or paid):
            break
        cell = choose(making, free, paid)
        if making.left == 1 and cell & free and not has_extra:
            last = (name[cell],)  # nothing hangs on this tile, so it need not be drawn
            break
        making.place(cell)
    at = last
    for cell in making.order[::-1]:
        at = (name[cell], *at)
    make = Make(player, making.terrain, making.price.cubes, at)
    if has_extra and (extras := making.board.extras(making.terrain)):
        make.extra = name[choose(making, extras, 0)]
    if making.erased:
        make.erased = tuple(name[cell] for cell in making.erased)
    if making.cubes > making.price.cubes:
        # The referee charges for the cheapest order of these cells, so play them in that order.
        make.at = check_make(state, make, making.held).order
    return make


def only_move(state: State) -> Decided | None:
    """The move of the player who is due, if they have no choice."""
    round_ = state.round
    if state.due().task is Task.PICK:
        no_choice = len(set(round_.offer)) == 1 or round_.pick_size == len(round_.offer)
        return Pick(round_.picker(), tuple(round_.offer[: round_.pick_size])) if no_choice else None
    action, *others = legal_actions(state)
    if others:
        return None
    if not isinstance(action, Begin):
        return action
    player, widest = state.due().player, []
    making = begin(state, player, action.terrain, action.price)
    if making.erasable():
        return None

    def note_choice(making: PartialMake, free: Cells, paid: Cells) -> Cell:
        widest.append((free | paid).bit_count())
        return first(free | paid)

    make = finish(state, player, making, note_choice)
    return make if max(widest) == 1 else None


def random_draw(state: State, chance: Random) -> Draw:
    pouch = [RESTORE] * state.rules.restore_cubes
    for terrain, count in enumerate(state.next_pouch()):
        pouch += (terrain,) * count
    cubes, wanted, random = [], sum(state.rules.draft), chance.random
    for left in range(len(pouch), 0, -1):
        cubes.append(cube := pouch.pop(floor(random() * left)))
        if cube != RESTORE and not (wanted := wanted - 1):
            break
    return Draw(tuple(cubes))
