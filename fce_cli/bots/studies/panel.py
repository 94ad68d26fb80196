"""Playouts on every core. Their seeds are drawn here, so the cores make no difference."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from random import Random
from typing import Any, NamedTuple

from fce_cli.bots.players.judge import Players, fresh_seeds
from fce_cli.bots.players.playout import shares_of_win
from fce_cli.bots.players.regression import Seen, Shares
from fce_cli.bots.players.win_chance import Model, features, model_for
from fce_cli.game.play.result import by_terrain_and_source
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.ledger import BySeat
from fce_cli.system.pool import Workers

_BATCHES_A_PROCESS = 3
_FEWEST_BATCHES = 6  # so that one process still tells its progress


class Trial(NamedTuple):
    state: State
    seeds: list[int]
    rounds: int
    itemised: bool = False


class Playout(NamedTuple):
    chances: Shares
    ended: bool
    points: dict[str, BySeat]  # by terrain and source, in an itemised trial


class _Reached(NamedTuple):
    won: Shares | None
    seen: Seen
    points: dict[str, BySeat]


class Panel:
    def __init__(
        self,
        rules: Rules,
        chance: Random,
        workers: Workers,
        progress: Callable[[int], None] = lambda rounds: None,
    ) -> None:
        """`progress` is told of the rounds that have just been played out."""
        self._rules, self._workers, self._progress = rules, workers, progress
        self.seeds = partial(fresh_seeds, chance)
        self._model: Model | None = None

    def play(self, trials: Sequence[Trial]) -> list[list[Playout]]:
        """The model is fitted beside the first playouts, which have no need of it."""
        count = min(len(trials), max(_FEWEST_BATCHES, _BATCHES_A_PROCESS * self._workers.count))
        batches = [[_portable(it) for it in trials[at::count]] for at in range(count)]
        jobs: list[Callable[[], Any]] = [] if self._model else [partial(model_for, self._rules)]
        done = self._workers.in_order(call, jobs + [partial(_played, it) for it in batches])
        self._model = model = self._model or next(done)
        found: list[list[Playout]] = [[] for _ in trials]
        for at, batch in enumerate(done):
            found[at::count] = [
                [Playout(won or model.given(seen), bool(won), points) for won, seen, points in ends]
                for ends in batch
            ]
            self._progress(sum(len(it.seeds) * (it.rounds + 1) for it in batches[at]))
        return found


def _portable(trial: Trial) -> Trial:
    state = trial.state.copy()
    state.history = None  # a long chain is too deep to send
    return trial._replace(state=state)


def _played(trials: list[Trial]) -> list[list[_Reached]]:
    players = Players(trials[0].state.rules)
    return [
        [_reached(players.played_on(state, seed, rounds), itemised) for seed in seeds]
        for state, seeds, rounds, itemised in trials
    ]


def _reached(state: State, itemised: bool) -> _Reached:
    points = by_terrain_and_source(state) if itemised else {}
    if state.ending:
        return _Reached(shares_of_win(state), [], points)
    return _Reached(None, features(state), points)
