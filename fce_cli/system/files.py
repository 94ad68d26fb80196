"""Write files so that a crash or a full disk leaves the old one or the new one, never half."""

import errno
import glob
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")

CLOSE_IT = "If it is open in Excel or another program, close it and try again."
_PATIENCE = 1.0  # seconds


class Target(NamedTuple):
    """A file that may be written. Its guard, its lock and its write all go by `path`.

    That is resolved once, so no spelling of the name can make them disagree.
    """

    name: str  # for messages
    path: Path

    @classmethod
    def of(cls, typed: str) -> "Target":
        if os.path.exists(typed) and not (os.path.isfile(typed) or os.path.isdir(typed)):
            return cls(typed, Path(typed))  # a device or a pipe, which may have no real path
        real, plain = os.path.realpath(typed), os.path.normpath(typed)
        return cls(plain if os.path.realpath(plain) == real else real, Path(real))

    def hidden(self, suffix: str) -> Path:
        """A helper file beside it."""
        return self.path.parent / f".{self.path.name}.{suffix}"

    def is_blank(self) -> bool:
        """Whether there is nothing there to lose."""
        if os.path.isfile(self.path):
            return not os.path.getsize(self.path)
        return not os.path.exists(self.path)

    def for_a_copy(self) -> "Target":
        names = (f"{self.name}.bak{number if number > 1 else ''}" for number in count(1))
        return first_unused(names)


def first_unused(names: Iterable[str]) -> Target:
    free = (name for name in names if not os.path.lexists(name))
    return Target.of(next(free))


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


def write_whole(target: Target, chunks: Iterable[bytes], durable: bool = True) -> None:
    """What can be made again need not be `durable`, which waits for the disk."""
    real, draft = target.path, target.hidden(f"{os.urandom(4).hex()}.tmp")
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


def why_not_written(target: Target, error: OSError) -> str:
    writable = os.path.isfile(target.path) and os.access(target.path, os.W_OK)
    advice = f" {CLOSE_IT}" if isinstance(error, PermissionError) and writable else ""
    return f"{target.name} cannot be written: {error.strerror}.{advice}"


def clear_drafts(target: Target) -> None:
    """Remove what a crash left of earlier writes. The caller must be the file's only writer."""
    for draft in glob.glob(glob.escape(str(target.hidden(""))) + "[0-9a-f]" * 8 + ".tmp"):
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
