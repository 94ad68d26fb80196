"""Finding the logs in folders."""

import os
from collections.abc import Iterator, Sequence

SUFFIXES = (".yaml", ".yml", ".json")


def find_logs(paths: Sequence[str], keep_empty: bool = True) -> Iterator[str]:
    """The files named, and the logs in the folders named.

    A folder that cannot be opened is kept, so that reading it gives an error. So is one with no
    logs, if that is wanted.
    """
    for path in paths:
        if os.path.isdir(path):
            yield from _logs_in(path) or [path] * keep_empty
        else:
            yield path


def _logs_in(top: str) -> list[str]:
    found: list[str] = []
    closed: list[OSError] = []
    for folder, inner, files in os.walk(top, onerror=closed.append):
        inner[:] = [name for name in inner if not name.startswith(".")]
        found += (
            os.path.join(folder, name).removeprefix(os.curdir + os.sep)
            for name in files
            if name.lower().endswith(SUFFIXES)
            and not (name.startswith(".") or name.endswith(".schema.json"))
        )
    return sorted(found + [error.filename for error in closed])
