"""Spread work over the cores, and take the results in order."""

import os
import signal
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

FILES_IN_BATCH = 16

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and goes quietly if the parent is killed."""
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    Thread(target=follow_parent, daemon=True).start()


@contextmanager
def interrupt_deferred() -> Iterator[None]:
    """Ctrl-C waits until the work inside is whole."""
    pressed = []
    previous = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if pressed:
        raise KeyboardInterrupt


def in_order(
    work: Callable[[Job], Result], jobs: Iterable[Job], processes: int, batch: int = 1
) -> Generator[Result, None, None]:
    """Closing the generator stops every process."""
    if processes < 2:
        yield from map(work, jobs)
        return
    from multiprocessing import Pool  # slow to import, and small runs do without it

    # A worker inherits this, so Ctrl-C cannot catch it before it is ready.
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = Pool(min(processes, 61) if os.name == "nt" else processes, _start_worker)
    finally:
        signal.signal(signal.SIGINT, previous)
    with pool:
        yield from pool.imap(work, jobs, batch)


def over_files(work: Callable[[str], Result], files: list[str]) -> Generator[Result, None, None]:
    """Starting a process costs as much as reading several logs, so few files get just this one."""
    return in_order(work, files, min(cores(), len(files) // FILES_IN_BATCH), FILES_IN_BATCH)
