"""From bytes to text, remembering how to write it back the same way."""

import codecs
import io
import os
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fce_cli.reading import limits
from fce_cli.reading.problems import Problem, Problems, clipped, quoted
from fce_cli.system.files import CLOSE_IT, patiently

TOO_LARGE = "The file is larger than the limit of 2 MiB"
SAVE_AS_UTF_8 = (
    'Save it as plain text in UTF-8: choose Save As, and then "UTF-8" in Notepad or TextEdit, '
    'or "CSV UTF-8" in a spreadsheet.'
)
_WESTERN = "cp1252"
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", *_WIDE, _WESTERN)


class Decoded(NamedTuple):
    text: str
    encoding: str
    big_endian: bool = False

    def encode(self, text: str) -> bytes:
        if self.big_endian:  # Python would write this computer's own byte order
            return f"\ufeff{text}".encode(f"{self.encoding}-be")
        return text.encode(self.encoding)

    def doubt(self) -> Problem | None:
        """Bytes that are not Unicode could be in any code page, so the user checks a word."""
        text = self.text
        letter = re.search(r"[^\0-\x7f]\w*", text) if self.encoding == _WESTERN else None
        if not letter:
            return None
        before = re.split(r"\W", text[max(0, letter.start() - 12) : letter.start()])[-1]
        word, line = clipped(before + letter[0], 12), text.count("\n", 0, letter.start()) + 1
        return Problem(line, f"Not Unicode. If {quoted(word)} is wrong, save as UTF-8.")


def _encoding_of(data: bytes) -> str:
    import chardet  # slow to import, and bots do without it

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False
    )["encoding"]
    return "utf-8" if found is None or found == "ascii" else found


def decoded(data: bytes) -> Decoded | None:
    """None if it is not text in an encoding that fce reads."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    big_endian = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
    return None if "\0" in text else Decoded(text, encoding, big_endian)


def decode(data: bytes, problems: Problems) -> Decoded:
    if len(data) > limits.FILE_BYTES:
        raise problems.fatal(None, f"{TOO_LARGE}.")
    if not (found := decoded(data)):
        raise problems.fatal(None, f"This is not text that fce can read. {SAVE_AS_UTF_8}")
    if doubt := found.doubt():
        problems.warn(doubt.line, doubt.message)
    return found


def decoded_lines(pipe: io.BufferedReader, longest: int) -> Iterator[Decoded | None]:
    """Each as it arrives, so it cannot wait for the rest. A longer one comes in pieces."""
    if (encoding := _encoding_of(pipe.peek())) in _WIDE:  # where a line's end is no single byte
        text = io.TextIOWrapper(pipe, encoding, "replace")
        yield from (Decoded(line, encoding) for line in iter(partial(text.readline, longest), ""))
    else:
        for data in iter(partial(pipe.readline, longest), b""):
            yield from map(decoded, data.splitlines())


def read_bytes(path: Path, problems: Problems) -> bytes:
    try:
        # Elsewhere, a refusal is for good.
        opened = patiently(lambda: path.open("rb")) if sys.platform == "win32" else path.open("rb")
        with opened as file:
            return file.read(limits.FILE_BYTES + 1)
    except (FileNotFoundError, ValueError):  # the latter for a name that no file can have
        message = "There is no such file."
    except OSError as error:
        if os.path.isdir(path) and os.access(path, os.R_OK):
            message = "This is a folder, where a file is needed or no log was found."
        elif isinstance(error, PermissionError):
            message = f"fce has no permission to read this file. {CLOSE_IT}"
        else:
            message = f"The file cannot be read: {error.strerror}."
    raise problems.fatal(None, message)
