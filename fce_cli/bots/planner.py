"""The bot that plays for the score."""

from math import inf

from fce_cli.bots.outlook import Outlook
from fce_cli.bots.placing import Placer
from fce_cli.bots.simple import Bot
from fce_cli.game.grid import Cells
from fce_cli.game.making import build_make, can_sacrifice, erasable
from fce_cli.game.moves import Make, Mark, Move, Pass, Pick
from fce_cli.game.rounds import Due, Task
from fce_cli.game.state import State

_WHIM = 0.01  # breaks ties, so that no terrain is favoured for its place in the list


class Planner(Bot):
    """Looks one action ahead, counting the ranks that held cubes can still buy."""

    _outlook: Outlook | None = None
    _passed_on: Outlook | None = None

    def decide(self, state: State, due: Due) -> Move:
        task, player = due
        if task is Task.MARK:
            return self._mark(state, player)
        if task is Task.PICK and (forced := state.last_pick()):
            return forced
        if not (self._outlook and self._outlook.holds(state, player)):
            self._outlook = Outlook(state, player)
        if task is Task.PICK:
            return self._pick(state, player, self._outlook)
        if self._passed_on is self._outlook and state.round.turns[player]:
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
        """The Make that gains the most. Only a first turn takes one that loses."""
        rules, board, cheapest = self.rules, state.board, self.rules.prices[0].cubes
        best, most = None, 0.0 if state.round.turns[player] else -inf
        for terrain, held in enumerate(state.supply[player]):
            if held < cheapest:
                continue
            prospect, rival = outlook.prospect(terrain), state.supply[1 - player][terrain]
            free, points = prospect.free, rules.terrains[terrain].points
            ranks = state.dominion[player][terrain] - state.dominion[1 - player][terrain]
            now = outlook.margin(prospect, ranks, held, rival) - _WHIM * self.random()
            if free & ~board.empty:
                now -= self._overwriting(state, outlook, free)
            for price in rules.prices:
                cubes, tiles, earned = price
                if cubes > held:
                    break
                if not (free or can_sacrifice(board, terrain, price, held)):
                    continue
                gain = (
                    outlook.margin(prospect, ranks + earned, held - cubes, rival, tiles * points)
                    - now
                )
                bonus = rules.scoring.bonus_cell if state.open_bonus else 0
                if (
                    bonus
                    and gain + bonus > most
                    and self._reaches_bonus(state, terrain, tiles, free)
                ):
                    gain += bonus
                if gain > most:
                    best, most = (terrain, price, held, free, ranks + earned), gain
        if best is None:
            return None

        terrain, price, held, free, ranks = best
        erase = 0
        if rules.sacrifice == "map" and (not free or board.paid(terrain) & state.open_bonus):
            erase = self.any_cell(erasable(board, terrain, price))
        placer = Placer(state, outlook, outlook.grip(ranks), price.tiles, self.any_cell)
        return build_make(board, player, terrain, price, held, free, placer.choose, erase)

    def _reaches_bonus(self, state: State, terrain: int, tiles: int, free: Cells) -> bool:
        board, growth, reach = state.board, self.rules.terrains[terrain].growth, free
        if growth.sacrifice and (tiles > 1 or self.rules.sacrifice != "unplaced"):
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

    def _mark(self, state: State, player: int) -> Mark:
        scoring, mine, theirs = self.rules.scoring, state.supply[player], state.supply[1 - player]

        def gain(terrain: int) -> float:
            counts = scoring.marks == "each" or not state.marks[terrain]
            points = counts * scoring.energy_cube * (mine[terrain] - theirs[terrain])
            return points + _WHIM * self.random()

        return Mark(player, max(range(len(mine)), key=gain))
