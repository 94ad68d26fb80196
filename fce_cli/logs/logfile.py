"""The file being recorded in: locked, and never saved over somebody else's change."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from filelock import FileLock, Timeout

from fce_cli.english import counted, listing
from fce_cli.logs.log import Log
from fce_cli.logs.revision import NotSavedError, Revision
from fce_cli.reading.decode import read_bytes
from fce_cli.reading.problems import Problems, UnreadableError, quoted
from fce_cli.system.files import Target, clear_drafts, why_not_written, write_whole


@contextmanager
def locked(target: Target) -> Iterator[None]:
    """The system drops the lock when its process dies, so a crash leaves none that blocks."""
    name, path = target.name, target.hidden("lock")
    if os.path.isdir(target.path):
        raise NotSavedError(f"{name} is a folder. Name a log, such as friday.yaml.")
    if not os.path.isdir(path.parent):
        raise NotSavedError(f"There is no folder {os.path.dirname(name)} to write {name} in.")
    lock = FileLock(path, blocking=False, thread_local=False)  # the page's threads take locks too
    try:
        lock.acquire()
    except Timeout:
        raise NotSavedError(f"Another fce is recording {name}. Quit that one first.") from None
    except OSError as error:
        raise NotSavedError(why_not_written(target, error)) from None
    try:
        clear_drafts(target)
        yield
    finally:
        with suppress(OSError):  # while it is still held, so that nobody else holds the old file
            path.unlink()
        lock.release()  # on Windows, where an open file cannot be removed, this removes it


class LogFile:
    """Every write to a log goes through `save`."""

    def __init__(self, target: Target, revision: Revision, saved: bytes = b"") -> None:
        """`saved` is what the file holds, which for a new log is nothing."""
        self.target, self.revision, self._saved = target, revision, saved

    @classmethod
    def open(cls, target: Target) -> "LogFile":
        data = read_bytes(target.path, Problems(target.name))
        return cls(target, Revision.of(data, target.name), data)

    def _on_disk(self) -> bytes:
        """Nothing, if it has been deleted or emptied. The next save then puts it all back."""
        if not os.path.exists(self.target.path):
            return b""
        data = read_bytes(self.target.path, Problems(self.target.name))
        return data if data.strip() else b""

    def reload(self) -> str:
        """Take up what someone else has changed. It returns what to say of that, if anything."""
        try:
            if (data := self._on_disk()) in (b"", self._saved):
                return ""
            theirs = Revision.of(data, self.target.name)
        except UnreadableError as error:
            raise NotSavedError(
                f"The log was changed outside the recorder. Mend it, then try again. {error}"
            ) from None
        said = "The log was edited outside the recorder, and has been reloaded."
        if loss := _loss(self.revision.log, theirs.log):
            said += f" {loss} {self._keep_copy()}"
        self.revision, self._saved = theirs, data
        return said

    def _keep_copy(self) -> str:
        copy = self.target.for_a_copy()
        _write(copy, self._saved)
        return (
            f"The log as the recorder had it is kept as {copy.name}. To go back, copy that over it."
        )

    def save(self, revision: Revision) -> None:
        try:
            there = self._on_disk()
        except UnreadableError as error:
            raise NotSavedError(str(error)) from None
        if there not in (b"", self._saved):
            raise NotSavedError("The log was changed outside the recorder just now.")
        if revision.data != there:
            _write(self.target, revision.data)
        self.revision, self._saved = revision, revision.data

    def on_leaving(self, all_saved: bool) -> str:
        """Look at the file a last time, lose nothing, and say what is true of it."""
        name, whole = self.target.name, counted(len(self.revision.log.entries), "move")
        try:
            try:
                news = self.reload()
            except NotSavedError:
                return f"{name} was changed outside, and cannot be read. {self._keep_copy()}"
            if not self._on_disk():
                news = f"{name} had been deleted or emptied, and has been written back."
            self.save(self.revision)
        except NotSavedError as error:
            return f"NOT SAVED: {name} no longer holds its {whole}. {error}"
        has = counted(len(self.revision.log.entries), "move")
        if missed := self.revision.log.missed():
            each = listing(f"move {number} ({quoted(text)})" for number, text in missed.items())
            doubt = "The result is in doubt until that is fixed or deleted."
            return f"{news} {name} has {has}. MISSED: {each}. {doubt}".lstrip()
        if all_saved and not news:
            return f"{name} has {has}, all saved."
        return f"{news} {name} has {has}.".lstrip()


def _write(target: Target, data: bytes) -> None:
    try:
        write_whole(target, [data])
    except OSError as error:
        raise NotSavedError(why_not_written(target, error)) from None


def _loss(ours: Log, theirs: Log) -> str:
    """What an outside edit took away. An editor's older copy cannot be told from a correction."""
    if (fewer := len(ours.entries) - len(theirs.entries)) > 0:
        return f"It now has {counted(fewer, 'move')} fewer, as if an older copy was saved over it."
    return "" if _within(ours.data, theirs.data) else "That changed some of what it held."


def _within(old: Any, new: Any) -> bool:
    """Whether the new value only adds to the old."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_within(value, new.get(key)) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        rest = iter(new)
        return all(any(_within(item, other) for other in rest) for item in old)
    return bool(old == new)
