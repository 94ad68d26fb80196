"""What games show of each seat, apart from who is the better player."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from fce_cli.analysis.intervals import Estimate, Sums, rate_interval

_EVEN_MATCH = 0.1  # beyond so much more than a fair share for one player, a seat's worth is hidden

Order = tuple[str, ...]  # the players, from the one who went first
Wins = list[list[int]]  # at one table: by which of its players went first, and which won


class SeatEvidence(NamedTuple):
    """Only from bots that played themselves, and tables at which each player has gone first."""

    games: int = 0
    wins: int = 0  # of this seat
    surplus: float = 0  # beyond what the players' strengths would give
    variance: float = 0
    weight: float = 0  # the games' worth, where some went first more often than others
    balanced_wins: float = 0  # out of that
    stronger_wins: int = 0

    def lean(self, risk: float) -> int:
        """1 if the seat clearly helps, -1 if it hurts (Cochran, Mantel and Haenszel's test)."""
        if self.variance < 1:  # too little for the normal curve to stand in
            return 0
        clear = abs(self.surplus) - 0.5 > NormalDist().inv_cdf(1 - risk / 2) * sqrt(self.variance)
        return (1 if self.surplus > 0 else -1) if clear else 0

    def rate(self, risk: float) -> Estimate:
        games = round(self.weight)
        return rate_interval(Sums(games, self.balanced_wins * games / self.weight), 1 - risk)

    def uneven(self, seats: int) -> bool:
        """Whether the strongest players won more than an even match and chance would give."""
        return self.stronger_wins > (1 / seats + _EVEN_MATCH) * self.games + sqrt(self.games)


class Seats:
    def __init__(self) -> None:
        self.results: Counter[tuple[Order, int]] = Counter()  # decided games, by the winner's seat

    def met(self, one: str, other: str) -> bool:
        return any(one in order and other in order for order, _ in self.results)

    def wins(self, seat: int) -> int:
        return sum(games for (_, winner), games in self.results.items() if winner == seat)

    def evidence(self, seat: int) -> SeatEvidence:
        columns = zip(SeatEvidence(), *self._by_table(seat), strict=True)
        return SeatEvidence._make(map(sum, columns))

    def _by_table(self, seat: int) -> Iterator[SeatEvidence]:
        """A table is some players in one order round it, whoever starts."""
        tables: defaultdict[Order, Counter[tuple[int, int]]] = defaultdict(Counter)
        for (order, winner), games in self.results.items():
            table, start = min((order[at:] + order[:at], at) for at in range(len(order)))
            tables[table][-start % len(order), (winner - start) % len(order)] += games
        for table, results in sorted(tables.items()):
            wins = [
                [results[first, who] for who in range(len(table))] for first in range(len(table))
            ]
            if len(set(table)) == 1:
                yield _against_itself(wins[0], seat)
            elif all(map(any, wins)):
                yield _in_rotation(wins, seat)


def _against_itself(wins: list[int], seat: int) -> SeatEvidence:
    games, even, won = sum(wins), 1 / len(wins), wins[seat]
    variance = games * even * (1 - even)
    return SeatEvidence(games, won, won - games * even, variance, games, won, games // len(wins))


def _in_rotation(wins: Wins, seat: int) -> SeatEvidence:
    """Against shuffling the winners among the games (Hoeffding's mean and variance)."""
    count, games = len(wins), sum(map(sum, wins))
    rows = [
        wins[(player - seat) % count] for player in range(count)
    ]  # with that player in the seat
    sat, from_seat = [sum(row) for row in rows], [row[player] for player, row in enumerate(rows)]
    won = [sum(column) for column in zip(*wins, strict=True)]
    pairs = list(zip(sat, won, strict=True))
    expected = sum(a * w for a, w in pairs) / games
    spread = games * expected - sum(a * w * (a + w) for a, w in pairs) / games + expected**2
    weight = count**2 / sum(1 / each for each in sat)
    rate = sum(own / each for own, each in zip(from_seat, sat, strict=True)) / count
    # With two, a win more for one player in the seat is a win more for the other too.
    step = 2 if count == 2 else 1
    surplus, variance = (sum(from_seat) - expected) / step, spread / (games - 1) / step**2
    return SeatEvidence(games, sum(from_seat), surplus, variance, weight, weight * rate, max(won))
