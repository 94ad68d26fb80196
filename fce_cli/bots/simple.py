"""What every bot is, and the two that hardly think."""

from abc import ABC, abstractmethod
from random import Random

from fce_cli.game.actions import begin, finish, legal_actions, turn_options
from fce_cli.game.grid import Cell, Cells, nth
from fce_cli.game.moves import Make, Mark, Move, Pass, Pick
from fce_cli.game.partial_make import PartialMake
from fce_cli.game.prices import Price
from fce_cli.game.round import Due, Task
from fce_cli.game.rules import Rules
from fce_cli.game.state import State


class Bot(ABC):
    """The state holds only what lies on the table: the order of the pouch is not in it."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        self.rules = rules
        self.random = chance.random

    @abstractmethod
    def decide(self, state: State, due: Due) -> Move:
        """A legal pick, turn or mark, whichever is due."""

    def any_cell(self, cells: Cells) -> Cell:
        return nth(cells, int(self.random() * cells.bit_count()))


class RandomBot(Bot):
    """Takes any legal action."""

    def decide(self, state: State, due: Due) -> Move:
        task, player = due
        if task is Task.TURN:
            prices, may_pass = turn_options(state, player)
            makes = self.wanted([(kind, row) for kind in prices for row in prices[kind]], may_pass)
            index = int(self.random() * (len(makes) + (may_pass and self.passes_freely)))
            return self._make(state, player, *makes[index]) if index < len(makes) else Pass(player)
        if task is Task.PICK:
            offer, size = state.round.offer[:], state.round.pick_size
            cubes = offer if size == len(offer) else []
            while len(cubes) < size:
                cubes.append(offer.pop(int(self.random() * len(offer))))
            return Pick(player, tuple(cubes))
        marks = legal_actions(state)
        mark = marks[int(self.random() * len(marks))]
        assert isinstance(mark, Mark)
        return mark

    passes_freely = True

    def wanted(self, makes: list[tuple[int, Price]], may_pass: bool) -> list[tuple[int, Price]]:
        return makes

    def _make(self, state: State, player: int, terrain: int, price: Price) -> Make:
        making = begin(state, player, terrain, price)
        erasable = making.kind.sacrifice.erases and making.erasable()
        if erasable and (not state.board.free(terrain) or self.random() < 0.5):
            making.erase(self.any_cell(erasable))
        return finish(state, player, making, self._choose)

    def _choose(self, making: PartialMake, free: Cells, paid: Cells) -> Cell:
        return self.any_cell(free | paid)


class Saver(RandomBot):
    """Beyond the Make that it must take, spends only on those that earn a rank."""

    passes_freely = False

    def wanted(self, makes: list[tuple[int, Price]], may_pass: bool) -> list[tuple[int, Price]]:
        earning = [(terrain, price) for terrain, price in makes if price.ranks]
        return earning if earning or may_pass else makes
