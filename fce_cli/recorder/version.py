"""A log's bytes and what they say. A change gives a new version, checked against what was meant."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.logs.edit import Edit, Editor, LayoutError, edited, with_value
from fce_cli.logs.log import Log, log_from_bytes
from fce_cli.reading import limits
from fce_cli.reading.decode import decode
from fce_cli.reading.problems import Problems, UnreadableError

Value = tuple[Sequence[str], object]  # a path in the log's head, and what goes there


class NotSavedError(Exception):
    """The file is as it was, and the entry can be tried again."""


def tidy_offer(file: str, cause: str) -> str:
    return (
        f"{file} cannot be edited in place: {cause}. It is unchanged. "
        f'"fce tidy {file}" writes a tidied copy to record in.'
    )


class Version(NamedTuple):
    data: bytes
    log: Log

    @classmethod
    def of(cls, data: bytes, file: str) -> "Version":
        return cls(data, log_from_bytes(data, file))

    def changed(
        self, edits: Sequence[Edit] = (), values: Sequence[Value] = (), round_number: int = 1
    ) -> "Version":
        """`round_number` heads a draw that is added at the end."""
        meant = self.log.data | {"moves": edited(self.log.entries, edits)}
        for path, value in values:
            meant = with_value(meant, path, value)
        file = self.log.file
        decoded = decode(self.data, Problems(file))
        try:
            editor = Editor(self.log, decoded.text, decoded.encoding)
            data = decoded.encode(editor.text_with(edits, values, round_number))
            if len(data) > limits.FILE_BYTES or len(meant["moves"]) > limits.MOVES:
                limit = f"the limit of {limits.MOVES:,} moves or 2 MiB"
                raise NotSavedError(f"The log would become too large, beyond {limit}.")
            try:
                new = Version.of(data, file)
            except UnreadableError:
                raise LayoutError("other lines depend on the ones to change") from None
            if {"moves": []} | new.log.data != meant:
                raise LayoutError("the change would alter more than it should")
        except LayoutError as error:
            raise NotSavedError(tidy_offer(file, str(error))) from None
        return new
