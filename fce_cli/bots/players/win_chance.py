"""A model of who will win, from the position at a round's end.

It is a logistic regression, fitted to planners who play on under the same rules. Half of their
games are opened by other bots, so that it has also seen lopsided and odd positions.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from math import sqrt
from operator import mul, sub
from random import Random

from fce_cli.bots.players.outlook import Outlook
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import MOST_ROUNDS, play_rounds, shares_of_win
from fce_cli.bots.players.regression import Seen, Shares, Trace, fitted, predicted
from fce_cli.bots.players.simple import RandomBot, Saver
from fce_cli.bots.players.weights import NOVICE, TUNED
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import BONUS_CELLS, ENERGY, totals
from fce_cli.game.scoring.values import added_up
from fce_cli.game.table.position import Position
from fce_cli.rulesets.versions import fingerprint

POSITIONS_FITTED = 3600
MOST_GAMES_FITTED = 400
_RIDGE = 0.01
_KEPT = 4

_OPENERS = (RandomBot, Saver, partial(Planner, weights=NOVICE), Planner)


def _standings(state: State) -> tuple[list[list[float]], Outlook]:
    """Each seat's features."""
    rules, seats = state.rules, state.rules.seating.seats
    # With two, one's margin is the other's loss, which saves working it out.
    outlooks = [
        [Outlook(state, seat, it) for it in (TUNED, NOVICE)]
        for seat in (seats if seats[2:] else [0])
    ]
    margins = [[each.whole_margin() / 2 for each in own] for own in outlooks]
    margins += [] if margins[1:] else [[-each for each in margins[0]]]
    kept = [*state.awards.totals.values(), *state.banked.totals.values()]
    settled = added_up(state, [BONUS_CELLS.points(state), *kept])
    points, energy, order = (
        totals(state),
        ENERGY.points(state),
        rules.seating.round_from[state.next_active()],
    )
    standings = []
    for seat, (tuned, plain) in enumerate(margins):  # tuned weights suit moves more than forecasts
        own = [tuned + settled[seat], plain, points[seat], sum(state.supply[seat]), energy[seat]]
        own += [settled[seat], seat == order[0]]
        if rules.last_round:  # whether it will be Active once more than the last seat
            own.append(order.index(seat) < (rules.last_round - state.round.number) % rules.seats)
        standings.append(own)
    return standings, outlooks[0][0]


def features(state: State) -> Seen:
    """Each lead once for late in the game, and once for early."""
    (first, *others), outlook = _standings(state)
    stages = 1 / sqrt(outlook.left + 3), outlook.early / 4
    return [[lead * stage for lead in map(sub, own, first) for stage in stages] for own in others]


class Model:
    def __init__(self, weights: Sequence[float]) -> None:
        self._weights = weights

    def chances(self, state: State) -> Shares:
        return shares_of_win(state) if state.ending else self.given(features(state))

    def given(self, seen: Seen) -> Shares:
        return predicted(self._weights, seen)


def _self_play(rules: Rules, fit: str) -> list[Trace]:
    traces: list[Trace] = []
    chance, positions, usual = Random(fit), 0, 1
    while positions < POSITIONS_FITTED and len(traces) < MOST_GAMES_FITTED:
        state, bots, seen = (
            State(Position(rules)),
            [Planner(rules, chance) for _ in rules.seating.seats],
            [],
        )
        state.keeps_standings = False
        openers = [chance.choice(_OPENERS)(rules, chance) for _ in rules.seating.seats]
        mixed = chance.randint(1, max(1, usual * 3 // 4)) if len(traces) % 2 else 0
        play_rounds(state, openers if mixed else bots, chance, mixed or 1)
        while not state.ending and state.round.number < MOST_ROUNDS:
            seen.append(features(state))
            play_rounds(state, bots, chance, 1)
        traces.append((seen, shares_of_win(state)))
        positions += len(seen)
        usual = usual if mixed else state.round.number
    return traces


def _trained(traces: Sequence[Trace]) -> Model:
    """Caution keeps noise out of the weights but makes every chance timid, so they are rescaled."""
    weights = fitted(traces, caution=_RIDGE)
    summed = [
        ([[[sum(map(mul, weights, leads))] for leads in seen] for seen in game], won)
        for game, won in traces
    ]
    scale = sum(fitted(summed))
    return Model([scale * weight for weight in weights])


_MODELS: dict[tuple[str, str], Model] = {}  # not by Rules, since each batch of games brings its own
_FIT = ContextVar("fit", default="fitting")


@contextmanager
def another_fit(seed: str) -> Iterator[None]:
    """A fit is itself a random draw, so a figure that rests on the model needs many of them."""
    token = _FIT.set(f"fitting {seed}")
    try:
        yield
    finally:
        _FIT.reset(token)


def model_for(rules: Rules) -> Model:
    """It depends on the rules and the fit's seed alone, so every process fits the same one."""
    key = fingerprint(rules), _FIT.get()
    if key not in _MODELS:
        if len(_MODELS) >= _KEPT:
            _MODELS.clear()
        _MODELS[key] = _trained(_self_play(rules, _FIT.get()))
    return _MODELS[key]
