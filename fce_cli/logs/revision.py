"""A log at one moment. A change gives a new revision, checked against what was meant."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from fce_cli.logs.binding import Binder
from fce_cli.logs.edit import Edit, Editor, edited, with_value
from fce_cli.logs.log import Log, log_from_bytes, read_log
from fce_cli.logs.splice import LayoutError
from fce_cli.logs.write import log_text
from fce_cli.reading import limits
from fce_cli.reading.decode import decode
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.system.shell import Advice, command_line

Value = tuple[Sequence[str], object]  # a path in the log's head, and what goes there
_TOO_LARGE = f"The log would become too large, beyond the limit of {limits.MOVES:,} moves or 2 MiB."


class NotSavedError(Exception):
    """The file is as it was, and the entry can be tried again."""


def tidy_offer(file: str, cause: str) -> str:
    said = f"{file} cannot be edited in place: {cause}. It is unchanged."
    return Advice(f"{said} This writes a tidied copy to record in:", command_line("tidy", file))


def _meant(log: Log, edits: Sequence[Edit], values: Sequence[Value]) -> dict[str, Any]:
    data = log.data | {"moves": edited(log.entries, edits)}
    for path, value in values:
        data = with_value(data, path, value)
    if len(data["moves"]) > limits.MOVES:
        raise NotSavedError(_TOO_LARGE)
    return data


class Revision(NamedTuple):
    """A file's bytes, and what they say."""

    data: bytes
    log: Log

    @classmethod
    def of(cls, data: bytes, file: str) -> "Revision":
        return cls(data, log_from_bytes(data, file))

    def changed(
        self, edits: Sequence[Edit] = (), values: Sequence[Value] = (), round_number: int = 1
    ) -> "Revision":
        """`round_number` heads a draw that is added at the end."""
        meant, file = _meant(self.log, edits, values), self.log.file
        decoded = decode(self.data, Problems(file))
        try:
            editor = Editor(self.log, decoded.text, decoded.encoding)
            data = decoded.encode(editor.text_with(edits, meant, round_number))
            if len(data) > limits.FILE_BYTES:
                raise NotSavedError(_TOO_LARGE)
            try:
                new = Revision.of(data, file)
            except UnreadableError:
                raise LayoutError("other lines depend on the ones to change") from None
            if {"moves": []} | new.log.data != meant:
                raise LayoutError("the change would alter more than it should")
        except LayoutError as error:
            raise NotSavedError(tidy_offer(file, str(error))) from None
        return new

    def put_by(self) -> Callable[[], "Revision"]:
        """Gives this revision back. Only the bytes are kept, which are far smaller than the log."""
        return partial(Revision.of, self.data, self.log.file)


class Sketch(NamedTuple):
    """A revision with no text, so that a move costs the same however long the log is."""

    log: Log

    def changed(
        self, edits: Sequence[Edit] = (), values: Sequence[Value] = (), round_number: int = 1
    ) -> "Sketch":
        log, data = self.log, _meant(self.log, edits, values)
        if data.get("rules") != log.data.get("rules"):
            return Sketch(read_log(log_text(data), log.file))
        rules = log.game.rules
        binder = Binder(tuple(data["players"]), rules, rules, Problems(log.file))
        if values:
            return Sketch(log._replace(data=data, game=binder.game(data)))
        moves = list(log.game.moves)
        for place, replaces, entries in reversed(edits):
            moves[place : place + replaces] = [binder.move(entry, ()) for entry in entries]
        return Sketch(log._replace(data=data, game=log.game._replace(moves=moves)))

    def put_by(self) -> Callable[[], "Sketch"]:
        return lambda: self
