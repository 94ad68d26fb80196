"""Whether a rule set rewards thought: does one idea win, does skill, and how much is luck."""

from collections.abc import Iterator
from contextlib import closing
from itertools import zip_longest
from math import atanh, ceil, sqrt, tanh
from random import Random
from typing import NamedTuple

from fce_cli.analysis.intervals import LEVEL, RISK, Estimate, Sums, rate_interval
from fce_cli.bots.players.judge import Judge
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import result_for_first
from fce_cli.bots.players.strategies import strategies
from fce_cli.bots.studies.run import Progress
from fce_cli.bots.studies.simulation import GAMES_IN_BATCH, Match, batches_of, play
from fce_cli.game.play.actions import legal_actions
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.moves import Draw
from fce_cli.game.table.position import Position
from fce_cli.system.pool import in_order

LADDER = (("planner", "novice"), ("expert", "planner"))
SELF_PLAY = ("planner", "planner")
_SLOW = {("expert", "planner"), SELF_PLAY}  # these get a fifth of the games
_DRAWS_TRIED = 8
_Z = 1.96
CLOSE_CALL = 2  # points


class Duel(NamedTuple):
    bots: tuple[str, str]
    score: Sums  # the first bot's, with a draw as half
    stopped: int

    def rate(self, level: float = LEVEL) -> Estimate:
        return rate_interval(self.score, level)


class Trials:
    def __init__(self, rules: Rules, games: int, seed: int, jobs: int) -> None:
        self.rules, self.games, self.seed, self._jobs = rules, games, seed, jobs
        self.ideas = strategies(rules)
        pairs = [*((name, "planner") for name in self.ideas), *LADDER, SELF_PLAY]
        self._sums: dict[tuple[str, str], dict[str, float]] = {pair: {} for pair in pairs}
        self.interrupted = False

    def run(self, progress: Progress) -> None:
        sizes = {pair: ceil(self.games / 5) if pair in _SLOW else self.games for pair in self._sums}
        count = sum(ceil(size / GAMES_IN_BATCH) for size in sizes.values())
        jobs = (
            (Match(self.rules, pair, self.seed), numbers)
            for turn in zip_longest(*map(batches_of, sizes.values()))
            for pair, numbers in zip(sizes, turn, strict=True)
            if numbers
        )
        try:
            with closing(in_order(_play_batch, jobs, self._jobs)) as batches:
                for pair, sums in progress(batches, count):
                    known = self._sums[pair]
                    self._sums[pair] = known | {key: known.get(key, 0) + sums[key] for key in sums}
        except KeyboardInterrupt:
            self.interrupted = True

    def duel(self, one: str, other: str) -> Duel:
        sums = self._sums[one, other]
        score = Sums(int(sums.get("games", 0)), sums.get("score", 0))
        return Duel((one, other), score, int(sums.get("stopped", 0)))

    def beats_planner(self, idea: str) -> bool:
        duel = self.duel(idea, "planner")
        return bool(duel.score.n) and duel.rate(1 - 2 * RISK / len(self.ideas)).above(0.5)

    def choices(self) -> dict[str, float]:
        """The shares of turns with more than one legal action, and with a close call."""
        sums = self._sums[SELF_PLAY]
        return {key: sums[key] / sums["turns"] for key in ("legal", "real") if "turns" in sums}

    def luck(self) -> Estimate | None:
        """The squared correlation of the draws' luck with the result, with Fisher's interval."""
        sums = self._sums[SELF_PLAY]
        if (n := sums.get("games", 0)) < 10:
            return None
        luck, result = sums["luck"], sums["result"]
        spread = (sums["luck²"] - luck**2 / n) * (sums["result²"] - result**2 / n)
        if spread < 1e-9:
            return None
        z = atanh(max(0, min(0.999, (sums["both"] - luck * result / n) / sqrt(spread))))
        return Estimate(*(tanh(max(0, z + way * _Z / sqrt(n - 3))) ** 2 for way in (0, -1, 1)))


def _play_batch(job: tuple[Match, range]) -> tuple[tuple[str, str], dict[str, float]]:
    match, numbers = job
    sums: dict[str, float] = {}
    for number in numbers:
        for key, amount in _observed(match, number):
            sums[key] = sums.get(key, 0) + amount
    return match.bots, sums


def _observed(match: Match, number: int) -> Iterator[tuple[str, float]]:
    moves, state, _ = play(match, number)
    if not (state.ending and state.ending.by_rule):
        yield "stopped", 1
        return
    result = result_for_first(state)
    yield from (("games", 1), ("score", result if number % 2 else 1 - result))
    if match.bots != SELF_PLAY:
        return
    state, luck = State(Position(match.rules)), 0.0
    judge = Judge(match.rules, Random(f"luck {match.seed} {number}"))
    planner = Planner(match.rules, Random(0))
    for move in moves:
        if state.due().task is Task.TURN:
            yield from (("turns", 1), ("legal", len(legal_actions(state)) > 1))
            yield "real", planner.is_torn(state, state.due().player, CLOSE_CALL)
        before = state.copy()
        state.apply(move)
        if isinstance(move, Draw):
            luck += judge.luck(before, state, _DRAWS_TRIED)
    yield from (("luck", luck), ("luck²", luck**2), ("both", luck * result))
    yield from (("result", result), ("result²", result**2))
