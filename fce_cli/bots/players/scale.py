"""How large things are under a rule set, so that one set of weights serves them all."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from fce_cli.game.play.endings import Distance, endings_in
from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import each
from fce_cli.game.rules.lines import Line
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.terrain import Terrain
from fce_cli.game.scoring.lines import line_points
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.board import Board
from fce_cli.game.table.position import Position

_CELLS_A_PLAYER = 1.8  # about how fast a map fills, in a round
_CELLS_FOR_RANK = 12  # about how much of the map fills while a leader gains one
_ROUNDS_SAVED = 3.5  # a limit of this many rounds' cubes leaves no room to save
_RESTORES_PAID = 5  # about how many a rank is held for
_TIGHTEST = 1.5
_USUAL_SWING = 13  # points, for a rank that takes a terrain under the standard rules


class Scale(NamedTuple):
    unit: float  # what a rank is worth, against the standard rules
    inflow: float  # a player's new cubes in a round
    spare: float  # how many more than that their turns could spend well
    restores: float  # in a round
    interest: float  # the share of a rank's worth that is paid along the way, at Restores
    limited: float  # how tight a supply limit is; 1 leaves no room to save
    cells_in_round: float
    lines_pay_makes: bool  # a line may gain from a Make that gives no rank


@lru_cache(maxsize=32)
def scale_of(rules: Rules) -> Scale:
    """The engine scores a map that the terrains share evenly, with and without a rank in each."""
    cells, count = list(each(rules.grid.everywhere)), len(rules.terrains)
    share = max(1, len(cells) // count)
    tiles = [sum(cells[at * share : (at + 1) * share]) for at in range(count)]
    swings, paid_early = [], 0
    for terrain in range(count):
        position = Position(rules, Board(rules, tiles))
        position.dominion[0][terrain] = 1
        swings.append(totals(position)[0])
        paid_early += sum(line_points(position, line)[0] for line in rules.restore_lines)
    drawn, in_a_turn = sum(rules.draft), max(map(_best_buy, rules.terrains))
    at_the_end, along_the_way = sum(map(abs, swings)), max(0, paid_early) * _RESTORES_PAID
    return Scale(
        unit=max(at_the_end / count, 1) / _USUAL_SWING,
        inflow=drawn / rules.seats,
        spare=max(0, rules.turns * in_a_turn - drawn / rules.seats),
        restores=min(1, drawn * max(rules.restore_cubes, 1) / max(1, sum(rules.cubes)) * 1.3),
        interest=along_the_way / max(1, along_the_way + at_the_end),
        limited=min(_TIGHTEST, _ROUNDS_SAVED * drawn / rules.seats / rules.supply_limit)
        if rules.supply_limit
        else 0,
        cells_in_round=_CELLS_A_PLAYER * rules.seats,
        lines_pay_makes=any(map(_pays_makes, rules.lines)),
    )


def _pays_makes(line: Line) -> bool:
    steps = map(line.worth, range(2 if isinstance(line.points, int) else len(line.points) + 1))
    for_spending = line.count == "cubes" and any(more < less for less, more in pairwise(steps))
    return line.of_the_map or line.at_make or for_spending


def _best_buy(kind: Terrain) -> int:
    """The price that gives most ranks for its cubes."""
    return max(kind.prices, key=lambda price: (price.ranks / price.cubes, price.cubes)).cubes


@lru_cache(maxsize=32)
def _distances(rules: Rules) -> list[Callable[[Position, int], Distance]]:
    return [ending.distance for ending in endings_in(rules) if ending.distance]


def cells_to_come(state: State) -> float:
    """How much of the game is left."""
    rules, cells = state.rules, float(state.board.empty.bit_count())
    if state.waiting:
        return 0
    for distance in _distances(rules):
        amount, unit = distance(state, state.round.number)
        if unit == "ranks":
            cells = min(cells, _CELLS_FOR_RANK * max(0, amount))
            continue
        if unit == "marks":
            amount = max(0, amount - state.owes_mark()) / scale_of(rules).restores
        least = bool(state.round.offer)  # even in the last round, picked cubes can still be spent
        cells = min(cells, scale_of(rules).cells_in_round * max(least, amount))
    return cells
