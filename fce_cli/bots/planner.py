"""The bot that plays for the score."""

from itertools import groupby
from math import inf
from operator import attrgetter

from fce_cli.bots.outlook import Outlook
from fce_cli.bots.placing import Placer
from fce_cli.bots.simple import Bot
from fce_cli.game.actions import begin, finish, legal_actions, turn_options
from fce_cli.game.grid import Cells
from fce_cli.game.moves import Make, Mark, Move, Pass, Pick
from fce_cli.game.round import Due, Task
from fce_cli.game.sources import ENERGY
from fce_cli.game.state import State

_WHIM = 0.01  # breaks ties, so that no terrain is favoured for its place in the list


class Planner(Bot):
    """Looks one action ahead, counting the ranks that held cubes can still buy."""

    _outlook: Outlook | None = None
    _passed_on: Outlook | None = None

    def decide(self, state: State, due: Due) -> Move:
        task, player = due.task, due.player
        if task is Task.MARK:
            return self._mark(state)
        if task is Task.PICK and (forced := state.last_pick()):
            return forced
        if not (self._outlook and self._outlook.holds(state, player)):
            self._outlook = Outlook(state, player)
        if task is Task.PICK:
            return self._pick(state, player, self._outlook)
        if self._passed_on is self._outlook and not state.bound(player):
            return Pass(player)  # nothing has happened since it last thought this over
        make = self._best_make(state, player, self._outlook)
        self._passed_on = None if make else self._outlook
        return make or Pass(player)

    def _pick(self, state: State, player: int, outlook: Outlook) -> Pick:
        """Each cube is worth the gap between having it and leaving it to the rival."""
        offer, mine, theirs = (
            state.round.offer[:],
            state.supply[player][:],
            state.supply[1 - player],
        )

        def gain(cube: int) -> float:
            prospect, held, rival = outlook.prospect(cube), mine[cube], theirs[cube]
            ranks = state.dominion[player][cube] - state.dominion[1 - player][cube]
            taken = outlook.margin(prospect, ranks, held + 1, rival)
            return taken - outlook.margin(prospect, ranks, held, rival + 1) + _WHIM * self.random()

        gains = {cube: gain(cube) for cube in dict.fromkeys(offer)}
        cubes: list[int] = []
        for _ in range(state.round.pick_size):
            if cubes and cubes[-1] in offer:
                gains[cubes[-1]] = gain(cubes[-1])
            cube = max(offer, key=gains.__getitem__)
            offer.remove(cube)
            mine[cube] += 1
            cubes.append(cube)
        return Pick(player, tuple(cubes))

    def _best_make(self, state: State, player: int, outlook: Outlook) -> Make | None:
        """The Make that gains the most. Only a bound turn takes one that loses."""
        rules, board = self.rules, state.board
        begins, may_pass = turn_options(state, player)
        best, most = None, 0.0 if may_pass else -inf
        for terrain, legal in groupby(begins, attrgetter("terrain")):
            held = state.supply[player][terrain]
            prospect, rival = outlook.prospect(terrain), state.supply[1 - player][terrain]
            free, points = prospect.free, rules.terrains[terrain].points
            ranks = state.dominion[player][terrain] - state.dominion[1 - player][terrain]
            now = outlook.margin(prospect, ranks, held, rival) - _WHIM * self.random()
            if free & ~board.empty:
                now -= self._overwriting(state, outlook, free)
            for price in map(attrgetter("price"), legal):
                cubes, tiles, earned = price.cubes, price.tiles, price.ranks
                gain = (
                    outlook.margin(prospect, ranks + earned, held - cubes, rival, tiles * points)
                    - now
                )
                bonus = rules.bonus_cell_points if state.open_bonus else 0
                if (
                    bonus
                    and gain + bonus > most
                    and self._reaches_bonus(state, terrain, tiles, free)
                ):
                    gain += bonus
                if gain > most:
                    best, most = (terrain, price, free, ranks + earned), gain
        if best is None:
            return None

        terrain, price, free, ranks = best
        making = begin(state, player, terrain, price)
        worth_it = making.kind.sacrifice.erases and (
            not free or board.paid(terrain) & state.open_bonus
        )
        if worth_it and (erasable := making.erasable()):
            making.erase(self.any_cell(erasable))
        placer = Placer(state, outlook, outlook.grip(terrain, ranks), price.tiles, self.any_cell)
        return finish(state, player, making, placer.choose)

    def _reaches_bonus(self, state: State, terrain: int, tiles: int, free: Cells) -> bool:
        board, kind, reach = state.board, self.rules.terrains[terrain], free
        growth = kind.growth
        if growth.for_sacrifice and tiles > kind.sacrifice.tiles:
            reach |= board.paid(terrain)
        elif tiles > 1:
            reach |= board.grid.around(free & board.empty)
        if growth.extra_tile:
            reach |= board.extras(terrain)
        return bool(reach & state.open_bonus)

    def _overwriting(self, state: State, outlook: Outlook, free: Cells) -> float:
        """What the best tile to replace for free is worth. It is a loss if there is no choice."""
        stakes = [
            -outlook.stake(other) * self.rules.terrains[other].points
            for other, tiles in enumerate(state.board.tiles)
            if tiles & free
        ]
        return max(*stakes, 0) if free & state.board.empty else max(stakes)

    def _mark(self, state: State) -> Mark:
        def gain(mark: Mark) -> float:
            player, marks = mark.player, state.marks[mark.terrain]
            before, after = (ENERGY.of(state, mark.terrain, n) for n in (marks, marks + 1))
            points = after[player] - before[player] - (after[1 - player] - before[1 - player])
            return points + _WHIM * self.random()

        return max((mark for mark in legal_actions(state) if isinstance(mark, Mark)), key=gain)
