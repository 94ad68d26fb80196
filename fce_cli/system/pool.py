"""Spread work over the cores, and take the results in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Self

from fce_cli.system.signals import children_ignore_interrupt, interrupt_deferred
from fce_cli.system.worker import Job, Result, start_worker, work_through

if TYPE_CHECKING:
    from concurrent.futures import Future

FILES_IN_BATCH = 16
_BATCHES_AHEAD = 4  # for each process
_MOST_ON_WINDOWS = 61


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Workers:
    """Processes that last through several lots of jobs. With fewer than two, this one works."""

    def __init__(self, count: int) -> None:
        self.count = min(count, _MOST_ON_WINDOWS) if os.name == "nt" else count

    def __enter__(self) -> Self:
        if self.count > 1:
            # These are slow to import, and small runs do without them.
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import Pipe

            stop, self._tell_to_stop = Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(self.count, None, start_worker, (stop,))
        return self

    def __exit__(self, *_: object) -> None:
        if self.count > 1:
            self._tell_to_stop.send(None)
            self._pool.shutdown()

    def _submit(self, work: Callable[[Job], Result], jobs: list[Job]) -> "Future[list[Result]]":
        """This may start a process."""
        with interrupt_deferred(), children_ignore_interrupt():
            return self._pool.submit(work_through, work, jobs)

    def in_order(
        self, work: Callable[[Job], Result], jobs: Iterable[Job], batch: int = 1
    ) -> Iterator[Result]:
        if self.count < 2:
            yield from map(work, jobs)
            return
        from concurrent.futures import BrokenExecutor

        waiting = iter(jobs)
        running: deque[Future[list[Result]]] = deque()
        try:
            while True:
                while len(running) < _BATCHES_AHEAD * self.count and (
                    some := list(islice(waiting, batch))
                ):
                    running.append(self._submit(work, some))
                if not running:
                    return
                yield from running.popleft().result()
        except BrokenExecutor:
            raise ChildProcessError(
                "One of fce's processes was stopped, perhaps for lack of memory. Try again"
            ) from None


def in_order(
    work: Callable[[Job], Result], jobs: Iterable[Job], processes: int, batch: int = 1
) -> Generator[Result, None, None]:
    """Closing the generator stops every process."""
    with Workers(processes) as workers:
        yield from workers.in_order(work, jobs, batch)


def over_files(work: Callable[[str], Result], files: list[str]) -> Generator[Result, None, None]:
    """Starting a process costs as much as reading several logs, so few files get just this one."""
    return in_order(work, files, min(cores(), len(files) // FILES_IN_BATCH), FILES_IN_BATCH)
