"""Running sums over games. A tally does not grow with the games, and two can be merged."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from fce_cli.analysis.facts import Facts
from fce_cli.analysis.intervals import Sums
from fce_cli.analysis.seats import Seats
from fce_cli.reading.spelling import name_key, name_stem

_SEAT = re.compile(r"(?<=[a-z]) [1-4]$")


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self.moves = 0
        self.winners_changed = self.ended_sooner = 0  # under other rules than the games' own
        self.endings: Counter[str] = Counter()  # also of the games that are not counted
        self.results: Counter[tuple[str, str]] = Counter()  # by player, and won, lost or drawn
        self.shares: defaultdict[str, float] = defaultdict(float)  # of the wins, by player
        self.names: dict[str, str] = {}  # each player's name as first spelt
        self.findings: Counter[tuple[str, str]] = Counter()  # by code, and what is counted
        self.seats = Seats()
        self._sums: dict[str, list[float]] = {}

    def add(
        self,
        facts: Facts,
        moves: int,
        players: Sequence[str],
        winners: Sequence[int],
        bots: bool = False,
    ) -> None:
        """The player who went first comes first."""
        self.games += 1
        self.moves += moves
        self.note(facts)
        if len(winners) == 1:
            # A bot is as strong in any seat, though its name has the seat in it.
            order = tuple(name_key(_SEAT.sub("", name) if bots else name) for name in players)
            self.seats.results[order, winners[0]] += 1
        self.add_result(players, winners)

    def note(self, facts: Facts) -> None:
        all_sums = self._sums
        for key, observed in facts.items():
            sums = all_sums.get(key) or all_sums.setdefault(key, [0, 0, 0])
            sums[0] += 1
            sums[1] += observed
            sums[2] += observed * observed

    def add_result(self, players: Sequence[str], winners: Sequence[int]) -> None:
        """To the players' records alone."""
        for place, name in enumerate(players):
            key, result = name_key(name), "drawn" if winners[1:] else "won"
            self.names.setdefault(key, name)
            self.results[key, result if place in winners else "lost"] += 1
            self.shares[key] += (place in winners) / len(winners)

    def add_findings(self, broken: Sequence[str], allowed: Sequence[str]) -> None:
        """The codes of one game's findings."""
        for kind, codes in (
            ("broken", broken),
            ("allowed", allowed),
            ("games", {*broken, *allowed}),
            ("games broken", set(broken)),
        ):
            self.findings.update((code, kind) for code in codes)

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.moves += other.moves
        self.endings += other.endings
        self.results += other.results
        self.findings += other.findings
        self.seats.results += other.seats.results
        self.names = other.names | self.names
        for key, share in other.shares.items():
            self.shares[key] += share
        for key, theirs in other._sums.items():
            ours = self._sums.get(key, [0, 0, 0])
            self._sums[key] = [one + two for one, two in zip(ours, theirs, strict=True)]

    def sums(self, key: str) -> Sums:
        n, total, squares = self._sums.get(key, (0, 0, 0))
        return Sums(int(n), total, squares)

    def records(self) -> list[tuple[str, int, int, int]]:
        """Each player's games won, lost and drawn, the busiest player first."""
        records = [
            (name, self.results[key, "won"], self.results[key, "lost"], self.results[key, "drawn"])
            for key, name in self.names.items()
        ]
        return sorted(records, key=lambda record: (-sum(record[1:]), record[0].casefold()))

    def rules_broken(self) -> list[tuple[str, int, int, int]]:
        """Each code's games, findings and allowed findings, the most widespread first."""
        found = self.findings
        rows = [
            (code, found[code, "games"], found[code, "broken"], found[code, "allowed"])
            for code, kind in found
            if kind == "games"
        ]
        return sorted(rows, key=lambda row: (-row[1], -row[2] - row[3], row[0]))

    def most_broken(self) -> list[tuple[str, int]]:
        """Each code's games, leaving out what the table allowed."""
        found = self.findings
        rows = [(code, games) for (code, kind), games in found.items() if kind == "games broken"]
        return sorted(rows, key=lambda row: (-row[1], -found[row[0], "broken"], row[0]))


def namesakes(tallies: Sequence[Tally]) -> list[list[str]]:
    """Names that differ only by an accent or an initial, and never played each other."""
    alike: dict[str, dict[str, str]] = {}
    for tally in tallies:
        for key, name in tally.names.items():
            alike.setdefault(name_stem(name), {}).setdefault(key, name)
    return [
        list(names.values())
        for names in alike.values()
        if len(names) > 1
        and not any(tally.seats.met(*pair) for pair in combinations(names, 2) for tally in tallies)
    ]
