"""Each player's chance through a game, and how far the draws moved it."""

from collections.abc import Callable, Sequence
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from fce_cli.analysis.intervals import LEVEL, t_critical
from fce_cli.bots.players.judge import ROUNDS_TO_END, Judge, is_late, on_average
from fce_cli.bots.players.regression import Shares
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules

_ROUNDS_FOR_A_RIVAL = 4
PLAYOUTS = 24  # at a time
_MOST_PLAYOUTS = 4 * PLAYOUTS
_ERROR = 0.035  # a standard error that needs no more playouts
_MODEL_ERROR = 0.04  # of the chance before the first draw, which no playout can average away


class Luck(NamedTuple):
    """Player 0's."""

    value: float
    doubt: float  # half of its 95% range


class Round(NamedTuple):
    number: int
    draw: tuple[State, State] | None  # before and after it, if the cubes were known there
    over: State


def chance_of(state: State, judge: Judge) -> Shares:
    return on_average(_settled(state, judge, []))


def rounds_ahead(rules: Rules) -> int:
    """The model is less sure with more rivals, so more is played out."""
    return _ROUNDS_FOR_A_RIVAL * (rules.seats - 1)


def _ahead(state: State) -> int:
    return ROUNDS_TO_END if is_late(state) else rounds_ahead(state.rules)


def _error(found: list[Shares]) -> float:
    spreads: list[float] = [stdev(own) for own in zip(*found, strict=True)]
    return max(spreads) / sqrt(len(found))


def _settled(state: State, judge: Judge, found: list[Shares]) -> list[Shares]:
    """Close positions get more playouts."""
    while len(found) < _MOST_PLAYOUTS and not (found and _error(found) < _ERROR):
        found = found + judge.playouts(state, judge.seeds(PLAYOUTS), _ahead(state))
    return found


def chances_and_luck(
    rounds: Sequence[Round], judge: Judge, progress: Callable[[float], None]
) -> tuple[list[Shares], Luck | None]:
    """A draw's luck is the chance just after it, less the chance just before.

    The position after a draw and the one at its round's end are played on with the same later
    draws. The second is where the next draw's luck starts, so most of the noise cancels.
    That has been checked only for two players, so more get no luck.
    """
    chances: list[Shares] = []
    tells_luck = rounds[0].over.rules.seats == 2
    sums, last_number, last_end = [0.0] * PLAYOUTS, None, [0.0]
    for number, draw, over in rounds:
        progress(len(chances) / len(rounds))
        seeds, ahead = judge.seeds(PLAYOUTS), _ahead(over)
        at_end = judge.playouts(over, seeds, ahead)
        if draw and tells_luck:
            before, drawn = draw
            if last_number != number - 1:
                last_end = [chance_of(before, judge)[0]] * PLAYOUTS
            after = [shares[0] for shares in judge.playouts(drawn, seeds, ahead)]
            sums = [
                so_far + new - old for so_far, new, old in zip(sums, after, last_end, strict=True)
            ]
        chances.append(on_average(_settled(over, judge, at_end)))
        last_number, last_end = number, [shares[0] for shares in at_end]
    error = hypot(stdev(sums) / sqrt(PLAYOUTS), _ERROR, _MODEL_ERROR)
    luck = Luck(fmean(sums), t_critical(LEVEL, PLAYOUTS - 1) * error)
    return chances, luck if tells_luck else None
