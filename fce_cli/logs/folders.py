"""Finding the logs in folders."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fce_cli.logs.recognise import LOG, RULE_FILE, game_file, is_json_result

_WORD_PROCESSORS = (".doc", ".docx", ".odt", ".pages")


class Found(NamedTuple):
    logs: list[str]
    passed_over: list[str]  # files that look like logs, but are not named as logs are
    rule_files: list[str]


def find_logs(paths: Sequence[str], keep_empty: bool = True) -> Found:
    """The files named, and the logs in the folders named.

    A folder that cannot be opened is kept, so that reading it gives an error. So is one with no
    logs, if that is wanted.
    """
    found, named = Found([], [], []), set(map(os.path.normpath, paths))
    for path in paths:
        searched = _search(path) if os.path.isdir(path) else Found([path], [], [])
        logs, passed_over, rule_files = searched
        found.logs.extend([path] if keep_empty and not logs else logs)
        found.passed_over.extend(
            file for file in passed_over if os.path.normpath(file) not in named
        )
        found.rule_files.extend(rule_files)
    return found


def _search(top: str) -> Found:
    logs, passed_over, rule_files = Found([], [], [])
    closed: list[OSError] = []
    for folder, inner, files in os.walk(top, onerror=closed.append):
        inner[:] = [name for name in inner if not name.startswith(".")]
        for name in files:
            file = os.path.join(folder, name).removeprefix(os.curdir + os.sep)
            path, ending = Path(file), Path(name).suffix.lower()
            if name.startswith(".") or name.endswith(".schema.json"):
                continue
            if ending == ".json" and path.is_file() and is_json_result(path):
                continue
            kind = game_file(path) if os.path.isfile(file) else None
            if ending in (".yaml", ".yml", ".json"):
                (rule_files if kind == RULE_FILE else logs).append(file)
            elif (kind == LOG or ending in _WORD_PROCESSORS) and not _is_our_copy(file):
                passed_over.append(file)
    logs += (error.filename for error in closed)
    return Found(sorted(logs), sorted(passed_over), sorted(rule_files))


def _is_our_copy(file: str) -> bool:
    original, ending = os.path.splitext(file)
    return ending.rstrip("0123456789") == ".bak" and os.path.isfile(original)
