"""Whether a rule set rewards thought: does one idea win, does skill, and how much is luck."""

from collections.abc import Iterator
from math import atanh, ceil, sqrt, tanh
from random import Random
from typing import NamedTuple

from fce_cli.analysis.facts import Played
from fce_cli.analysis.intervals import LEVEL, RISK, Estimate, Sums, rate_interval
from fce_cli.bots.players.judge import Judge
from fce_cli.bots.players.planner import Planner
from fce_cli.bots.players.playout import result_for_first
from fce_cli.bots.players.strategies import strategies
from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import Match
from fce_cli.game.play.actions import legal_actions
from fce_cli.game.play.round import Task
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.moves import Draw
from fce_cli.game.table.position import Position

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
    def __init__(self, rules: Rules, games: int, seed: int) -> None:
        self.rules, self.games, self.seed = rules, games, seed
        self.ideas = strategies(rules)
        self._series = {
            pair: Series(
                Match(rules, pair, seed, observe=_observed),
                ceil(games / 5) if pair in _SLOW else games,
            )
            for pair in (*((name, "planner") for name in self.ideas), *LADDER, SELF_PLAY)
        }
        self.interrupted = False

    def run(self, run: Run) -> None:
        run.play(list(self._series.values()))
        self.interrupted = run.interrupted

    def duel(self, one: str, other: str) -> Duel:
        series = self._series[one, other]
        games = series.group.tally.games
        return Duel((one, other), Sums(games, series.sums["score"]), series.played() - games)

    def beats_planner(self, idea: str) -> bool:
        duel = self.duel(idea, "planner")
        return bool(duel.score.n) and duel.rate(1 - 2 * RISK / len(self.ideas)).above(0.5)

    def choices(self) -> dict[str, float]:
        """The shares of turns with more than one legal action, and with a close call."""
        sums = self._series[SELF_PLAY].sums
        return {key: sums[key] / sums["turns"] for key in ("legal", "real") if "turns" in sums}

    def luck(self) -> Estimate | None:
        """The squared correlation of the draws' luck with the result, with Fisher's interval."""
        sums, n = self._series[SELF_PLAY].sums, self.duel(*SELF_PLAY).score.n
        if n < 10:
            return None
        luck, result = sums["luck"], sums["result"]
        spread = (sums["luck²"] - luck**2 / n) * (sums["result²"] - result**2 / n)
        if spread < 1e-9:
            return None
        z = atanh(max(0, min(0.999, (sums["both"] - luck * result / n) / sqrt(spread))))
        return Estimate(*(tanh(max(0, z + way * _Z / sqrt(n - 3))) ** 2 for way in (0, -1, 1)))


def _observed(match: Match, number: int, game: Played) -> Iterator[tuple[str, float]]:
    result = result_for_first(game.state)
    yield "score", result if number % 2 else 1 - result
    if match.bots != SELF_PLAY:
        return
    state, luck = State(Position(match.rules)), 0.0
    judge = Judge(match.rules, Random(f"luck {match.seed} {number}"))
    planner = Planner(match.rules, Random(0))
    for move in game.moves:
        if state.due().task is Task.TURN:
            yield from (("turns", 1), ("legal", len(legal_actions(state)) > 1))
            yield "real", planner.is_torn(state, state.due().player, CLOSE_CALL)
        before = state.copy()
        state.apply(move)
        if isinstance(move, Draw):
            luck += judge.luck(before, state, _DRAWS_TRIED)
    yield from (("luck", luck), ("luck²", luck**2), ("both", luck * result))
    yield from (("result", result), ("result²", result**2))
