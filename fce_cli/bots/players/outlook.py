"""The planner's guess at what each terrain will do to the final margin."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from fce_cli.bots.players.line_outlook import LineOutlook, OwnPoints
from fce_cli.bots.players.scale import cells_to_come, scale_of
from fce_cli.bots.players.weights import Weights
from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import Cells, each
from fce_cli.game.rules.prices import Prices
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.terrain import Payout
from fce_cli.game.scoring.sources import ENERGY
from fce_cli.game.scoring.values import shape_value, value

_TO_HOLDER_ALONE = 0.6  # of the value, when a runner-up gets half
_CELLS_TRIED = 8
_TO_HOLDER = Payout.TO_HOLDER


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


_ranks_to_buy = lru_cache(maxsize=256)(_RanksToBuy)


@dataclass(slots=True)
class Prospect:
    rival: int  # who is best placed in it, of the others
    lead: int  # in ranks, over that rival
    free: Cells
    held: float  # what its holder is likely to gain in the end
    by_rank: float  # what each rank of a lead is
    held_by_tile: float  # what one more tile adds to each of those
    rank_by_tile: float
    usable: float  # a rank still to be bought, against one in hand
    kept: float  # what a cube is likely to score as a leftover
    buys: _RanksToBuy
    rival_buys: _RanksToBuy
    edge: float  # for whoever a tie would favour
    doubt: float
    lines: tuple[OwnPoints, OwnPoints, int] | None  # the player's, the rival's, the rival's ranks

    def margin(
        self, ranks: int, mine: int, theirs: int, tiles: float = 0, rival_gain: int = 0
    ) -> float:
        """What the terrain adds to the margin, given a lead in ranks and the two players' cubes."""
        usable = self.usable
        to_buy, rival_to_buy = usable * self.buys[mine], usable * self.rival_buys[theirs]
        lead = ranks + to_buy - rival_to_buy
        ahead = lead + self.edge
        margin = (self.held + tiles * self.held_by_tile) * ahead / sqrt(ahead * ahead + self.doubt)
        if self.by_rank or self.rank_by_tile:
            margin += (self.by_rank + tiles * self.rank_by_tile) * lead + self.kept * (
                mine - theirs
            )
        else:
            margin += self.kept * (mine - theirs)
        if self.lines:
            own, rival, level = self.lines
            margin += own.by_ranks[level + rival_gain + ranks + to_buy] + own.by_cubes[mine]
            margin -= rival.by_ranks[level + rival_gain + rival_to_buy] + rival.by_cubes[theirs]
        return margin


class _Stage:
    """What the weights come to, with so much of the game left."""

    def __init__(self, rules: Rules, weights: Weights, left: float) -> None:
        self.scale = scale = scale_of(rules)
        self.buys = [_ranks_to_buy(kind.prices, weights.whole_ranks) for kind in rules.terrains]
        self.early = left / len(rules.grid.cells)
        self.spendable = scale.spare * left / scale.cells_in_round  # cubes, on the turns to come
        growth = weights.growth + weights.limited_growth * scale.limited
        self.tile = weights.tile * (1 - weights.limited_tile * scale.limited)
        self.usable = weights.held_rank * min(1, left / weights.cash_in)
        if not scale.spare:
            growth += weights.rushed_growth
            self.usable *= 1 - weights.rushed
        self.to_come = growth * left / len(rules.terrains)
        self.doubt = weights.late_doubt**2 + weights.early_doubt**2 * self.early
        self.cube = scale.unit * (weights.cube - weights.burden * scale.limited)
        mark_to_come = weights.mark_to_come + weights.early_mark_to_come * self.early
        self.unmarked = mark_to_come * ENERGY.cube_worth(rules, 1)


_stage = lru_cache(maxsize=1024)(_Stage)


