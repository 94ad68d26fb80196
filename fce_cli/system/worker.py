"""What runs in each process of a pool."""

import os
import signal
from collections.abc import Callable
from threading import Lock, Thread
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
# A worker holds this except while it works. Stopped in mid-answer, it would hang its parent.
_between_jobs = Lock()


def start_worker(stop: Any) -> None:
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


def work_through(work: Callable[[Job], Result], jobs: list[Job]) -> list[Result]:
    _between_jobs.release()
    try:
        return [work(job) for job in jobs]
    finally:
        _between_jobs.acquire()
