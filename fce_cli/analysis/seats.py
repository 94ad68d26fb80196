"""What games show of going first, apart from who is the better player."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from fce_cli.analysis.intervals import Estimate, Sums, rate_interval

EVEN_MATCH = 0.6  # beyond this share of wins for the stronger side, a seat's worth is hidden


class SeatEvidence(NamedTuple):
    """Only from bots that played themselves, and pairs in which each has gone first."""

    games: int
    first_wins: int
    surplus: float  # the first player's wins, beyond what the players' strengths would give
    variance: float
    balanced: Sums  # the first player's wins, had each pair gone first equally often
    stronger_wins: int

    def lean(self, risk: float) -> int:
        """1 if going first clearly helps, -1 if it hurts (Cochran, Mantel and Haenszel's test)."""
        if self.variance < 1:  # too little for the normal curve to stand in
            return 0
        clear = abs(self.surplus) - 0.5 > NormalDist().inv_cdf(1 - risk / 2) * sqrt(self.variance)
        return (1 if self.surplus > 0 else -1) if clear else 0

    def rate(self, risk: float) -> Estimate:
        return rate_interval(self.balanced, 1 - risk)

    def uneven(self) -> bool:
        """Whether the stronger sides won more than an even match and chance would give."""
        return self.stronger_wins > EVEN_MATCH * self.games + sqrt(self.games)


class Seats:
    """Decided games, by who went first and second, and whether the first won."""

    def __init__(self) -> None:
        self.results: Counter[tuple[str, str, bool]] = Counter()

    def met(self, one: str, other: str) -> bool:
        orders = ((one, other), (other, one))
        return any((*order, won) in self.results for order in orders for won in (True, False))

    def evidence(self) -> SeatEvidence:
        columns = [sum(column) for column in zip((0,) * 7, *self._by_pair(), strict=True)]
        games, wins, surplus, variance, weight, weighted_wins, stronger = columns
        balanced = Sums(round(weight), weighted_wins * round(weight) / weight if weight else 0)
        return SeatEvidence(int(games), int(wins), surplus, variance, balanced, int(stronger))

    def _by_pair(self) -> Iterator[tuple[float, ...]]:
        results = self.results
        for one, other in sorted({(min(key[:2]), max(key[:2])) for key in results}):
            won, lost = results[one, other, True], results[one, other, False]
            first = won + lost  # games in which `one` went first
            if one == other:
                yield first, won, won - first / 2, first / 4, first, won, first // 2
                continue
            rival_won, rival_lost = results[other, one, True], results[other, one, False]
            if not (first and (second := rival_won + rival_lost)):
                continue
            games, wins = first + second, won + rival_lost
            surplus = won - first * wins / games
            variance = first * second * wins * (games - wins) / (games**2 * (games - 1))
            weight = 4 * first * second / games
            rate = (won / first + rival_won / second) / 2
            stronger = max(wins, games - wins)
            yield games, won + rival_won, surplus, variance, weight, weight * rate, stronger
