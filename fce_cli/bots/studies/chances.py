"""Each player's chance through a game, and how far the draws moved it."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from fce_cli.analysis.intervals import LEVEL, t_critical
from fce_cli.bots.players.judge import ROUNDS_TO_END, is_late, on_average
from fce_cli.bots.players.regression import Shares
from fce_cli.bots.studies.panel import Panel, Trial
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


def chance_of(state: State, panel: Panel) -> Shares:
    return _settled([state], [[]], panel)[0]


def rounds_ahead(rules: Rules) -> int:
    """The model is less sure with more rivals, so more is played out."""
    return _ROUNDS_FOR_A_RIVAL * (rules.seats - 1)


def _ahead(state: State) -> int:
    return ROUNDS_TO_END if is_late(state) else rounds_ahead(state.rules)


def _error(found: list[Shares]) -> float:
    spreads: list[float] = [stdev(own) for own in zip(*found, strict=True)]
    return max(spreads) / sqrt(len(found))


def _played(trials: Sequence[Trial], panel: Panel) -> list[list[Shares]]:
    return [[each.chances for each in playouts] for playouts in panel.play(trials)]


def _settled(states: Sequence[State], found: list[list[Shares]], panel: Panel) -> list[Shares]:
    """Each one's chances, from the playouts so far. Close positions get more."""
    found = found[:]
    while close := [
        at
        for at, own in enumerate(found)
        if len(own) < _MOST_PLAYOUTS and not (own and _error(own) < _ERROR)
    ]:
        trials = [Trial(states[at], panel.seeds(PLAYOUTS), _ahead(states[at])) for at in close]
        for at, more in zip(close, _played(trials, panel), strict=True):
            found[at] = found[at] + more
    return list(map(on_average, found))


def chances_and_luck(rounds: Sequence[Round], panel: Panel) -> tuple[list[Shares], Luck | None]:
    """A draw's luck is the chance just after it, less the chance just before.

    The position after a draw and the one at its round's end are played on with the same later
    draws. The second is where the next draw's luck starts, so most of the noise cancels.
    That has been checked only for two players, so more get no luck.
    """
    tells_luck = rounds[0].over.rules.seats == 2
    ends = {it.number: Trial(it.over, panel.seeds(PLAYOUTS), _ahead(it.over)) for it in rounds}
    draws = {it.number: it.draw for it in rounds if it.draw and tells_luck}
    drawn = [ends[number]._replace(state=after) for number, (_, after) in draws.items()]
    played = _played([*ends.values(), *drawn], panel)
    at_end, after_draw = played[: len(ends)], played[len(ends) :]
    # These draws follow no round that was judged.
    firsts = {number: before for number, (before, _) in draws.items() if number - 1 not in ends}
    states = [*(it.over for it in rounds), *firsts.values()]
    chances = _settled(states, [*at_end, *([] for _ in firsts)], panel)
    before_draw = {number + 1: own for number, own in zip(ends, at_end, strict=True)}
    before_draw |= {n: [it] * PLAYOUTS for n, it in zip(firsts, chances[len(ends) :], strict=True)}
    steps = [(before_draw[number], own) for number, own in zip(draws, after_draw, strict=True)]
    return chances[: len(ends)], _luck(steps) if tells_luck else None


def _luck(draws: Sequence[tuple[list[Shares], list[Shares]]]) -> Luck:
    sums = [sum(new[at][0] - old[at][0] for old, new in draws) for at in range(PLAYOUTS)]
    error = hypot(stdev(sums) / sqrt(PLAYOUTS), _ERROR, _MODEL_ERROR)
    return Luck(fmean(sums), t_critical(LEVEL, PLAYOUTS - 1) * error)
