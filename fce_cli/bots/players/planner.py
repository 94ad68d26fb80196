"""The bot that plays for the score, one action at a time."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf, sqrt, tanh
from operator import add, itemgetter, sub
from random import Random

from fce_cli.bots.players.deeds import weighed
from fce_cli.bots.players.outlook import Outlook
from fce_cli.bots.players.placing import Placer
from fce_cli.bots.players.simple import Bot
from fce_cli.bots.players.weights import TUNED, Weights
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import Move, Turn
from fce_cli.game.play.actions import Begin, Chooser, begin, finish, legal_actions, turn_options
from fce_cli.game.play.result import leaders
from fce_cli.game.play.round import MARK, PICK, Due
from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import Cells
from fce_cli.game.rules.lines import Line
from fce_cli.game.rules.prices import MOST_TILES
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.scoring.lines import cells_by_count, make_lines
from fce_cli.game.scoring.sources import ENERGY, totals
from fce_cli.game.table.moves import Make, Mark, Pass, Pick
from fce_cli.game.table.position import lead_of

_WHIM = 0.01  # breaks ties, so that no terrain is favoured for its place in the list
_LAST_CELLS = 12
_SAFE_LEAD = 6
_MOST_PICKS_WEIGHED = 60
_GAIN = itemgetter(0)

# A turn's gain, and its Make: begun, or whole if it had to be to weigh it. None is a pass.
Weighed = tuple[float, Begin | Make | Deed | None]


@lru_cache(maxsize=256)
def _largest_bonus(rules: Rules, cells: Cells) -> int:
    return max((abs(points) for _, points in bonus_cells.by_worth(rules, cells)), default=0)


@lru_cache(maxsize=1024)
def _by_size(line: Line, first_counts: tuple[int, ...], has_extra: bool) -> list[int]:
    def likely(count: int, size: int) -> int:
        """Every other tile finds about one more neighbour."""
        return count + size // 2 if line.count == "neighbours" else count * size

    sizes = range(has_extra, has_extra + MOST_TILES + 1)
    return [max(line.worth(likely(count, size)) for count in first_counts) for size in sizes]


class Planner(Bot):
    """Counts the ranks that held cubes can still buy, as well as the points on the table."""

    def __init__(self, rules: Rules, chance: Random, weights: Weights = TUNED) -> None:
        super().__init__(rules, chance)
        self.weights = weights
        self.liking = [0.0] * len(rules.terrains)  # for its cubes and ranks, beyond their worth
        self._to_others = 1 - 1 / (rules.seats - 1)  # the chance that a cube left goes to them
        self._outlook: Outlook | None = None
        self._passed_on: Outlook | None = None

    def decide(self, state: State, due: Due) -> Move:
        task, player = due.task, due.player
        if task is MARK:
            return self._marks(state)[0]
        if task is PICK and (forced := state.last_pick()):
            return forced
        outlook = self._look(state, player)
        if task is PICK:
            return self._pick(state, player, outlook)
        if self._passed_on is outlook and not state.bound(player):
            return Pass(player)  # nothing has happened since it last thought this over
        _, best = max(self._turns(state, player, outlook, 0), key=_GAIN)
        self._passed_on = None if best else outlook
        return self._carry_out(state, player, best, outlook)

    def shortlist(self, state: State, due: Due, most: int, within: float = inf) -> list[Move]:
        """The best first, without those that seem worse by more than so many points."""
        task, player = due.task, due.player
        if task is MARK:
            return [*self._marks(state)[:most]]
        outlook = self._look(state, player)
        if task is PICK:
            picks = sorted(self._picks(state, player, outlook), key=_GAIN, reverse=True)[:most]
            return [pick for gain, pick in picks if gain >= picks[0][0] - within]
        turns = sorted(self._turns(state, player, outlook, within), key=_GAIN, reverse=True)[:most]
        return [
            self._carry_out(state, player, turn, outlook)
            for gain, turn in turns
            if gain >= turns[0][0] - within or not turn
        ]

    def _look(self, state: State, player: int) -> Outlook:
        outlook = self._outlook
        if outlook is None or not outlook.holds(state, player):
            outlook = self._outlook = Outlook(state, player, self.weights)
        return outlook

    def _cube_gain(
        self, state: State, player: int, outlook: Outlook, cube: int, held: int
    ) -> float:
        """The gap between having one more and leaving it, perhaps to the rival."""
        prospect = outlook.prospect(cube)
        rival, ranks = state.supply[prospect.rival][cube], prospect.lead
        without = prospect.margin(ranks, held, rival + 1)
        if self._to_others:
            without += self._to_others * (prospect.margin(ranks, held, rival) - without)
        gain = prospect.margin(ranks, held + 1, rival) - without
        if not held and state.untouched:
            gain += self.weights.bonus_cube * self._bonus_in_reach(state, cube, 1, prospect.free)
        return gain + self.liking[cube] + _WHIM * self.random()

    def _pick(self, state: State, player: int, outlook: Outlook) -> Pick:
        offer, mine = state.round.offer[:], state.supply[player][:]
        gains = {
            cube: self._cube_gain(state, player, outlook, cube, mine[cube])
            for cube in dict.fromkeys(offer)
        }
        cubes: list[int] = []
        for _ in range(state.round.pick_size):
            if cubes and (last := cubes[-1]) in offer:
                gains[last] = self._cube_gain(state, player, outlook, last, mine[last])
            cube = max(offer, key=gains.__getitem__)
            offer.remove(cube)
            mine[cube] += 1
            cubes.append(cube)
        return Pick(player, tuple(cubes))

    def _picks(self, state: State, player: int, outlook: Outlook) -> list[tuple[float, Pick]]:
        offer, mine, size = state.round.offer, state.supply[player], state.round.pick_size
        if len(set(offer)) ** min(size, len(offer) - size) > _MOST_PICKS_WEIGHED**2:
            return [(0, self._pick(state, player, outlook))]
        gains = {
            cube: [
                self._cube_gain(state, player, outlook, cube, mine[cube] + more)
                for more in range(min(size, offer.count(cube)))
            ]
            for cube in dict.fromkeys(offer)
        }
        return [
            (sum(sum(gains[cube][: pick.cubes.count(cube)]) for cube in set(pick.cubes)), pick)
            for pick in legal_actions(state)
            if isinstance(pick, Pick)
        ]

    def _turns(self, state: State, player: int, outlook: Outlook, within: float) -> list[Weighed]:
        """Those that fall short of the best by more than `within` may be left out."""
        rules, board, weights = self.rules, state.board, self.weights
        begins, may_pass = turn_options(state, player)
        patience = outlook.patience() if may_pass else -inf
        choices: list[Weighed] = [(patience, None)] if may_pass else []
        for deed in self.deeds if may_pass else ():
            bar = patience - weights.deed * outlook.scale.unit
            choices += ((bar + gain, move) for gain, move in weighed(deed, state, player, outlook))
        if not begins:
            return choices
        best = patience
        bonus = weights.bonus * _largest_bonus(rules, state.untouched)
        empty, hurry, terrain = board.empty.bit_count(), self._hurry(state, player, outlook), -1
        # A Make with no rank seldom gains more than this a tile, and is then not worth weighing.
        ceiling = (weights.tile + 1) * outlook.scale.unit + bonus + abs(hurry)
        ceiling = inf if outlook.scale.lines_pay_makes else ceiling
        for each in begins:
            price = each.price
            tiles, ranks = price.tiles, price.ranks
            if not ranks and tiles + 1 < empty and ceiling * tiles < patience - within:
                continue
            if each.terrain != terrain:
                terrain = each.terrain
                kind, prospect = rules.terrains[terrain], outlook.prospect(terrain)
                held, rival = state.supply[player][terrain], state.supply[prospect.rival][terrain]
                lead, free = prospect.lead, prospect.free
                now = prospect.margin(lead, held, rival) - _WHIM * self.random()
                for_lines = self._likely_points(state, terrain, free) if rules.make_lines else ()
                if free & ~board.empty:
                    now -= weights.overwrite * self._overwriting(state, outlook, free)
            gain = (
                prospect.margin(lead + ranks, held - price.cubes, rival, outlook.tile * tiles) - now
            )
            filled = tiles + kind.growth.extra_tile if free & board.empty else 0
            gain += hurry * filled + (self.liking[terrain] if ranks else 0)
            may_end = filled >= empty or (
                kind.ends_at and state.dominion[player][terrain] + ranks >= kind.ends_at
            )
            make = None
            if rules.make_lines:
                gain += for_lines[tiles]
            if gain + bonus < best - within and not may_end:
                continue
            if bonus:
                gain += weights.bonus * self._bonus_in_reach(state, terrain, tiles, free)
            if may_end and weights.finish:
                make = self._make(state, player, each, outlook)
                gain += weights.finish * outlook.scale.unit * self._outcome(state, make)
            choices.append((gain, make or each))
            if gain > best:
                best = gain
        return choices

    def _scoring_lines(self, state: State, terrain: int) -> list[Line]:
        return make_lines(state, terrain)

    def _likely_points(self, state: State, terrain: int, free: Cells) -> Sequence[int]:
        """What the lines would pay for a Make of each number of tiles, judged by its first cell."""
        board = state.board
        extras, points = board.extras(terrain), [0] * (MOST_TILES + 1)
        cells = (free or board.paid(terrain)) | extras
        for line in self._scoring_lines(state, terrain):
            counts = cells_by_count(board.grid, line, board.tiles, terrain, 0, cells)
            points = list(map(add, points, _by_size(line, tuple(counts), bool(extras))))
        return points

    def _hurry(self, state: State, player: int, outlook: Outlook) -> float:
        """What filling one more cell is worth, for ending the game sooner."""
        if outlook.left > _LAST_CELLS or not self.weights.pace:
            return 0
        safety = lead_of(totals(state), player) / _SAFE_LEAD / outlook.scale.unit
        return self.weights.pace * outlook.scale.unit * tanh(safety) / sqrt(outlook.left + 1)

    def _outcome(self, state: State, make: Make) -> int:
        """1 if the Make ends the game in a win, and -1 in a loss."""
        after = state.copy()
        after.apply(make)
        if not (after.ending or after.waiting) or state.waiting:
            return 0
        winners = leaders(after)
        return int(len(winners) == 1) if make.player in winners else -1

    def _carry_out(
        self, state: State, player: int, turn: Begin | Make | Deed | None, outlook: Outlook
    ) -> Turn:
        if isinstance(turn, Begin):
            return self._make(state, player, turn, outlook)
        return turn or Pass(player)

    def _make(self, state: State, player: int, begun: Begin, outlook: Outlook) -> Make:
        board, terrain, price = state.board, begun.terrain, begun.price
        bonus = state.untouched
        making = begin(state, player, terrain, price)
        worth_it = making.kind.sacrifice.erases and (
            not board.free(terrain) or board.paid(terrain) & bonus
        )
        if worth_it and (erasable := making.erasable()):
            making.erase(self.any_cell(erasable))
        return finish(state, player, making, self._chooser(state, begun, bonus, outlook))

    def _chooser(self, state: State, begun: Begin, bonus: Cells, outlook: Outlook) -> Chooser:
        terrain, price = begun.terrain, begun.price
        lead = outlook.lead(terrain) + price.ranks
        placer = Placer(bonus, outlook, terrain, lead, price.tiles, self.any_cell)
        if self.rules.make_lines:
            placer.mind(self._scoring_lines(state, terrain), state.board)
        return placer.choose

    def _bonus_in_reach(self, state: State, terrain: int, tiles: int, free: Cells) -> int:
        """What the best bonus cell scores that so many tiles could get to."""
        board, kind, reach = state.board, self.rules.terrains[terrain], free
        growth = kind.growth
        if growth.for_sacrifice and tiles > kind.sacrifice.tiles:
            reach |= board.paid(terrain)
        elif tiles > 1:
            reach |= board.grid.around(free & board.empty)
        if growth.extra_tile:
            reach |= board.extras(terrain)
        reached = reach & state.untouched
        return bonus_cells.best_worth(self.rules, reached) if reached else 0

    def _overwriting(self, state: State, outlook: Outlook, free: Cells) -> float:
        """What the best tile to replace for free is worth. It is a loss if there is no choice."""
        stakes = [
            -outlook.stake(other) * self.rules.terrains[other].points
            for other, tiles in enumerate(state.board.tiles)
            if tiles & free
        ]
        return max(*stakes, 0) if free & state.board.empty else max(stakes)

    def _marks(self, state: State) -> list[Mark]:
        player = state.round.active
        lines = self._look(state, player).lines if self.rules.position_lines else None

        def gain(terrain: int) -> float:
            marks = state.marks[terrain]
            before, after = ENERGY.of(state, terrain, marks), ENERGY.of(state, terrain, marks + 1)
            points = lead_of(list(map(sub, after, before)), player)
            if lines:
                marked = state.copy()
                marked.marks[terrain] += 1
                return points + lines.by_marks(marked, player) + _WHIM * self.random()
            return points + _WHIM * self.random()

        return [Mark(player, each) for each in sorted(state.markable(), key=gain, reverse=True)]
