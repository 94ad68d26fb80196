"""The one guard on every file that a command writes. It goes by what is there, not by its name."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from fce_cli.commands.console import Failure, warn
from fce_cli.logs.folders import find_logs
from fce_cli.logs.recognise import game_file
from fce_cli.system.files import why_not_written, write_whole
from fce_cli.system.receipts import is_untouched, keep_receipt
from fce_cli.views.formats.text import wrapped


def check_replaceable(file: str, inputs: Sequence[str]) -> bool:
    """Refuses what must not be replaced, and returns whether what is there needs a copy."""
    path = Path(file)
    if os.path.isdir(path):
        raise Failure(f"{file} is a folder. Name a file to write.")
    if not os.path.isfile(path):
        return False
    read = find_logs(inputs).logs
    if any(os.path.exists(other) and path.samefile(other) for other in read):
        raise Failure(f"{file} is one of the files being read. Choose another name for the result.")
    if kind := game_file(path):
        raise Failure(f"{file} already exists, and is {kind}. Choose another name for the result.")
    return bool(path.stat().st_size) and not is_untouched(path)


def save(file: str, chunks: Iterable[bytes], inputs: Sequence[str]) -> None:
    path = Path(file)
    try:
        if check_replaceable(file, inputs):
            copy = _copied(path)
            warn(wrapped(f"{file} may hold work of yours. A copy of it is kept as {copy}"))
        if path.exists() and not path.is_file():  # a device or a pipe cannot be swapped
            with path.open("wb") as device:
                device.writelines(chunks)
        else:
            write_whole(path, chunks)
            keep_receipt(path)
    except OSError as error:
        raise Failure(why_not_written(file, error)) from None
    warn(wrapped(f"Wrote {file}"))


def _copied(path: Path) -> Path:
    names = (f"{path.name}.bak{number if number > 1 else ''}" for number in count(1))
    copy = next(path.with_name(name) for name in names if not os.path.lexists(path.with_name(name)))
    with path.open("rb") as old:
        write_whole(copy, iter(partial(old.read, 2**16), b""))
    return copy
