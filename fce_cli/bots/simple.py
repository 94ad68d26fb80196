"""What every bot is, and the two that hardly think."""

from abc import ABC, abstractmethod
from functools import lru_cache
from math import floor
from random import Random

from fce_cli.game.board import Board
from fce_cli.game.grid import Cell, Cells, nth
from fce_cli.game.making import build_make, can_sacrifice, erasable
from fce_cli.game.moves import Make, Mark, Move, Pass, Pick
from fce_cli.game.rounds import Due, Task
from fce_cli.game.rules import Price, Rules
from fce_cli.game.state import State

# For each terrain and each number of its cubes, the Makes that they can pay for.
Menu = list[list[list[tuple[int, Price]]]]


@lru_cache(maxsize=8)
def _menu(rules: Rules, fewest_ranks: int) -> Menu:
    prices = [price for price in rules.prices if price.ranks >= fewest_ranks]
    return [
        [[(terrain, row) for row in prices if row.cubes <= held] for held in range(kind.cubes + 1)]
        for terrain, kind in enumerate(rules.terrains)
    ]


class Bot(ABC):
    """The state holds only what lies on the table: the order of the pouch is not in it."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        self.rules = rules
        self.random = chance.random

    @abstractmethod
    def decide(self, state: State, due: Due) -> Move:
        """A legal pick, turn or mark, whichever is due."""

    def any_cell(self, cells: Cells) -> Cell:
        return nth(cells, floor(self.random() * cells.bit_count()))


class RandomBot(Bot):
    """Takes any legal action."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        super().__init__(rules, chance)
        self.menu = _menu(rules, 0)

    def decide(self, state: State, due: Due) -> Move:
        task, player = due
        if task is Task.TURN:
            return self.turn(state, player) or Pass(player)
        if task is Task.PICK:
            offer, size = state.round.offer[:], state.round.pick_size
            cubes = offer if size == len(offer) else []
            while len(cubes) < size:
                cubes.append(offer.pop(floor(self.random() * len(offer))))
            return Pick(player, tuple(cubes))
        return Mark(player, floor(self.random() * len(self.rules.terrains)))

    def turn(self, state: State, player: int) -> Make | None:
        return self.any_make(state, player, self.menu, state.round.turns[player] > 0)

    def any_make(self, state: State, player: int, menu: Menu, may_pass: bool) -> Make | None:
        """A legal Make from the menu, each as likely as a pass if that is allowed."""
        board, supply = state.board, state.supply[player]
        options: list[tuple[int, Price]] = []
        for terrain, held in enumerate(supply):
            options += menu[terrain][held]
        while (index := floor(self.random() * (len(options) + may_pass))) < len(options):
            terrain, price = options.pop(index)
            held, free, erase = supply[terrain], board.free(terrain), 0
            if not (free or can_sacrifice(board, terrain, price, held)):
                continue
            erases = self.rules.sacrifice == "map" and self.rules.terrains[terrain].growth.sacrifice
            if erases and (not free or self.random() < 0.5):
                erase = self.any_cell(erasable(board, terrain, price))
            return build_make(board, player, terrain, price, held, free, self._choose, erase)
        return None

    def _choose(self, board: Board, terrain: int, free: Cells, paid: Cells) -> Cell:
        return self.any_cell(free | paid)


class Saver(RandomBot):
    """Beyond the Make that it must take, spends only on those that earn a rank."""

    def turn(self, state: State, player: int) -> Make | None:
        make = self.any_make(state, player, _menu(self.rules, 1), False)
        if not make and not state.round.turns[player]:
            make = self.any_make(state, player, self.menu, False)
        return make
