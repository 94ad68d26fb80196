"""The file being recorded in: locked, and never saved over somebody else's change."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from fce_cli.logs.revision import NotSavedError, Revision
from fce_cli.reading.decode import read_bytes
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.system.files import beside, clear_drafts, why_not_written, write_whole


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


class LogFile:
    """Every write to a log goes through `save`."""

    def __init__(self, revision: Revision, saved: bytes = b"") -> None:
        """`saved` is what the file holds, which for a new log is nothing."""
        self.revision, self._saved = revision, saved
        self.name = revision.log.file

    @classmethod
    def open(cls, name: str) -> "LogFile":
        data = read_bytes(Path(name), Problems(name))
        return cls(Revision.of(data, name), data)

    def _outside_change(self) -> bytes | None:
        if not os.path.exists(self.name):
            return None  # the next save puts the whole log back
        data = read_bytes(Path(self.name), Problems(self.name))
        return None if data == self._saved else data

    def reload(self) -> bool:
        """Take up what someone else has changed, and say whether there was anything."""
        try:
            if (data := self._outside_change()) is None:
                return False
            self.revision, self._saved = Revision.of(data, self.name), data
        except UnreadableError as error:
            raise NotSavedError(
                f"The log was changed outside the recorder. Mend it, then try again. {error}"
            ) from None
        return True

    def save(self, revision: Revision) -> None:
        try:
            if self._outside_change() is not None:
                raise NotSavedError("The log was changed outside the recorder just now.")
            if revision.data != self._saved:
                write_whole(Path(self.name), [revision.data])
        except UnreadableError as error:
            raise NotSavedError(str(error)) from None
        except OSError as error:
            raise NotSavedError(why_not_written(self.name, error)) from None
        self.revision, self._saved = revision, revision.data
