"""A model of who will win, from the position at a round's end.

It is a logistic regression, fitted to planners who play on under the same rules. Half of their
games are opened by other bots, so that it has also seen lopsided and odd positions.
"""

from collections.abc import Sequence
from functools import partial
from math import exp, sqrt
from operator import mul
from random import Random

from fce_cli.bots.players.outlook import Outlook
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import MOST_ROUNDS, play_rounds, result_for_first
from fce_cli.bots.players.simple import RandomBot, Saver
from fce_cli.bots.players.weights import NOVICE, TUNED
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import BONUS_CELLS, ENERGY, totals
from fce_cli.game.table.position import Position
from fce_cli.rulesets.loading import fingerprint

POSITIONS_FITTED = 3600
MOST_GAMES_FITTED = 400
_PASSES = 7
_HINDSIGHT = 0.5  # how much of a position's target is from later rounds, and not the next one
_RIDGE = 0.01
_KEPT = 4

_OPENERS = (RandomBot, Saver, partial(Planner, weights=NOVICE), Planner)

Features = list[float]
Trace = tuple[list[Features], float]  # a game's round ends, and its result


def features(state: State) -> Features:
    """Player 0's leads, each once for late in the game and once for early."""
    outlook, (one, other) = Outlook(state, 0, TUNED), totals(state)
    mine, theirs = state.supply
    bonus = BONUS_CELLS.points(state)
    settled = bonus[0] - bonus[1]
    settled += sum(award.points * (1 - 2 * award.player) for award in state.awards)
    settled += sum(kept.points[0] - kept.points[1] for kept in state.banked)
    energy = ENERGY.points(state)
    tempo = 1 - 2 * state.next_active()
    leads = [
        outlook.whole_margin() + settled,
        Outlook(state, 0, NOVICE).whole_margin(),  # tuned weights suit moves more than forecasts
        one - other,
        sum(mine) - sum(theirs),
        energy[0] - energy[1],
        settled,
        tempo,
    ]
    if last_round := state.rules.last_round:  # with an odd number to come, one is Active oftener
        leads.append(tempo * ((last_round - state.round.number) % 2))
    late, early = 1 / sqrt(outlook.left + 3), outlook.early / 4
    return [lead * stage for lead in leads for stage in (late, early)]


def _logistic(weights: Sequence[float], seen: Features) -> float:
    return 1 / (1 + exp(-max(-30, min(30, sum(map(mul, weights, seen))))))


class Model:
    def __init__(self, weights: Sequence[float]) -> None:
        self._weights = weights

    def chance(self, state: State) -> float:
        """Player 0's, with a draw as half."""
        return (
            result_for_first(state) if state.ending else _logistic(self._weights, features(state))
        )


def _self_play(rules: Rules) -> list[Trace]:
    traces: list[Trace] = []
    chance, positions, usual = Random("fitting"), 0, 1
    while positions < POSITIONS_FITTED and len(traces) < MOST_GAMES_FITTED:
        state, bots, seen = State(Position(rules)), [Planner(rules, chance) for _ in (0, 1)], []
        openers = [chance.choice(_OPENERS)(rules, chance) for _ in (0, 1)]
        mixed = chance.randint(1, max(1, usual * 3 // 4)) if len(traces) % 2 else 0
        play_rounds(state, openers if mixed else bots, chance, mixed or 1)
        while not state.ending and state.round.number < MOST_ROUNDS:
            seen.append(features(state))
            play_rounds(state, bots, chance, 1)
        traces.append((seen, result_for_first(state)))
        positions += len(seen)
        usual = usual if mixed else state.round.number
    return traces


def fitted(
    traces: Sequence[Trace], hindsight: float = _HINDSIGHT, caution: float = 0
) -> list[float]:
    """Newton's method. After the first passes a position aims partly at what the model says of the
    next round, which is far less noisy than the result (temporal differences)."""
    rows = [seen for game, _ in traces for seen in game]
    columns = list(zip(*rows, strict=True))
    weights = [0.0] * len(columns)
    for done in range(_PASSES):
        chances = [_logistic(weights, seen) for seen in rows]
        errors, at = [0.0] * len(rows), 0
        for game, target in traces:
            start, at = at, at + len(game)
            for place in reversed(range(start, at)):
                errors[place] = target - chances[place]
                target -= (1 - hindsight) * errors[place] if done > 2 else 0
        spreads = [chance * (1 - chance) for chance in chances]
        equations = []
        for index, column in enumerate(columns):
            spread = list(map(mul, column, spreads))
            ridge = caution * sum(map(mul, column, column)) / 4 + 1e-6
            row = [sum(map(mul, spread, other)) for other in columns]
            row[index] += ridge
            equations.append([*row, sum(map(mul, column, errors)) - ridge * weights[index]])
        weights = [weight + step for weight, step in zip(weights, _solved(equations), strict=True)]
    return weights


def _solved(equations: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination of a positive definite system. NumPy is too heavy for this."""
    for index in range(len(equations)):
        pivot = [each / equations[index][index] for each in equations[index]]
        equations = [
            pivot if at == index else [a - row[index] * b for a, b in zip(row, pivot, strict=True)]
            for at, row in enumerate(equations)
        ]
    return [row[-1] for row in equations]


def _trained(traces: Sequence[Trace]) -> Model:
    """Caution keeps noise out of the weights but makes every chance timid, so they are rescaled."""
    weights = fitted(traces, caution=_RIDGE)
    summed = [([[sum(map(mul, weights, seen))] for seen in game], won) for game, won in traces]
    scale = sum(fitted(summed))
    return Model([scale * weight for weight in weights])


_MODELS: dict[str, Model] = {}  # by fingerprint, since each batch of games brings its own Rules


def model_for(rules: Rules) -> Model:
    """It depends on the rules alone, so every process fits the same one."""
    key = fingerprint(rules)
    if key not in _MODELS:
        if len(_MODELS) >= _KEPT:
            _MODELS.clear()
        _MODELS[key] = _trained(_self_play(rules))
    return _MODELS[key]
