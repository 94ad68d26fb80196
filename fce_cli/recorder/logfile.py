"""The log being recorded: locked, changed in place, and checked before each save."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from fce_cli.logs.edit import Edit, Editor, LayoutError, edited, with_value
from fce_cli.logs.log import Log, log_from_bytes
from fce_cli.reading import limits
from fce_cli.reading.decode import decode, read_bytes
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.system.files import beside, clear_drafts, write_whole


class NotSavedError(Exception):
    """The file is as it was, and the entry can be tried again."""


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


def tidy_offer(file: str, cause: str) -> str:
    return (
        f"{file} cannot be edited in place: {cause}. It is unchanged. "
        f'"fce tidy {file}" writes a tidied copy to record in.'
    )


class LogFile:
    def __init__(self, file: str) -> None:
        self.file = file
        self.saved = self._on_disk()
        self.log = self._read(self.saved)

    def _on_disk(self) -> bytes:
        return read_bytes(Path(self.file), Problems(self.file))

    def _read(self, data: bytes) -> Log:
        return log_from_bytes(data, self.file)

    def reload(self) -> bool:
        """Take up what someone else has changed, and say whether there was anything."""
        if not os.path.exists(self.file):
            return False  # the next save puts the whole log back
        try:
            data = self._on_disk()
            if data == self.saved:
                return False
            self.log, self.saved = self._read(data), data
        except UnreadableError as error:
            raise NotSavedError(
                f"The log was changed outside the recorder. Mend it, then try again. {error}"
            ) from None
        return True

    def edit_moves(self, edits: Sequence[Edit], round_number: int) -> None:
        meant = self.log.data | {"moves": edited(self.log.entries, edits)}
        with self._editing() as editor:
            self._save(editor.with_moves(edits, round_number), meant)

    def set_value(self, path: Sequence[str], value: object) -> None:
        with self._editing() as editor:
            self._save(editor.with_value(path, value), with_value(self.log.data, path, value))

    def restore(self, data: bytes) -> None:
        self._write(data, self._read(data))

    @contextmanager
    def _editing(self) -> Iterator[Editor]:
        decoded = decode(self.saved, Problems(self.file))
        try:
            yield Editor(self.log, decoded.text, decoded.encoding)
        except LayoutError as error:
            raise NotSavedError(tidy_offer(self.file, str(error))) from None

    def _save(self, text: str, meant: dict[str, Any]) -> None:
        data = decode(self.saved, Problems(self.file)).encode(text)
        if len(data) > limits.FILE_BYTES or len(meant.get("moves", ())) > limits.MOVES:
            limit = f"the limit of {limits.MOVES:,} moves or 2 MiB"
            raise NotSavedError(f"The log would become too large, beyond {limit}.")
        try:
            log = self._read(data)
        except UnreadableError:
            raise LayoutError("other lines depend on the ones to change") from None
        if {"moves": []} | log.data != {"moves": []} | meant:
            raise LayoutError("the change would alter more than it should")
        self._write(data, log)

    def _write(self, data: bytes, log: Log) -> None:
        try:
            if self.reload():
                raise NotSavedError("The log was changed outside the recorder just now.")
            write_whole(Path(self.file), [data])
        except OSError as error:
            raise NotSavedError(f"{self.file} cannot be written: {error.strerror}.") from None
        self.saved, self.log = data, log
