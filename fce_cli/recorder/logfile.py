"""The file being recorded in: locked, and never saved over somebody else's change."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from fce_cli.reading.decode import read_bytes
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.recorder.version import NotSavedError, Version
from fce_cli.system.files import beside, clear_drafts, write_whole


@contextmanager
def locked(file: str) -> Iterator[None]:
    """The system drops the lock when its process dies, so a crash leaves none that blocks."""
    if os.path.isdir(file or "."):
        raise NotSavedError(f"{file} is a folder. Name a log, such as friday.yaml.")
    path = beside(Path(file), "lock")
    if not os.path.isdir(path.parent):
        raise NotSavedError(f"There is no folder {Path(file).parent} to write {file} in.")
    lock = FileLock(path, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise NotSavedError(f"Another fce is recording {file}. Quit that one first.") from None
    except OSError as error:
        raise NotSavedError(f"{file} cannot be written: {error.strerror}.") from None
    try:
        clear_drafts(Path(file))
        yield
    finally:
        with suppress(OSError):  # while it is still held, so that nobody else holds the old file
            path.unlink()
        lock.release()  # on Windows, where an open file cannot be removed, this removes it


def write(file: str, data: bytes) -> None:
    try:
        write_whole(Path(file), [data])
    except OSError as error:
        raise NotSavedError(f"{file} cannot be written: {error.strerror}.") from None


class LogFile:
    def __init__(self, file: str) -> None:
        self.file = file
        self.saved = Version.of(self._on_disk(), file)

    def _on_disk(self) -> bytes:
        return read_bytes(Path(self.file), Problems(self.file))

    def reload(self) -> bool:
        """Take up what someone else has changed, and say whether there was anything."""
        if not os.path.exists(self.file):
            return False  # the next save puts the whole log back
        try:
            data = self._on_disk()
            if data == self.saved.data:
                return False
            self.saved = Version.of(data, self.file)
        except UnreadableError as error:
            raise NotSavedError(
                f"The log was changed outside the recorder. Mend it, then try again. {error}"
            ) from None
        return True

    def save(self, version: Version) -> None:
        if os.path.exists(self.file) and self._changed_outside():
            raise NotSavedError("The log was changed outside the recorder just now.")
        write(self.file, version.data)
        self.saved = version

    def _changed_outside(self) -> bool:
        try:
            return self._on_disk() != self.saved.data
        except UnreadableError as error:
            raise NotSavedError(str(error)) from None
