"""How large things are under a rule set, so that one set of weights serves them all."""

from functools import lru_cache
from typing import NamedTuple

from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import each
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.board import Board
from fce_cli.game.table.position import Position

CELLS_IN_ROUND = 3.6  # about how fast a map fills
_CELLS_FOR_RANK = 12  # about how much of the map fills while a leader gains one
_USUAL_SWING = 13  # points, for a rank that takes a terrain under the standard rules


class Scale(NamedTuple):
    unit: float  # what a rank is worth, against the standard rules
    inflow: float  # a player's new cubes in a round
    spare: float  # how many more than that their turns could spend
    restores: float  # in a round


@lru_cache(maxsize=32)
def scale_of(rules: Rules) -> Scale:
    """The engine scores a map that the terrains share evenly, with and without a rank in each."""
    cells, count = list(each(rules.grid.everywhere)), len(rules.terrains)
    share = max(1, len(cells) // count)
    tiles = [sum(cells[at * share : (at + 1) * share]) for at in range(count)]
    swings = []
    for terrain in range(count):
        position = Position(rules, Board(rules, tiles))
        position.dominion[0][terrain] = 1
        swings.append(totals(position)[0])
    drawn, dearest = sum(rules.draft), max(kind.prices[-1].cubes for kind in rules.terrains)
    return Scale(
        unit=max(sum(map(abs, swings)) / count, 1) / _USUAL_SWING,
        inflow=drawn / 2,
        spare=max(0, rules.turns * dearest - drawn / 2),
        restores=min(1, drawn * max(rules.restore_cubes, 1) / max(1, sum(rules.cubes)) * 1.3),
    )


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
