import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

FCE = str(Path(sys.executable).with_name("fce"))
# A child's peak memory starts from its parent's, so a small process stands between.
LAUNCHER = """
import os, resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - start
print(seconds, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""


class Timed(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(*command, cores=1, status=0):
    """Time a whole command, on that many cores and in at most 1 GiB."""
    usable = sorted(os.sched_getaffinity(0))[:cores]
    result = subprocess.run(
        [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)],
        capture_output=True,
        text=True,
        preexec_fn=lambda: os.sched_setaffinity(0, usable),
    )
    seconds, megabytes, ended = result.stderr.split()[-3:]
    assert int(ended) == status, result
    return Timed(float(seconds), float(megabytes), result.stdout)


def seconds_for(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


class Row(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool
