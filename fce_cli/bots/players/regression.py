"""A logistic regression with an outcome for each seat. NumPy is too heavy for this alone."""

from collections.abc import Sequence
from math import exp
from operator import add, mul, sub

_PASSES = 7
_HINDSIGHT = 0.5  # how much of a position's target is from later rounds, and not the next one

Shares = list[float]  # of the win, by seat
Seen = list[list[float]]  # a position: each later seat's leads over the first
Trace = tuple[list[Seen], Shares]  # a game's round ends, and its result


def predicted(weights: Sequence[float], seen: Seen) -> Shares:
    odds = [1.0, *(exp(max(-30, min(30, sum(map(mul, weights, leads))))) for leads in seen)]
    whole = sum(odds)
    return [each / whole for each in odds]


def fitted(
    traces: Sequence[Trace], hindsight: float = _HINDSIGHT, caution: float = 0
) -> list[float]:
    """Newton's method. After the first passes a position aims partly at what the model says of the
    next round, which is far less noisy than the result (temporal differences)."""
    rows = [seen for game, _ in traces for seen in game]
    # For each feature, its values for the second seat in every position, then for the third...
    columns = list(zip(*(leads for seat in zip(*rows, strict=True) for leads in seat), strict=True))
    weights = [0.0] * len(columns)
    for done in range(_PASSES):
        shares = [predicted(weights, seen) for seen in rows]
        errors = _by_later_seat(_errors(traces, shares, hindsight if done > 2 else 1))
        chances, equations = _by_later_seat(shares), []
        for index, column in enumerate(columns):
            spread = _spread(column, chances, len(rows))
            ridge = caution * sum(map(mul, column, column)) / 4 + 1e-6
            row = [sum(map(mul, spread, other)) for other in columns]
            row[index] += ridge
            equations.append([*row, sum(map(mul, column, errors)) - ridge * weights[index]])
        weights = list(map(add, weights, _solved(equations)))
    return weights


def _by_later_seat(rows: Sequence[Shares]) -> list[float]:
    return [value for seat in list(zip(*rows, strict=True))[1:] for value in seat]


def _errors(traces: Sequence[Trace], shares: Sequence[Shares], hindsight: float) -> list[Shares]:
    errors: list[Shares] = []
    for game, target in traces:
        backwards = []
        for guess in reversed(shares[len(errors) : len(errors) + len(game)]):
            backwards.append(error := list(map(sub, target, guess)))
            target = [aim - (1 - hindsight) * miss for aim, miss in zip(target, error, strict=True)]
        errors += reversed(backwards)
    return errors


def _spread(column: Sequence[float], chances: list[float], positions: int) -> list[float]:
    """Each value's distance from its position's mean, weighed by its seat's chance."""
    weighed, means = list(map(mul, column, chances)), [0.0] * positions
    for start in range(0, len(column), positions):
        means = list(map(add, means, weighed[start : start + positions]))
    return list(map(mul, chances, map(sub, column, means * (len(column) // positions))))


def _solved(equations: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination of a positive definite system."""
    for index in range(len(equations)):
        pivot = [each / equations[index][index] for each in equations[index]]
        equations = [
            pivot if at == index else [a - row[index] * b for a, b in zip(row, pivot, strict=True)]
            for at, row in enumerate(equations)
        ]
    return [row[-1] for row in equations]
