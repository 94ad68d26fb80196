"""What every bot is, and the two that hardly think."""

from abc import ABC, abstractmethod
from random import Random

from fce_cli.game.actions import Begin, affordable, finish, legal_actions
from fce_cli.game.grid import Cell, Cells, nth
from fce_cli.game.moves import Make, Mark, Move, Pass, Pick
from fce_cli.game.partial_make import PartialMake, can_begin
from fce_cli.game.round import PICK, TURN, Due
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
        if task is TURN:
            return self.turn(state, player) or Pass(player)
        if task is PICK:
            offer, size = state.round.offer[:], state.round.pick_size
            cubes = offer if size == len(offer) else []
            while len(cubes) < size:
                cubes.append(offer.pop(int(self.random() * len(offer))))
            return Pick(player, tuple(cubes))
        marks = legal_actions(state)
        mark = marks[int(self.random() * len(marks))]
        assert isinstance(mark, Mark)
        return mark

    def turn(self, state: State, player: int) -> Make | None:
        begins, must = affordable(state, player)
        return self.any_make(state, player, begins, not must) if begins else None

    def any_make(self, state: State, player: int, begins: list[Begin], passes: bool) -> Make | None:
        """A legal one of these, each as likely as a pass if the bot `passes`."""
        board, supply = state.board, state.supply[player]
        while (index := int(self.random() * (len(begins) + passes))) < len(begins):
            terrain, price = begins.pop(index)
            if can_begin(board, terrain, price, supply[terrain]):
                making = PartialMake(board, terrain, price, supply[terrain])
                erasable = making.kind.sacrifice.erases and making.erasable()
                if erasable and (not board.free(terrain) or self.random() < 0.5):
                    making.erase(self.any_cell(erasable))
                return finish(state, player, making, self._choose)
        return None

    def _choose(self, making: PartialMake, free: Cells, paid: Cells) -> Cell:
        cells = free | paid
        return nth(cells, int(self.random() * cells.bit_count()))


class Saver(RandomBot):
    """Beyond the Make that it must take, spends only on those that earn a rank."""

    def turn(self, state: State, player: int) -> Make | None:
        begins, must = affordable(state, player)
        make = self.any_make(state, player, [each for each in begins if each.price.ranks], False)
        return self.any_make(state, player, begins, False) if must and not make else make
