"""Whether a rule set rewards thought: does one idea win, does skill, and how much is luck."""

from collections import Counter
from collections.abc import Iterator
from math import atanh, ceil, sqrt, tanh
from random import Random
from typing import NamedTuple

from fce_cli.analysis.facts import Played, margin_of
from fce_cli.analysis.groups import Group
from fce_cli.analysis.intervals import RISK, Estimate, Sums
from fce_cli.bots.players.careless import CARELESS
from fce_cli.bots.players.judge import Judge
from fce_cli.bots.players.playout import shares_of_win
from fce_cli.bots.players.strategies import strategies
from fce_cli.bots.studies.decisions import counted_in
from fce_cli.bots.studies.duels import YARDSTICK, Duel
from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import Match
from fce_cli.game.play.result import by_terrain_and_source
from fce_cli.game.play.state import State
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.moves import Draw
from fce_cli.game.table.position import Position

LADDER = (("planner", YARDSTICK), ("expert", "planner"))
SELF_PLAY = ("planner", "planner")
_JUDGED = {("expert", "planner"), SELF_PLAY}  # by the fitted model, which is slow
FEWER_JUDGED = 5  # times
_DRAWS_TRIED = 8
_Z = 1.96
_NEARLY_ALWAYS, _OFTEN, _FEWEST_GAMES = 0.8, 0.3, 10
GAMES_FOR_LUCK = FEWER_JUDGED * _FEWEST_GAMES


class Decisive(NamedTuple):
    """A terrain or a source of points that outweighs all the others together."""

    title: str
    games: int
    led: int  # games in which one player scored more of it
    decided: int


class Trials:
    def __init__(self, rules: Rules, games: int, seed: int) -> None:
        self.rules, self.games, self.seed = rules, games, seed
        self.ideas = strategies(rules)
        pairs = (*((name, "planner") for name in (*self.ideas, *CARELESS)), *LADDER, SELF_PLAY)
        self._series = {pair: self._new_series(pair) for pair in pairs}
        self.interrupted = False

    def _new_series(self, pair: tuple[str, str]) -> Series:
        if pair[0] in CARELESS:
            whole_deals = ceil(self.games / self.rules.seats) * self.rules.seats
            return Series(Match(self.rules, pair, self.seed, same_deals=True), whole_deals)
        match = Match(self.rules, pair, self.seed, observe=_observed, judged=pair in _JUDGED)
        return Series(match, ceil(self.games / FEWER_JUDGED) if match.judged else self.games)

    def run(self, run: Run) -> None:
        """An idea that beats the planner goes on to a second witness."""
        run.play(list(self._series.values()))
        again = [(name, YARDSTICK) for name in self.ideas if self.beats_planner(name)]
        self._series |= {pair: self._new_series(pair) for pair in again}
        run.play([self._series[pair] for pair in again])
        self.interrupted = run.interrupted

    def duel(self, one: str, other: str) -> Duel:
        return Duel.of(self._series[one, other])

    def stopped(self) -> int:
        return sum(Duel.of(series).stopped for series in self._series.values())

    def beats_planner(self, idea: str) -> bool:
        return self.duel(idea, "planner").is_won(1 - 2 * RISK / len(self.ideas))

    def best_ideas(self) -> list[Duel]:
        duels = (self.duel(name, "planner") for name in self.ideas)
        return sorted((it for it in duels if it.score.n), key=lambda it: -it.score.mean())

    def planners(self) -> Group:
        return self._series[SELF_PLAY].group

    def figure(self, key: str) -> Sums:
        return self.planners().tally.sums(key)

    def decisions(self, kind: str) -> float | None:
        """In a game, at "picks" or at "turns"."""
        series = self._series[SELF_PLAY]
        games = series.group.tally.games
        return series.sums[f"decisions {kind}"] / games if games else None

    def choices(self) -> dict[str, float]:
        """The shares of turns that have more than one legal action, and that are decisions."""
        sums = self._series[SELF_PLAY].sums
        parts = {"legal": sums["open turns"], "real": sums["decisions turns"]}
        return {key: part / sums["turns"] for key, part in parts.items()} if sums["turns"] else {}

    def has_marks(self) -> bool:
        return bool(self._series[SELF_PLAY].sums["marks"])

    def cost(self, careless: str) -> Estimate | None:
        """The win rate that the planner loses by it."""
        if not (duel := self.duel(careless, "planner")).score.n:
            return None
        (value, low, high), even = duel.rate(), 1 / self.rules.seats
        assert low is not None and high is not None
        return Estimate(even - value, even - high, even - low)

    def luck(self) -> Estimate | None:
        """The squared correlation of the draws' luck with the result, with Fisher's interval."""
        sums, n = self._series[SELF_PLAY].sums, self._series[SELF_PLAY].group.tally.games
        if n < _FEWEST_GAMES:
            return None
        luck, result = sums["luck"], sums["result"]
        spread = (sums["luck²"] - luck**2 / n) * (sums["result²"] - result**2 / n)
        if spread < 1e-9:
            return None
        z = atanh(max(0, min(0.999, (sums["both"] - luck * result / n) / sqrt(spread))))
        return Estimate(*(tanh(max(0, z + way * _Z / sqrt(n - 3))) ** 2 for way in (0, -1, 1)))

    def always_drawn(self) -> bool:
        draws = self._series[SELF_PLAY].group.tally.sums("draws")
        return draws.total == draws.n > 0

    def decisive(self) -> Decisive | None:
        """Among the games of every bot."""
        sums: Counter[str] = Counter()
        for series in self._series.values():
            sums.update(series.sums)
        games = sum(it.group.tally.games for it in self._series.values() if it.match.observe)
        for title in (key.removeprefix("led ") for key in sums if key.startswith("led ")):
            led, decided = int(sums[f"led {title}"]), int(sums[f"decided {title}"])
            if led >= max(_FEWEST_GAMES, _OFTEN * games) and decided >= _NEARLY_ALWAYS * led:
                return Decisive(title, games, led, decided)
        return None


def _observed(match: Match, number: int, game: Played) -> Iterator[tuple[str, float]]:
    points = by_terrain_and_source(game.state)
    gaps = {title: margin_of(own) for title, own in points.items()}
    for title, gap in gaps.items():
        yield from ((f"led {title}", gap > 0), (f"decided {title}", 2 * gap > sum(gaps.values())))
    if match.bots == SELF_PLAY:
        chance = Random(f"luck {match.seed} {number}")
        yield from (
            ("marks", sum(game.state.marks)),
            *_luck(game, chance),
            *counted_in(match, number, game),
        )


def _luck(game: Played, chance: Random) -> Iterator[tuple[str, float]]:
    state, judge, luck = State(Position(game.state.rules)), Judge(game.state.rules, chance), 0.0
    for move in game.moves:
        before = state.copy()
        state.apply(move)
        if isinstance(move, Draw):
            luck += judge.luck(before, state, _DRAWS_TRIED)
    result = shares_of_win(game.state)[0]
    yield from (("luck", luck), ("luck²", luck**2), ("both", luck * result))
    yield from (("result", result), ("result²", result**2))
