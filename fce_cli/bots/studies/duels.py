"""One bot against another, and whether a bot plays some rules well enough to be believed."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from fce_cli.analysis.intervals import LEVEL, RISK, Estimate, Sums, mean_interval, rate_interval
from fce_cli.bots.players.strategies import strategies
from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import WINS_OF_A_FIT, Match
from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading.spelling import name_key

YARDSTICK = "novice"
# So many more games at each look, and how many times its even share the bot must win to pass.
_LOOKS = ((25, 1.2), (75, 1.1), (200, 1.0))
_SURE = 0.98  # at each look, so that an even match fails in under one run in twenty


class Duel(NamedTuple):
    rules: Rules
    bots: tuple[str, str]
    score: Sums = Sums()  # the first bot's shares of the wins
    stopped: int = 0
    by_fit: Sums = Sums()  # that share in each batch, if the bot rests on the fitted model

    @classmethod
    def of(cls, series: Series) -> "Duel":
        return cls(series.match.rules, series.match.bots).with_games(series)

    def with_games(self, series: Series) -> "Duel":
        tally, name = series.group.tally, name_key(self.bots[0])
        score = tally.shares[name]
        return self._replace(
            score=Sums(self.score.n + tally.games, self.score.total + score),
            stopped=self.stopped + series.played() - tally.games,
            by_fit=tally.sums(WINS_OF_A_FIT),
        )

    def rate(self, level: float = LEVEL) -> Estimate:
        """One fit makes a stronger bot than another, which the games alone do not show."""
        by_games = rate_interval(self.score, level)
        if self.by_fit.n < 2:
            return by_games
        ends = [end for end in (*by_games, *mean_interval(self.by_fit, level)) if end is not None]
        return Estimate(by_games.value, max(0, min(ends)), min(1, max(ends)))

    def is_won(self, level: float = LEVEL) -> bool:
        return bool(self.score.n) and self.rate(level).above(1 / self.rules.seats)

    def is_lost(self) -> bool:
        return bool(self.score.n) and self.rate(_SURE).below(1 / self.rules.seats)


def incompetent(matches: Sequence[Match], games: int, run: Run) -> list[Duel]:
    """The matches' bots that clearly lose to the yardstick. Most pass in the first few games.

    It never plays more than twice the `games` that it is a check on.
    """
    doubtful = [
        (Duel(match.rules, (bot, YARDSTICK)), match.seed)
        for match in matches
        for bot in dict.fromkeys(match.bots)
        if bot != YARDSTICK
    ]
    failed, played = [], 0
    for more, enough in _LOOKS:
        if played + more > 2 * games:
            break
        looks = [Series(Match(it.rules, it.bots, seed), more, played + 1) for it, seed in doubtful]
        run.play(looks)
        played += more
        duels = [
            (it.with_games(look), seed) for (it, seed), look in zip(doubtful, looks, strict=True)
        ]
        failed += [duel for duel, _ in duels if duel.is_lost()]
        doubtful = [
            (duel, seed)
            for duel, seed in duels
            if duel.score.total < enough * duel.score.n / duel.rules.seats and not duel.is_lost()
        ]
    return failed


def beaten_by_one_idea(matches: Sequence[Match], games: int, run: Run) -> list[Duel]:
    """The players with one idea who clearly beat the planner. Most are out after a quarter."""
    duels = [
        (Duel(match.rules, (name, "planner")), match.seed)
        for match in matches
        for name in strategies(match.rules)
    ]
    sure, played = 1 - 2 * RISK * len(matches) / max(1, len(duels)), 0
    for more in (ceil(games / 4), games):
        looks = [Series(Match(it.rules, it.bots, seed), more, played + 1) for it, seed in duels]
        run.play(looks, abreast=False)
        played += more
        duels = [(it.with_games(look), seed) for (it, seed), look in zip(duels, looks, strict=True)]
        duels = [(it, seed) for it, seed in duels if it.score.total >= it.score.n / it.rules.seats]
    return [duel for duel, _ in duels if duel.is_won(sure)]


def second_witness(match: Match) -> Match:
    """The same games by bots that play another way: the novice spends, and the planner saves."""
    bot = "planner" if YARDSTICK in match.bots else YARDSTICK
    return Match(match.rules, (bot, bot), match.seed)


def witness_games(games: int) -> int:
    return max(games // 4, min(games, 50))
