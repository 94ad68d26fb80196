"""Starting a log."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from fce_cli.game.rules import Rules
from fce_cli.logs.log import read_log
from fce_cli.logs.write import log_text, new_head
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.spelling import as_name
from fce_cli.recorder.logfile import NotSavedError
from fce_cli.system.files import write_whole


def is_new(file: str) -> bool:
    """An empty file has nothing to lose."""
    return not os.path.exists(file) or (os.path.isfile(file) and not os.path.getsize(file))


def first_text(
    file: str, players: Sequence[str], rules: Rules, map_only: bool, dated: bool
) -> bytes:
    head = new_head(list(map(as_name, players)), rules)
    head |= {"track": "map"} if map_only else {}
    head |= {"date": date.today().isoformat()} if dated else {}
    try:
        data = log_text(head).encode()
        read_log(data.decode(), file)
    except UnicodeError:
        raise NotSavedError("A name holds a character in an unknown encoding.") from None
    except UnreadableError as error:
        raise NotSavedError(error.problems[0].message) from None
    return data


def create(file: str, data: bytes) -> None:
    try:
        write_whole(Path(file), [data])
    except OSError as error:
        raise NotSavedError(f"{file} cannot be written: {error.strerror}.") from None
