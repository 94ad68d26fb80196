"""Bots play every mix of some settings, and the best for a goal is played again."""

from collections.abc import Sequence
from math import ceil
from time import perf_counter
from typing import NamedTuple

from fce_cli.analysis.goals import Distance, Goal
from fce_cli.analysis.groups import Group
from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.rulesets.mixes import Mix

MOST_FINALISTS = 5
_MIXES_TIMED = 3
_SECONDS_TIMED = 0.1  # for each


class Row(NamedTuple):
    mix: Mix
    series: Series

    @property
    def group(self) -> Group:
        return self.series.group


class Verdict(NamedTuple):
    best: Row  # with the figures of its second run
    close: list[Row]  # which cannot be told from it


class Sweep:
    def __init__(self, mixes: Sequence[Mix], bots: tuple[str, str], games: int, seed: int) -> None:
        self.bots, self.games, self.seed = bots, games, seed
        self.impossible = [mix for mix in mixes if not mix.rules]
        self._rows = self._fresh_rows(mixes, 1)
        self.verdict: Verdict | None = None
        self.interrupted = False

    def rows(self) -> list[Row]:
        return [row for row in self._rows if row.group.tally.endings]

    def seconds(self, goal: Goal | None) -> float:
        """On one core. It is a guess, from a few games of a few mixes."""
        times = []
        for row in self._rows[:: ceil(len(self._rows) / _MIXES_TIMED)]:
            match, games = row.series.match, 0
            play(match, 0)  # which fits any model
            start = perf_counter()
            while perf_counter() - start < _SECONDS_TIMED:
                play(match, games := games + 1)
            times.append((perf_counter() - start) / games)
        runs = len(self._rows) + (min(MOST_FINALISTS, len(self._rows)) if goal else 0)
        return sum(times) / len(times) * self.games * runs

    def run(self, goal: Goal | None, run: Run) -> None:
        """Row by row, so that an interrupted sweep has whole rows to show."""
        run.play([row.series for row in self._rows], abreast=False)
        if goal and not run.interrupted and (ranked := _ranked(self._rows, goal)):
            self._decide(ranked, goal, run)
        self.interrupted = run.interrupted

    def _fresh_rows(self, mixes: Sequence[Mix], first: int) -> list[Row]:
        return [
            Row(mix, Series(Match(mix.rules, self.bots, self.seed), self.games, first, len(mixes)))
            for mix in mixes
            if mix.rules
        ]

    def _decide(self, ranked: list[tuple[Distance, Row]], goal: Goal, run: Run) -> None:
        """The leader of many rows owes part of its lead to luck, so the front ones play again."""
        near = [row for distance, row in ranked if not distance.clearly_beyond(ranked[0][0])]
        finalists = self._fresh_rows([row.mix for row in near[:MOST_FINALISTS]], self.games + 1)
        run.play([row.series for row in finalists])
        if not run.interrupted and (again := _ranked(finalists, goal)):
            played_once = [pair for pair in ranked if pair[1] not in near[:MOST_FINALISTS]]
            (least, best), others = again[0], [*again[1:], *played_once]
            close = [row for distance, row in others if not distance.clearly_beyond(least)]
            self.verdict = Verdict(best, close)


def _ranked(rows: list[Row], goal: Goal) -> list[tuple[Distance, Row]]:
    found = [(distance, row) for row in rows if (distance := goal.distance(row.group))]
    return sorted(found, key=lambda pair: pair[0].value)
