"""The one guard on every file that a command writes. It goes by what is there, not by its name."""

import os
from collections.abc import Iterable, Sequence
from functools import partial

from fce_cli.commands.console import Failure, warn
from fce_cli.logs.folders import find_logs
from fce_cli.logs.recognise import game_file
from fce_cli.reading.limits import FILE_BYTES
from fce_cli.system.files import (
    Target,
    why_not_written,
    write_whole,
)
from fce_cli.system.receipts import is_untouched, keep_receipt
from fce_cli.views.formats.text import wrapped


def check_replaceable(target: Target, inputs: Sequence[str]) -> bool:
    """Refuses what must not be replaced, and returns whether what is there needs a copy."""
    name, path = target
    if os.path.isdir(path):
        raise Failure(f"{name} is a folder. Name a file to write.")
    if not os.path.isfile(path):
        return False
    read = (Target.of(file).path for file in find_logs(inputs).logs)
    if any(os.path.exists(other) and path.samefile(other) for other in read):
        raise Failure(f"{name} is one of the files being read. Choose another name for the result.")
    if path.stat().st_size > FILE_BYTES and is_untouched(path):
        return False  # too large to be a log, and costly to parse
    if kind := game_file(path):
        raise Failure(f"{name} already exists, and is {kind}. Choose another name for the result.")
    return not (target.is_blank() or is_untouched(path))


def save(target: Target, chunks: Iterable[bytes], inputs: Sequence[str]) -> None:
    name, path = target
    try:
        if check_replaceable(target, inputs):
            copy = target.for_a_copy()
            with path.open("rb") as old:
                write_whole(copy, iter(partial(old.read, 2**16), b""))
            warn(wrapped(f"{name} may hold work of yours. A copy of it is kept as {copy.name}"))
        if path.exists() and not path.is_file():  # a device or a pipe cannot be swapped
            with path.open("wb") as device:
                device.writelines(chunks)
        else:
            write_whole(target, chunks)
            keep_receipt(path)
    except OSError as error:
        raise Failure(why_not_written(target, error)) from None
    warn(wrapped(f"Wrote {name}"))
