"""Spread work over the cores, and take the results in order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, Self, TypeVar

from fce_cli.system.signals import children_ignore_interrupt, interrupt_deferred

if TYPE_CHECKING:
    from concurrent.futures import Future

FILES_IN_BATCH = 16
_BATCHES_AHEAD = 4  # for each process
_MOST_ON_WINDOWS = 61

Job = TypeVar("Job")
Result = TypeVar("Result")

# A worker holds this except while it works. Stopped in mid-answer, it would hang its parent.
_between_jobs = Lock()


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _start_worker(stop: Any) -> None:
    """A worker leaves Ctrl-C to its parent, and goes quietly when told to or orphaned."""
    from multiprocessing import connection, parent_process

    def leave_with(signal_from_parent: Any, wait_for_job: bool) -> None:
        connection.wait([signal_from_parent])
        if wait_for_job:
            _between_jobs.acquire()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    _between_jobs.acquire()
    parent = parent_process()
    assert parent
    Thread(target=leave_with, args=(parent.sentinel, False), daemon=True).start()
    Thread(target=leave_with, args=(stop, True), daemon=True).start()


def _work_through(work: Callable[[Job], Result], jobs: list[Job]) -> list[Result]:
    _between_jobs.release()
    try:
        return [work(job) for job in jobs]
    finally:
        _between_jobs.acquire()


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
            self._pool = ProcessPoolExecutor(self.count, None, _start_worker, (stop,))
        return self

    def __exit__(self, *_: object) -> None:
        if self.count > 1:
            self._tell_to_stop.send(None)
            self._pool.shutdown()

    def _submit(self, work: Callable[[Job], Result], jobs: list[Job]) -> "Future[list[Result]]":
        """This may start a process."""
        with interrupt_deferred(), children_ignore_interrupt():
            return self._pool.submit(_work_through, work, jobs)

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