class Outlook:
    """One player's view of the map. It holds until a tile or a mark changes, or there is a deed."""

    def __init__(self, state: State, player: int, weights: Weights) -> None:
        rules, left = state.rules, cells_to_come(state)
        self._state, self._player, self.weights, self.left = state, player, weights, left
        self._tiles, self._marks, self._deeds = state.board.tiles[:], state.marks[:], state.deeds
        self._prospects: list[Prospect | None] = [None] * len(self._tiles)
        self._rivals, self._is_timed = rules.seating.rivals[player], state.may_end_without_a_make()
        self._stage = stage = _stage(rules, weights, left)
        self.scale, self.early, self.tile = stage.scale, stage.early, stage.tile
        self._held, self._energy = sum(state.supply[player]), ENERGY.cube_worths(state)
        self.lines = None
        if rules.position_lines:
            self.lines = LineOutlook(state, self.scale.restores * left / self.scale.cells_in_round)

    def patience(self) -> float:
        """What a Make has to gain, if the player could pass."""
        state, weights = self._state, self.weights
        # From 0 to 1: how easily the turns that are left could spend cubes that are saved.
        spendable = self._stage.spendable / (self._held + self.scale.inflow)
        room = min(1, spendable / weights.leisure) if weights.leisure else 1
        if limit := state.rules.supply_limit:
            spare = (limit - sum(state.supply[self._player])) / self.scale.inflow
            room *= min(1, max(0, spare) / weights.room)
        room *= max(0, 1 - weights.impatience * self.scale.interest)
        at_leisure = weights.patience + weights.early_patience * self.early
        rushed = weights.rushed_patience * self.early if self.scale.spare else 0.0
        return self.scale.unit * (room * at_leisure + (1 - room) * rushed) + weights.stubborn

    def holds(self, state: State, player: int) -> bool:
        if state.board.tiles != self._tiles or state.marks != self._marks:
            return False
        same_view = state is self._state and player == self._player and state.deeds == self._deeds
        return same_view and not (self._is_timed and cells_to_come(state) != self.left)

    def hold(self, lead: float) -> float:
        """How surely a lead in ranks holds a terrain, from -1 to 1."""
        return lead / sqrt(lead * lead + self._stage.doubt)

    def grip(self, terrain: int, lead: float) -> float:
        """How much of a terrain's value a lead in ranks brings."""
        payout = self._state.rules.terrains[terrain].payout
        if payout is _TO_HOLDER:
            return self.hold(lead)
        return lead if payout is Payout.PER_RANK else 0

    def lead(self, terrain: int) -> int:
        dominion = self._state.dominion
        known = self._prospects[terrain]
        rival = known.rival if known else self._rival_in(terrain)
        return dominion[self._player][terrain] - dominion[rival][terrain]

    def _rival_in(self, terrain: int) -> int:
        if len(self._rivals) == 1:
            return self._rivals[0]
        dominion, supply, buys = self._state.dominion, self._state.supply, self._stage.buys[terrain]
        return max(
            self._rivals,
            key=lambda it: dominion[it][terrain] + self._stage.usable * buys[supply[it][terrain]],
        )

    def stake(self, terrain: int) -> float:
        """What one more point of the terrain's value does to the margin."""
        return self.grip(terrain, self.lead(terrain))

    def prospect(self, terrain: int) -> Prospect:
        if known := self._prospects[terrain]:
            return known
        state, tiles, stage = self._state, self._tiles, self._stage
        rules, weights, player = state.rules, self.weights, self._player
        kind, free = rules.terrains[terrain], state.board.free(terrain)
        to_come, usable = (
            (stage.to_come, stage.usable) if free else (0.0, stage.usable * weights.walled_in)
        )
        worth = value(rules, tiles, terrain) + to_come * kind.points
        kept = stage.cube
        if marks := self._marks[terrain]:
            kept += self._energy[terrain] * (1 - usable * weights.spent)
            if rules.energy_from_value:
                worth *= 1 + ENERGY.times(rules, marks)
        elif kind.markable:
            kept += stage.unmarked
        held, held_by_tile, by_rank, rank_by_tile = 0.0, 0.0, 0.0 + kind.rank_points, 0.0
        if kind.payout is _TO_HOLDER:
            held, held_by_tile = (
                worth * (_TO_HOLDER_ALONE if kind.runner_up_scores else 1),
                kind.points,
            )
        elif kind.payout is Payout.PER_RANK:
            by_rank, rank_by_tile = by_rank + worth, kind.points
        if kind.island_bonus or kind.round_bonus:
            held += shape_value(state.rules.grid, kind, tiles[terrain])
        own_lines, rivals = None, self._rivals
        rival = self._rival_in(terrain) if rules.seats > 2 else rivals[0]
        if lines := self.lines:
            now, by_tile = self._by_lines(lines, terrain, free)
            held, held_by_tile = held + now + to_come * by_tile / 2, held_by_tile + by_tile
            own, theirs = lines.own(player, terrain), lines.own(rival, terrain)
            own_lines = (own, theirs, state.dominion[rival][terrain]) if own and theirs else None
        edge = 0.0
        if kind.tie.remembers and (holder := state.holder(terrain)) is not None:
            edge = 0.5 if holder == player else -0.5
        buys = rival_buys = stage.buys[terrain]
        if kind.powers:
            tables = (state.prices(each, terrain) for each in (player, rival))
            buys, rival_buys = (_ranks_to_buy(table, weights.whole_ranks) for table in tables)
        found = self._prospects[terrain] = Prospect(
            rival, state.dominion[player][terrain] - state.dominion[rival][terrain], free, held,
            by_rank, held_by_tile, rank_by_tile,
            usable, kept, buys, rival_buys, edge, stage.doubt, own_lines,
        )  # fmt: skip
        return found

    def _by_lines(self, lines: LineOutlook, terrain: int, free: Cells) -> tuple[float, float]:
        """What the lines give its holder now, and what a well placed tile would add."""
        if not lines.counts_tiles(terrain):
            return 0, 0
        tiles = self._tiles[:]
        now, gains = lines.to_holder(tiles, terrain), []
        for group in lines.alike(tiles, terrain, free)[:_CELLS_TRIED]:
            tiles[terrain] = self._tiles[terrain] | next(each(group))
            gains.append(lines.to_holder(tiles, terrain) - now)
        return now, max(gains, default=0)

    def whole_margin(self) -> float:
        """What all the terrains add."""
        state, player, total = self._state, self._player, 0.0
        for terrain, mine in enumerate(state.supply[player]):
            prospect = self.prospect(terrain)
            total += prospect.margin(prospect.lead, mine, state.supply[prospect.rival][terrain])
        return total
