"""A run of simulated games, which Ctrl-C cuts short."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from math import ceil
from pathlib import Path
from typing import Any

from fce_cli.analysis.groups import Group
from fce_cli.analysis.tally import Tally
from fce_cli.bots.studies.simulation import GAMES_IN_BATCH, Batch, Match, simulate
from fce_cli.rulesets.loading import label
from fce_cli.system.files import write_whole
from fce_cli.system.pool import interrupt_deferred

# Passes items on, given how many there will be, and shows how far it has got.
Progress = Callable[[Iterable[Any], int], Iterable[Any]]


class NotWrittenError(Exception):
    """A game's log could not be written."""


class Run:
    def __init__(self, matches: list[Match], games: int, jobs: int) -> None:
        self._matches, self.games, self._jobs = matches, games, jobs
        self.groups = [
            Group(match.rules, label(match.rules), "simulated", {}, Tally(), among=len(matches))
            for match in matches
        ]
        self.interrupted = False

    def batches(self, progress: Progress, folder: str | None = None) -> Iterator[Batch]:
        """Plays the games. On Ctrl-C it just stops, and the groups hold those played so far."""
        try:
            with closing(simulate(self._matches, self.games, self._jobs)) as played:
                for batches in progress(played, ceil(self.games / GAMES_IN_BATCH)):
                    with interrupt_deferred():  # so that a batch is counted and written whole
                        for group, batch in zip(self.groups, batches, strict=True):
                            group.tally.merge(batch.tally)
                            for name, text in batch.logs.items():
                                _write_log(Path(folder or "", name), text.encode())
                            yield batch
        except KeyboardInterrupt:
            self.interrupted = True

    def played(self) -> int:
        return self.groups[0].tally.endings.total()

    def heading(self) -> str:
        seeds = " and ".join(dict.fromkeys(str(match.seed) for match in self._matches))
        return f"Seed {seeds}, {' against '.join(self._matches[0].bots)}."

    def about(self) -> dict[str, Any]:
        match = self._matches[0]
        return {"seed": match.seed, "bots": match.bots, "interrupted": self.interrupted}


def _write_log(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not data.startswith(path.read_bytes()):
            advice = "Choose another folder or seed."
            raise NotWrittenError(f"{path} already holds another game. {advice}")
        write_whole(path, [data], durable=False)
    except OSError as error:
        raise NotWrittenError(f"{path} cannot be written: {error.strerror}.") from None
