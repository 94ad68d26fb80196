"""The planner's guess at what each terrain will do to the final margin."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from fce_cli.game.grid import Cells
from fce_cli.game.prices import Prices
from fce_cli.game.sources import ENERGY
from fce_cli.game.state import State
from fce_cli.game.values import shape_value, value

_HELD_RANK = 0.8  # a rank still to be bought, against one in hand
_GROWTH_TO_COME = 0.7  # of an even share of the empty cells
_EARLY_DOUBT = 2.0  # the lead in ranks that is only fairly safe on an empty map
_LATE_DOUBT = 0.3
_CELLS_TO_CASH_IN = 8  # with fewer empty, held cubes may never be spent


class _RanksToBuy(dict[int, float]):
    """For each number of cubes, the ranks that they buy, with part credit for the remainder."""

    def __init__(self, prices: Prices) -> None:
        self._prices, self._whole = prices, [0]
        self._rate = max(row.ranks / row.cubes for row in prices)

    def __missing__(self, cubes: int) -> float:
        whole, counted = self._whole, min(cubes, 2000)  # an adjustment can give any number
        for held in range(len(whole), counted + 1):
            options = (
                row.ranks + whole[held - row.cubes] for row in self._prices if row.cubes <= held
            )
            whole.append(max(options, default=0))
        self[cubes] = 0.3 * whole[counted] + 0.7 * self._rate * cubes
        return self[cubes]


_ranks_to_buy = lru_cache(maxsize=32)(_RanksToBuy)


class Prospect(NamedTuple):
    free: Cells
    worth: float  # the terrain's likely final value
    usable: float  # a rank still to be bought, against one in hand
    kept: float  # what a cube is likely to score as a leftover
    buys: _RanksToBuy
    per_rank: bool
    rank_points: int


class Outlook:
    """One player's view of the map. It holds until a tile or a mark changes."""

    def __init__(self, state: State, player: int) -> None:
        rules, empty = state.rules, state.board.empty.bit_count()
        self._state, self._player = state, player
        self._tiles, self._marks = state.board.tiles[:], state.marks[:]
        self._prospects: dict[int, Prospect] = {}
        self._to_come = _GROWTH_TO_COME * empty / len(rules.terrains)
        self._usable = _HELD_RANK * min(1, empty / _CELLS_TO_CASH_IN)
        self._doubt = _LATE_DOUBT**2 + _EARLY_DOUBT**2 * empty / len(rules.grid.cells)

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
        if known := self._prospects.get(terrain):
            return known
        state, tiles = self._state, self._tiles
        kind, free = state.rules.terrains[terrain], state.board.free(terrain)
        worth: float = value(state.rules, tiles, terrain)
        if kind.island_bonus or kind.round_bonus:
            worth += shape_value(state.rules.grid, kind, tiles[terrain])
        if free:
            worth += self._to_come * kind.points
        usable = self._usable if free else self._usable / 4
        marks = self._marks[terrain]
        kept = ENERGY.cube_worth(state, marks) * (1 - usable) if marks else 0
        found = self._prospects[terrain] = Prospect(
            free, worth, usable, kept, _ranks_to_buy(kind.prices), kind.per_rank, kind.rank_points
        )
        return found

    def margin(
        self, prospect: Prospect, ranks: int, mine: int, theirs: int, grown: int = 0
    ) -> float:
        """What a terrain adds to the margin, given a lead in ranks and both players' cubes."""
        _, worth, usable, kept, buys, per_rank, rank_points = prospect
        lead = ranks + usable * (buys[mine] - buys[theirs])
        grip = lead if per_rank else lead / sqrt(lead * lead + self._doubt)
        return (worth + grown) * grip + lead * rank_points + kept * (mine - theirs)
