"""The planner's guess at what each terrain will do to the final margin."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from fce_cli.bots.players.weights import CELLS_IN_ROUND, Weights
from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import Cells
from fce_cli.game.rules.prices import Prices
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import ENERGY
from fce_cli.game.scoring.values import holder, shape_value, value

_CELLS_FOR_RANK = 12  # about how much of the map fills while a leader gains one
_TO_HOLDER_ALONE = 0.6  # of the value, when a runner-up gets half


def cells_to_come(state: State) -> float:
    """How much of the game is left."""
    rules, cells = state.rules, float(state.board.empty.bit_count())
    if state.waiting:
        return 0
    if rules.last_round:
        rounds = max(0, rules.last_round - state.round.number)
        cells = min(cells, CELLS_IN_ROUND * rounds)
    for terrain, ranks in rules.ending_ranks:
        cells = min(cells, _CELLS_FOR_RANK * max(0, ranks - max(state.ranks(terrain))))
    return cells


class _RanksToBuy(dict[int, float]):
    """For each number of cubes, the ranks that they buy, with part credit for the remainder."""

    def __init__(self, prices: Prices, whole_share: float) -> None:
        self._prices, self._whole, self._share = prices, [0], whole_share
        self._rate = max(row.ranks / row.cubes for row in prices)

    def __missing__(self, cubes: int) -> float:
        whole, counted = self._whole, min(cubes, 2000)  # an adjustment can give any number
        for held in range(len(whole), counted + 1):
            options = (
                row.ranks + whole[held - row.cubes] for row in self._prices if row.cubes <= held
            )
            whole.append(max(options, default=0))
        self[cubes] = self._share * whole[counted] + (1 - self._share) * self._rate * cubes
        return self[cubes]


@lru_cache(maxsize=8)
def _ranks_to_buy(rules: Rules, whole_share: float) -> list[_RanksToBuy]:
    return [_RanksToBuy(kind.prices, whole_share) for kind in rules.terrains]


@dataclass(slots=True)
class Prospect:
    free: Cells
    worth: float  # the terrain's likely final value
    usable: float  # a rank still to be bought, against one in hand
    kept: float  # what a cube is likely to score as a leftover
    buys: _RanksToBuy
    per_rank: bool
    rank_points: int
    edge: float  # for whoever a tie would favour
    doubt: float

    def margin(self, ranks: int, mine: int, theirs: int, grown: float = 0) -> float:
        """What the terrain adds to the margin, given a lead in ranks and both players' cubes."""
        lead = ranks + self.usable * (self.buys[mine] - self.buys[theirs])
        ahead = lead + self.edge
        grip = lead if self.per_rank else ahead / sqrt(ahead * ahead + self.doubt)
        return (self.worth + grown) * grip + lead * self.rank_points + self.kept * (mine - theirs)


class Outlook:
    """One player's view of the map. It holds until a tile or a mark changes."""

    def __init__(self, state: State, player: int, weights: Weights) -> None:
        rules, left = state.rules, cells_to_come(state)
        self._state, self._player, self.weights = state, player, weights
        self._tiles, self._marks = state.board.tiles[:], state.marks[:]
        self._prospects: list[Prospect | None] = [None] * len(self._tiles)
        self._buys = _ranks_to_buy(rules, weights.whole_ranks)
        self.left, self.early = left, left / len(rules.grid.cells)
        self._to_come = weights.growth * left / len(rules.terrains)
        self._usable = weights.held_rank * min(1, left / weights.cash_in)
        self._doubt = weights.late_doubt**2 + weights.early_doubt**2 * self.early
        self._cube = weights.cube + weights.early_cube * self.early
        mark_to_come = weights.mark_to_come + weights.early_mark_to_come * self.early
        self._unmarked = mark_to_come and mark_to_come * ENERGY.cube_worth(state, 1)

    def holds(self, state: State, player: int) -> bool:
        same_view = state is self._state and player == self._player
        return same_view and state.board.tiles == self._tiles and state.marks == self._marks

    def grip(self, terrain: int, lead: float) -> float:
        """How much of a terrain's value a lead in ranks brings: from -1 to 1 under majority."""
        per_rank = self._state.rules.terrains[terrain].per_rank
        return lead if per_rank else lead / sqrt(lead * lead + self._doubt)

    def stake(self, terrain: int) -> float:
        """What one more point of the terrain's value does to the margin."""
        dominion = self._state.dominion
        lead = dominion[self._player][terrain] - dominion[1 - self._player][terrain]
        return self.grip(terrain, lead)

    def prospect(self, terrain: int) -> Prospect:
        if known := self._prospects[terrain]:
            return known
        state, tiles, weights = self._state, self._tiles, self.weights
        kind, free = state.rules.terrains[terrain], state.board.free(terrain)
        worth: float = value(state.rules, tiles, terrain)
        if kind.island_bonus or kind.round_bonus:
            worth += shape_value(state.rules.grid, kind, tiles[terrain])
        if free:
            worth += self._to_come * kind.points
        usable = self._usable if free else self._usable * weights.walled_in
        kept = self._cube
        if marks := self._marks[terrain]:
            kept += ENERGY.cube_worth(state, marks) * (1 - usable * weights.spent)
            if state.rules.energy_from_value:
                worth *= 1 + ENERGY.times(state, marks)
        elif kind.markable:
            kept += self._unmarked
        if kind.runner_up_scores and not kind.per_rank:
            worth *= _TO_HOLDER_ALONE
        edge = 0.0
        if kind.tie.remembers and (player := holder(state, terrain)) is not None:
            edge = 0.5 if player == self._player else -0.5
        buys, per_rank, points = self._buys[terrain], kind.per_rank, kind.rank_points
        found = Prospect(free, worth, usable, kept, buys, per_rank, points, edge, self._doubt)
        self._prospects[terrain] = found
        return found

    def whole_margin(self) -> float:
        """What all the terrains add."""
        state, player, total = self._state, self._player, 0.0
        for terrain, mine in enumerate(state.supply[player]):
            ranks = state.dominion[player][terrain] - state.dominion[1 - player][terrain]
            theirs = state.supply[1 - player][terrain]
            total += self.prospect(terrain).margin(ranks, mine, theirs)
        return total
