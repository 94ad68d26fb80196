"""Running sums over games. A tally does not grow with the games, and two can be merged."""

from collections import Counter
from collections.abc import Iterable, Sequence

from fce_cli.analysis.facts import Facts
from fce_cli.analysis.intervals import Sums
from fce_cli.logs.spelling import name_key


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self.moves = 0
        self.endings: Counter[str] = Counter()  # also of the games that are not counted
        self.results: Counter[tuple[str, str]] = Counter()  # by player, and won, lost or drawn
        self.names: dict[str, str] = {}  # each player's name as first spelt
        self.findings: Counter[tuple[str, str]] = Counter()  # by code, and broken, allowed or games
        self._sums: dict[str, list[float]] = {}

    def add(self, facts: Facts, moves: int, players: Iterable[str]) -> None:
        self.games += 1
        self.moves += moves
        all_sums = self._sums
        for key, observed in facts.items():
            sums = all_sums.get(key) or all_sums.setdefault(key, [0, 0, 0])
            sums[0] += 1
            sums[1] += observed
            sums[2] += observed * observed
        for player, name in enumerate(players):
            result = "won" if facts.get("first_player_wins") == (player == 0) else "lost"
            self.names.setdefault(name_key(name), name)
            self.results[name_key(name), "drawn" if facts["draws"] else result] += 1

    def add_findings(self, broken: Sequence[str], allowed: Sequence[str]) -> None:
        """The codes of one game's findings."""
        for kind, codes in (
            ("broken", broken),
            ("allowed", allowed),
            ("games", {*broken, *allowed}),
        ):
            self.findings.update((code, kind) for code in codes)

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.moves += other.moves
        self.endings += other.endings
        self.results += other.results
        self.findings += other.findings
        self.names = other.names | self.names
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
