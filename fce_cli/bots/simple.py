"""What every bot is, and the two that hardly think."""

from abc import ABC, abstractmethod
from random import Random

from fce_cli.game.board import Board
from fce_cli.game.grid import Cell, Cells, nth
from fce_cli.game.making import build_make, can_sacrifice, erasable
from fce_cli.game.moves import Make, Mark, Move, Pass, Pick
from fce_cli.game.rounds import Due, Task
from fce_cli.game.rules import Price, Rules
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
            return self.turn(state, player)
        if task is Task.PICK:
            offer, random = state.round.offer[:], self.random
            cubes = [offer.pop(int(random() * len(offer))) for _ in range(state.pick_size())]
            return Pick(player, tuple(cubes))
        return Mark(player, int(self.random() * len(self.rules.terrains)))

    def turn(self, state: State, player: int) -> Move:
        may_pass = state.round.turns[player] > 0
        return self.any_make(state, player, self.rules.prices, may_pass) or Pass(player)

    def any_make(
        self, state: State, player: int, prices: tuple[Price, ...], may_pass: bool
    ) -> Make | None:
        """A legal Make at one of these prices, each as likely as a pass if that is allowed."""
        board, supply = state.board, state.supply[player]
        options = [
            (terrain, price)
            for terrain, held in enumerate(supply)
            if held
            for price in prices
            if price.cubes <= held
        ]
        while (index := int(self.random() * (len(options) + may_pass))) < len(options):
            terrain, price = options.pop(index)
            held, free, erase = supply[terrain], board.free(terrain), 0
            if not (free or can_sacrifice(board, terrain, price, held)):
                continue
            erases = self.rules.sacrifice == "map" and self.rules.terrains[terrain].growth.sacrifice
            if erases and (not free or self.random() < 0.5):
                erase = self.any_cell(erasable(board, terrain, price))
            return build_make(board, player, terrain, price, held, self._choose, erase)
        return None

    def _choose(self, board: Board, terrain: int, free: Cells, paid: Cells) -> Cell:
        return self.any_cell(free | paid)


class Saver(RandomBot):
    """Beyond the Make that it must take, spends only on those that earn a rank."""

    def turn(self, state: State, player: int) -> Move:
        prices = self.rules.prices
        make = self.any_make(state, player, tuple(row for row in prices if row.ranks), False)
        if not make and not state.round.turns[player]:
            make = self.any_make(state, player, prices, False)
        return make or Pass(player)
