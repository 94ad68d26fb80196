"""The planner's guess at what each terrain will do to the final margin."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from fce_cli.game.grid import Cells
from fce_cli.game.rules import Rules
from fce_cli.game.scoring import cube_worth, shape_value, value
from fce_cli.game.state import State

_HELD_RANK = 0.8  # a rank still to be bought, against one in hand
_GROWTH_TO_COME = 0.7  # of an even share of the empty cells
_EARLY_DOUBT = 2.0  # the lead in ranks that is only fairly safe on an empty map
_LATE_DOUBT = 0.3
_CELLS_TO_CASH_IN = 8  # with fewer empty, held cubes may never be spent


@lru_cache(maxsize=8)
def _ranks_to_buy(rules: Rules) -> list[float]:
    """For each number of cubes, the ranks that they buy, with part credit for the remainder."""
    whole = [0] * (max(terrain.cubes for terrain in rules.terrains) + 2)
    for held in range(1, len(whole)):
        options = (row.ranks + whole[held - row.cubes] for row in rules.prices if row.cubes <= held)
        whole[held] = max(options, default=0)
    rate = max(row.ranks / row.cubes for row in rules.prices)
    return [0.3 * ranks + 0.7 * rate * held for held, ranks in enumerate(whole)]


class Prospect(NamedTuple):
    free: Cells
    worth: float  # the terrain's likely final value
    usable: float  # a rank still to be bought, against one in hand
    kept: float  # what a cube is likely to score as a leftover


class Outlook:
    """One player's view of the map. It holds until a tile or a mark changes."""

    def __init__(self, state: State, player: int) -> None:
        rules, empty = state.rules, state.board.empty.bit_count()
        self._state, self._player = state, player
        self._tiles, self._marks = state.board.tiles[:], state.marks[:]
        self._prospects: dict[int, Prospect] = {}
        self._buys = _ranks_to_buy(rules)
        self._per_rank, self._rank = rules.scoring.dominion == "per-rank", rules.scoring.rank
        self._to_come = _GROWTH_TO_COME * empty / len(rules.terrains)
        self._usable = _HELD_RANK * min(1, empty / _CELLS_TO_CASH_IN)
        self._doubt = _LATE_DOUBT**2 + _EARLY_DOUBT**2 * empty / len(rules.grid.cells)

    def holds(self, state: State, player: int) -> bool:
        same_view = state is self._state and player == self._player
        return same_view and state.board.tiles == self._tiles and state.marks == self._marks

    def grip(self, lead: float) -> float:
        """How much of a terrain's value a lead in ranks brings: from -1 to 1 under majority."""
        return lead if self._per_rank else lead / sqrt(lead * lead + self._doubt)

    def stake(self, terrain: int) -> float:
        """What one more point of the terrain's value does to the margin."""
        dominion = self._state.dominion
        return self.grip(dominion[self._player][terrain] - dominion[1 - self._player][terrain])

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
        kept = cube_worth(state, terrain) * (1 - usable) if self._marks[terrain] else 0
        found = self._prospects[terrain] = Prospect(free, worth, usable, kept)
        return found

    def margin(
        self, prospect: Prospect, ranks: int, mine: int, theirs: int, grown: int = 0
    ) -> float:
        """What a terrain adds to the margin, given a lead in ranks and both players' cubes."""
        _, worth, usable, kept = prospect
        lead = ranks + usable * (self._buys[mine] - self._buys[theirs])
        return (worth + grown) * self.grip(lead) + lead * self._rank + kept * (mine - theirs)
