"""The one loop that runs bots' games. Ctrl-C cuts it short."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import zip_longest
from math import ceil
from typing import Any

from fce_cli.analysis.groups import Group
from fce_cli.analysis.tally import Tally
from fce_cli.bots.studies.simulation import Batch, Match, play_batch
from fce_cli.rulesets.versions import label
from fce_cli.system.pool import in_order
from fce_cli.system.signals import interrupt_deferred

# Fixed, so that sums are added in the same order however many processes there are.
GAMES_IN_BATCH = 25
GAMES_FOR_A_FIT = 8  # at most, in a batch whose figures rest on the fitted model

# Passes items on, given how many there will be, and shows how far it has got.
Progress = Callable[[Iterable[Any], int], Iterable[Any]]


class Series:
    """Some games of one match, and what they have come to. `among` is as in a Group."""

    def __init__(self, match: Match, games: int, first: int = 1, among: int = 1) -> None:
        self.match, self.games = match, games
        size = ceil(games / ceil(games / GAMES_FOR_A_FIT)) if match.judged else GAMES_IN_BATCH
        self.starts = range(first, first + games, size)  # of each batch
        self.group = Group(match.rules, label(match.rules), "simulated", {}, Tally(), among=among)
        self.sums: defaultdict[str, float] = defaultdict(float)

    def adding_to(self, group: Group) -> "Series":
        self.group = group
        return self

    def played(self) -> int:
        return self.group.tally.endings.total()

    def batches(self) -> Iterator[tuple["Series", range]]:
        for start in self.starts:
            yield self, range(start, min(start + self.starts.step, self.starts.stop))

    def take(self, batch: Batch) -> None:
        self.group.tally.merge(batch.tally)
        for key, amount in batch.sums.items():
            self.sums[key] += amount


class Run:
    def __init__(self, jobs: int, progress: Progress) -> None:
        self._jobs, self._progress = jobs, progress
        self.interrupted = False

    def play(
        self,
        series: Sequence[Series],
        abreast: bool = True,
        keep: Callable[[Batch], None] = lambda batch: None,
    ) -> None:
        """Series that go `abreast` are still even if interrupted. Others go one after another."""
        if self.interrupted or not series:
            return
        sizes = [len(each.starts) for each in series]
        jobs = ((each.match, numbers) for lap in _laps(series, abreast) for each, numbers in lap)
        try:
            with closing(in_order(play_batch, jobs, min(self._jobs, sum(sizes)))) as played:
                for lap in self._progress(_laps(series, abreast), (max if abreast else sum)(sizes)):
                    batches = [(each, next(played)) for each, _ in lap]
                    with interrupt_deferred():  # so that a lap is counted and written whole
                        for each, batch in batches:
                            each.take(batch)
                            keep(batch)
        except KeyboardInterrupt:
            self.interrupted = True


def _laps(series: Sequence[Series], abreast: bool) -> Iterator[list[tuple[Series, range]]]:
    if abreast:
        laps = zip_longest(*(each.batches() for each in series))
        return (list(filter(None, lap)) for lap in laps)
    return ([batch] for each in series for batch in each.batches())
