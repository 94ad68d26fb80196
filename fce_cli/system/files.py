"""Write files so that a crash or a full disk leaves the old one or the new one, never half."""

import errno
import glob
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

_PATIENCE = 1.0  # seconds


def beside(path: Path, suffix: str) -> Path:
    """A hidden helper file, next to what a symlink points at."""
    real = Path(os.path.realpath(path))
    return real.with_name(f".{real.name}.{suffix}")


def patiently(act: Callable[[], Result]) -> Result:
    """On Windows, a virus scanner or a sync client shuts others out of a file for a moment."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return act()
        except PermissionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def write_whole(path: Path, chunks: Iterable[bytes], durable: bool = True) -> None:
    """What can be made again need not be `durable`, which waits for the disk."""
    real, draft = Path(os.path.realpath(path)), beside(path, f"{os.urandom(4).hex()}.tmp")
    old = real.stat() if real.exists() else None
    if old and not os.access(real, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    try:
        with draft.open("xb") as file:
            if old:
                _keep_permissions(draft, old)
            file.writelines(chunks)
            file.flush()
            if durable:
                _to_disk(file.fileno())
        patiently(lambda: draft.replace(real))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _folder_to_disk(real.parent)


def why_not_written(file: str, error: OSError) -> str:
    in_use = (
        isinstance(error, PermissionError) and os.path.isfile(file) and os.access(file, os.W_OK)
    )
    advice = " If it is open in Excel or another program, close it and try again." if in_use else ""
    return f"{file} cannot be written: {error.strerror}.{advice}"


def clear_drafts(path: Path) -> None:
    """Remove what a crash left of earlier writes. The caller must be the file's only writer."""
    for draft in glob.glob(glob.escape(str(beside(path, ""))) + "[0-9a-f]" * 8 + ".tmp"):
        with suppress(OSError):
            os.unlink(draft)


def _to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":  # there, fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # network drives refuse it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _folder_to_disk(folder: Path) -> None:
    """A rename is safe from a power cut only after this. Windows cannot do it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _keep_permissions(path: Path, old: os.stat_result) -> None:
    with suppress(OSError, AttributeError):  # not everyone may, and Windows has no owners
        os.chown(path, old.st_uid, old.st_gid)
    with suppress(OSError):  # some drives have no modes
        path.chmod(stat.S_IMODE(old.st_mode))
