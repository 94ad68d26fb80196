"""The planner's guess at what each terrain will do to the final margin."""

from functools import lru_cache
from math import sqrt

from fce_cli.game.rules import Rules
from fce_cli.game.scoring import cube_worth, shape_value, value
from fce_cli.game.state import State

# These were tuned by playing the planner against itself.
_HELD_RANK = 0.8  # a rank still to be bought, against one in hand
_GROWTH_TO_COME = 0.7  # of an even share of the empty cells
_EARLY_DOUBT = 2.0  # the lead in ranks that is only fairly safe on an empty map
_LATE_DOUBT = 0.3
_CELLS_TO_CASH_IN = 8  # with fewer empty, held cubes may never be spent
_MOST_HELD = 40


@lru_cache(maxsize=8)
def _ranks_to_buy(rules: Rules) -> list[float]:
    """For each number of cubes, the ranks that they buy, with part credit for the remainder."""
    whole = [0] * (_MOST_HELD + 1)
    for held in range(1, _MOST_HELD + 1):
        options = (row.ranks + whole[held - row.cubes] for row in rules.prices if row.cubes <= held)
        whole[held] = max(options, default=0)
    rate = max(row.ranks / row.cubes for row in rules.prices)
    return [0.3 * ranks + 0.7 * rate * held for held, ranks in enumerate(whole)]


class Outlook:
    """One player's view of one position."""

    __slots__ = ("_buys", "_doubt", "_per_rank", "_state", "_to_come", "_usable", "player")

    def __init__(self, state: State, player: int) -> None:
        rules, empty = state.rules, state.board.empty.bit_count()
        self._state, self.player = state, player
        self._buys = _ranks_to_buy(rules)
        self._per_rank = rules.scoring.dominion == "per-rank"
        self._to_come = _GROWTH_TO_COME * empty / len(rules.terrains)
        self._usable = _HELD_RANK * min(1, empty / _CELLS_TO_CASH_IN)
        self._doubt = _LATE_DOUBT**2 + _EARLY_DOUBT**2 * empty / len(rules.grid.cells)

    def grip(self, lead: float) -> float:
        """How much of a terrain's value a lead in ranks brings: from -1 to 1 under majority."""
        return lead if self._per_rank else lead / sqrt(lead * lead + self._doubt)

    def stake(self, terrain: int) -> float:
        """What one more point of the terrain's value does to the margin."""
        dominion = self._state.dominion
        return self.grip(dominion[self.player][terrain] - dominion[1 - self.player][terrain])

    def prospect(self, terrain: int, has_room: bool) -> tuple[float, float, int]:
        """The terrain's likely final value, the worth of a rank to buy, and of a cube kept."""
        state = self._state
        rules, tiles = state.rules, state.board.tiles
        kind = rules.terrains[terrain]
        worth: float = value(rules, tiles, terrain)
        if kind.island_bonus or kind.round_bonus:
            worth += shape_value(rules.grid, kind, tiles[terrain])
        kept = cube_worth(state, terrain) if state.marks[terrain] else 0
        if has_room:
            return worth + self._to_come * kind.points, self._usable, kept
        return worth, self._usable / 4, kept

    def margin(
        self,
        prospect: tuple[float, float, int],
        ranks: int,
        mine: int,
        theirs: int,
        grown: float = 0,
    ) -> float:
        """What a terrain adds to the margin, given a lead in ranks and both players' cubes."""
        worth, usable, kept = prospect
        buys = self._buys
        lead = ranks + usable * (buys[min(mine, _MOST_HELD)] - buys[min(theirs, _MOST_HELD)])
        points = (worth + grown) * self.grip(lead) + lead * self._state.rules.scoring.rank
        return points + kept * (mine - theirs) * (1 - usable)
