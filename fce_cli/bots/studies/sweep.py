"""Bots play every mix of some settings, and the best for a goal is played again."""

from collections.abc import Sequence
from math import ceil
from time import perf_counter
from typing import NamedTuple

from fce_cli.analysis.goals import Distance, Goal
from fce_cli.analysis.groups import Group
from fce_cli.bots.studies.duels import Duel, incompetent, second_witness, witness_games
from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.rulesets.mixes import Mix

MOST_FINALISTS = 5
_USUAL_CHECK = 40  # games, for a bot to show that it plays a row competently
_MIXES_TIMED = 3
_SECONDS_TIMED = 0.1  # for each


class SweepRow(NamedTuple):
    mix: Mix
    series: Series

    @property
    def group(self) -> Group:
        return self.series.group


class Verdict(NamedTuple):
    best: SweepRow  # with the figures of its second run
    close: list[SweepRow]  # which cannot be told from it
    rival: SweepRow | None  # which a second bot finds clearly nearer


class Sweep:
    def __init__(self, mixes: Sequence[Mix], start: Match, games: int) -> None:
        self.base, self.bots, self.seed, self.games = start.rules, start.bots, start.seed, games
        self.impossible = [mix for mix in mixes if not mix.rules]
        self._rows = self._fresh_rows(mixes, 1)
        self.finalists: list[SweepRow] = []  # their second runs
        self.verdict: Verdict | None = None
        self.incompetent: list[Duel] = []
        self.interrupted = False

    def rows(self) -> list[SweepRow]:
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
        finalists = min(MOST_FINALISTS, len(self._rows)) if goal else 0
        games = len(self._rows) * (self.games + min(self.games, _USUAL_CHECK))
        games += finalists * (self.games + witness_games(self.games))
        return sum(times) / len(times) * games

    def run(self, goal: Goal | None, run: Run) -> None:
        """Row by row, so that an interrupted sweep has whole rows to show."""
        run.play([row.series for row in self._rows], abreast=False)
        if goal and not run.interrupted and (ranked := _ranked(self._rows, goal)):
            self._decide(ranked, goal, run)
        self.incompetent = incompetent([row.series.match for row in self._rows], self.games, run)
        self.interrupted = run.interrupted

    def _fresh_rows(self, mixes: Sequence[Mix], first: int) -> list[SweepRow]:
        return [
            SweepRow(
                mix, Series(Match(mix.rules, self.bots, self.seed), self.games, first, len(mixes))
            )
            for mix in mixes
            if mix.rules
        ]

    def _decide(self, ranked: list[tuple[Distance, SweepRow]], goal: Goal, run: Run) -> None:
        """The leader of many rows owes part of its lead to luck, so the front ones play again."""
        near = [row for distance, row in ranked if not distance.clearly_beyond(ranked[0][0])]
        finalists = self._fresh_rows([row.mix for row in near[:MOST_FINALISTS]], self.games + 1)
        run.play([row.series for row in finalists])
        if not run.interrupted and (again := _ranked(finalists, goal)):
            played_once = [pair for pair in ranked if pair[1] not in near[:MOST_FINALISTS]]
            (least, best), others = again[0], [*again[1:], *played_once]
            close = [row for distance, row in others if not distance.clearly_beyond(least)]
            leaders = [best, *(row for _, row in ranked if row.mix != best.mix)][:MOST_FINALISTS]
            self.finalists = finalists
            self.verdict = Verdict(best, close, self._rival(leaders, goal, run))

    def _rival(self, leaders: list[SweepRow], goal: Goal, run: Run) -> SweepRow | None:
        games = witness_games(self.games)
        rows = [
            SweepRow(mix, Series(second_witness(series.match), games)) for mix, series in leaders
        ]
        run.play([row.series for row in rows] if len(rows) > 1 else [])
        ranked, best = _ranked(rows, goal), goal.distance(rows[0].group)
        return ranked[0][1] if best and best.clearly_beyond(ranked[0][0]) else None


def _ranked(rows: list[SweepRow], goal: Goal) -> list[tuple[Distance, SweepRow]]:
    found = [(distance, row) for row in rows if (distance := goal.distance(row.group))]
    return sorted(found, key=lambda pair: pair[0].value)
