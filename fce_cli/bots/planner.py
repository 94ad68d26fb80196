"""The bot that plays for the score."""

from math import inf

from fce_cli.bots.outlook import Outlook
from fce_cli.bots.placing import Placer
from fce_cli.bots.simple import Bot
from fce_cli.game.grid import Cells
from fce_cli.game.making import build_make, can_sacrifice, erasable
from fce_cli.game.moves import Mark, Move, Pass, Pick
from fce_cli.game.rounds import Due, Task
from fce_cli.game.rules import Price
from fce_cli.game.state import State

_WHIM = 0.01  # breaks ties, so that no terrain is favoured for its place in the list


class Planner(Bot):
    """Looks one action ahead, counting the ranks that held cubes can still buy."""

    def decide(self, state: State, due: Due) -> Move:
        task, player = due
        if task is Task.TURN:
            return self._turn(state, player)
        if task is Task.PICK:
            return state.last_pick() or self._pick(state, player)
        return self._mark(state, player)

    def _pick(self, state: State, player: int) -> Pick:
        """Each cube is worth the gap between having it and leaving it to the rival."""
        outlook, offer = Outlook(state, player), state.round.offer[:]
        mine, theirs = state.supply[player][:], state.supply[1 - player]
        prospects = {
            cube: outlook.prospect(cube, bool(state.board.free(cube))) for cube in set(offer)
        }

        def gain(cube: int) -> float:
            prospect, held, rival = prospects[cube], mine[cube], theirs[cube]
            ranks = state.dominion[player][cube] - state.dominion[1 - player][cube]
            taken = outlook.margin(prospect, ranks, held + 1, rival)
            return taken - outlook.margin(prospect, ranks, held, rival + 1) + _WHIM * self.random()

        gains = {cube: gain(cube) for cube in prospects}
        cubes: list[int] = []
        for _ in range(state.pick_size()):
            if cubes and cubes[-1] in offer:
                gains[cubes[-1]] = gain(cubes[-1])
            cube = max(offer, key=gains.__getitem__)
            offer.remove(cube)
            mine[cube] += 1
            cubes.append(cube)
        return Pick(player, tuple(cubes))

    def _turn(self, state: State, player: int) -> Move:
        rules, board, outlook = self.rules, state.board, Outlook(state, player)
        best, most = None, 0.0 if state.round.turns[player] else -inf
        for terrain, held in enumerate(state.supply[player]):
            if held < rules.prices[0].cubes:
                continue
            free, points = board.free(terrain), rules.terrains[terrain].points
            prospect, rival = (
                outlook.prospect(terrain, bool(free)),
                state.supply[1 - player][terrain],
            )
            ranks = state.dominion[player][terrain] - state.dominion[1 - player][terrain]
            now = outlook.margin(prospect, ranks, held, rival) - _WHIM * self.random()
            for price in rules.prices:
                if price.cubes > held:
                    break
                if not (free or can_sacrifice(board, terrain, price, held)):
                    continue
                left, grown = held - price.cubes, price.tiles * points
                gain = outlook.margin(prospect, ranks + price.ranks, left, rival, grown) - now
                gain += self._windfall(state, outlook, terrain, price, free)
                if gain > most:
                    best, most = (terrain, price, held, free, ranks + price.ranks), gain
        if best is None:
            return Pass(player)

        terrain, price, held, free, ranks = best
        erase = 0
        if rules.sacrifice == "map" and (not free or board.paid(terrain) & state.open_bonus):
            erase = self.any_cell(erasable(board, terrain, price))
        placer = Placer(state, outlook, outlook.grip(ranks), price.tiles, self.any_cell)
        return build_make(board, player, terrain, price, held, placer.choose, erase)

    def _windfall(
        self, state: State, outlook: Outlook, terrain: int, price: Price, free: Cells
    ) -> float:
        """What a Make can gain beyond its own terrain: a bonus cell, or a rival's tile."""
        rules, board, reach = self.rules, state.board, free
        growth, gain = rules.terrains[terrain].growth, 0.0
        if state.open_bonus:
            if growth.sacrifice and (price.tiles > 1 or rules.sacrifice != "unplaced"):
                reach |= board.paid(terrain)
            elif price.tiles > 1:
                reach |= board.grid.around(free & board.empty)
            if growth.extra_tile:
                reach |= board.extras(terrain)
            if reach & state.open_bonus:
                gain = rules.scoring.bonus_cell
        if free & ~board.empty:
            stakes = [
                -outlook.stake(other) * rules.terrains[other].points
                for other, tiles in enumerate(board.tiles)
                if tiles & free
            ]
            gain += max(*stakes, 0) if free & board.empty else max(stakes)
        return gain

    def _mark(self, state: State, player: int) -> Mark:
        scoring, mine, theirs = self.rules.scoring, state.supply[player], state.supply[1 - player]

        def gain(terrain: int) -> float:
            counts = scoring.marks == "each" or not state.marks[terrain]
            points = counts * scoring.energy_cube * (mine[terrain] - theirs[terrain])
            return points + _WHIM * self.random()

        return Mark(player, max(range(len(mine)), key=gain))
