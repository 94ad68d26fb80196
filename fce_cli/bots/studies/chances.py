"""Each player's chance through a game, and how far the draws moved it."""

from collections.abc import Callable, Sequence
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from fce_cli.analysis.intervals import LEVEL, t_critical
from fce_cli.bots.players.judge import ROUNDS_TO_END, Judge, is_late
from fce_cli.game.play.state import State

ROUNDS_AHEAD = 4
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


def chance_of(state: State, judge: Judge) -> float:
    """Player 0's."""
    return fmean(_settled(state, judge, []))


def _ahead(state: State) -> int:
    return ROUNDS_TO_END if is_late(state) else ROUNDS_AHEAD


def _settled(state: State, judge: Judge, found: list[float]) -> list[float]:
    """Close positions get more playouts."""
    while len(found) < _MOST_PLAYOUTS and not (found and stdev(found) < _ERROR * sqrt(len(found))):
        found = found + judge.playouts(state, judge.seeds(PLAYOUTS), _ahead(state))
    return found


def chances_and_luck(
    rounds: Sequence[Round], judge: Judge, progress: Callable[[float], None]
) -> tuple[list[float], Luck]:
    """A draw's luck is the chance just after it, less the chance just before.

    The position after a draw and the one at its round's end are played on with the same later
    draws. The second is where the next draw's luck starts, so most of the noise cancels.
    """
    chances: list[float] = []
    sums, last_number, last_end = [0.0] * PLAYOUTS, None, [0.0]
    for number, draw, over in rounds:
        progress(len(chances) / len(rounds))
        seeds, ahead = judge.seeds(PLAYOUTS), _ahead(over)
        at_end = judge.playouts(over, seeds, ahead)
        if draw:
            before, drawn = draw
            if last_number != number - 1:
                last_end = [chance_of(before, judge)] * PLAYOUTS
            after = judge.playouts(drawn, seeds, ahead)
            sums = [
                so_far + new - old for so_far, new, old in zip(sums, after, last_end, strict=True)
            ]
        chances.append(fmean(_settled(over, judge, at_end)))
        last_number, last_end = number, at_end
    error = hypot(stdev(sums) / sqrt(PLAYOUTS), _ERROR, _MODEL_ERROR)
    return chances, Luck(fmean(sums), t_critical(LEVEL, PLAYOUTS - 1) * error)
