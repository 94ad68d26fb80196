"""What every bot is, and the two that hardly think."""

from abc import ABC, abstractmethod
from math import floor
from random import Random

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Move, deeds_in
from fce_cli.game.play.actions import Begin, affordable, deeds_offered, finish, legal_actions
from fce_cli.game.play.round import PICK, TURN, Due
from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import Cell, Cells, nth
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import MOST_SEATS
from fce_cli.game.table.moves import Make, Mark, Pass, Pick
from fce_cli.game.table.partial_make import PartialMake, can_begin

_PASSES = [Pass(seat) for seat in range(MOST_SEATS)]


class Bot(ABC):
    """The state holds only what lies on the table: the order of the pouch is not in it."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        self.rules = rules
        self.random = chance.random
        self.deeds = deeds_in(rules)

    @abstractmethod
    def decide(self, state: State, due: Due) -> Move:
        """A legal pick, turn or mark, whichever is due."""

    def any_cell(self, cells: Cells) -> Cell:
        return nth(cells, floor(self.random() * cells.bit_count()))


class RandomBot(Bot):
    """Takes any legal action."""

    def decide(self, state: State, due: Due) -> Move:
        task, player = due.task, due.player
        if task is TURN:
            begins, must = affordable(state, player)
            if self.deeds and (deed := self.deed(state, player, len(begins))):
                return deed
            return (begins and self.turn(state, player, begins, must)) or _PASSES[player]
        if task is PICK:
            offer, size = state.round.offer[:], state.round.pick_size
            cubes, left = [], len(offer)
            if size == left:
                return Pick(player, tuple(offer))
            for count in range(left, left - size, -1):
                cubes.append(offer.pop(floor(self.random() * count)))
            return Pick(player, tuple(cubes))
        marks = legal_actions(state)
        mark = marks[floor(self.random() * len(marks))]
        assert isinstance(mark, Mark)
        return mark

    def deed(self, state: State, player: int, makes: int) -> Deed | None:
        """All of them together are as likely as one Make."""
        if self.random() * (makes + 2) >= 1 or state.bound(player):
            return None
        offered = list(deeds_offered(state, player))
        return offered[floor(self.random() * len(offered))] if offered else None

    def turn(self, state: State, player: int, begins: list[Begin], must: bool) -> Make | None:
        """A legal one of these, each as likely as a pass unless the bot `must`."""
        board, supply, passes = state.board, state.supply[player], not must
        while (index := floor(self.random() * (len(begins) + passes))) < len(begins):
            chosen = begins.pop(index)
            terrain, price = chosen.terrain, chosen.price
            if board.free(terrain) or can_begin(board, terrain, price, supply[terrain]):
                making = PartialMake(board, terrain, price, supply[terrain])
                erasable = making.kind.sacrifice.erases and making.erasable()
                if erasable and (not board.free(terrain) or self.random() < 0.5):
                    making.erase(self.any_cell(erasable))
                return finish(state, player, making, self._choose)
        return None

    def _choose(self, making: PartialMake, free: Cells, paid: Cells) -> Cell:
        cells = free | paid
        return nth(cells, floor(self.random() * cells.bit_count()))


class Saver(RandomBot):
    """Beyond the Make that it must take, spends only on what earns a rank."""

    def deed(self, state: State, player: int, makes: int) -> Deed | None:
        if deed := super().deed(state, player, 0):
            after = state.copy()
            after.apply(deed)
            if sum(after.dominion[player]) > sum(state.dominion[player]):
                return deed
        return None

    def turn(self, state: State, player: int, begins: list[Begin], must: bool) -> Make | None:
        make = super().turn(state, player, [each for each in begins if each.price.ranks], True)
        return super().turn(state, player, begins, True) if must and not make else make
