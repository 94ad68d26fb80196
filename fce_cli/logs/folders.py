"""Finding the logs in folders."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fce_cli.logs.recognise import LOG, game_file, is_result

_WORD_PROCESSORS = (".doc", ".docx", ".odt", ".pages")


class Found(NamedTuple):
    logs: list[str]
    passed_over: list[str]  # files that look like logs, but are not named as logs are


def find_logs(paths: Sequence[str], keep_empty: bool = True) -> Found:
    """The files named, and the logs in the folders named.

    A folder that cannot be opened is kept, so that reading it gives an error. So is one with no
    logs, if that is wanted.
    """
    found = Found([], [])
    for path in paths:
        logs, passed_over = _search(path) if os.path.isdir(path) else ([path], [])
        found.logs.extend([path] if keep_empty and not logs else logs)
        found.passed_over.extend(passed_over)
    named = set(map(os.path.normpath, paths))
    return found._replace(
        passed_over=[file for file in found.passed_over if os.path.normpath(file) not in named]
    )


def _search(top: str) -> Found:
    logs, passed_over = [], []
    closed: list[OSError] = []
    for folder, inner, files in os.walk(top, onerror=closed.append):
        inner[:] = [name for name in inner if not name.startswith(".")]
        for name in files:
            file = os.path.join(folder, name).removeprefix(os.curdir + os.sep)
            if name.startswith(".") or name.endswith(".schema.json"):
                continue
            if name.lower().endswith((".yaml", ".yml")):
                logs.append(file)
            elif name.lower().endswith(".json"):
                logs += [] if is_result(Path(file), "json") else [file]
            elif name.lower().endswith(_WORD_PROCESSORS) or (
                os.path.isfile(file) and game_file(Path(file)) == LOG
            ):
                passed_over.append(file)
    return Found(sorted(logs + [error.filename for error in closed]), sorted(passed_over))
