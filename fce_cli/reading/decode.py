"""From a file to text, remembering how to write it back the same way."""

import codecs
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from fce_cli.reading import limits
from fce_cli.reading.problems import Problem, Problems, clipped, quoted
from fce_cli.system.files import patiently

TOO_LARGE = "The file is larger than the limit of 2 MiB"
_NOT_TEXT = "This is a binary file, or damaged text. Save it as plain text (UTF-8)."
_WESTERN = "cp1252"
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _WESTERN)


class Decoded(NamedTuple):
    text: str
    encoding: str
    big_endian: bool

    def encode(self, text: str) -> bytes:
        if self.big_endian:  # Python would write this computer's own byte order
            return f"\ufeff{text}".encode(f"{self.encoding}-be")
        return text.encode(self.encoding)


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
            message = "You do not have permission to read this file."
        else:
            message = f"The file cannot be read: {error.strerror}."
    raise problems.fatal(None, message)


def encoding_of(data: bytes) -> str:
    import chardet  # slow to import, and bots do without it

    # With nothing after it, a last letter such as é passes for UTF-8 that was cut short.
    sample = data + data[:4]
    found = chardet.detect(
        sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 4, compat_names=False
    )["encoding"]
    return "utf-8" if found is None or found == "ascii" else found


def decode(data: bytes, problems: Problems) -> Decoded:
    if len(data) > limits.FILE_BYTES:
        raise problems.fatal(None, f"{TOO_LARGE}.")
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise problems.fatal(None, _NOT_TEXT) from None
    if "\0" in text:
        raise problems.fatal(None, _NOT_TEXT)
    if doubt := encoding_doubt(text, encoding):
        problems.warn(doubt.line, doubt.message)
    return Decoded(text, encoding, data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)))


def encoding_doubt(text: str, encoding: str) -> Problem | None:
    """Bytes that are not Unicode could be in any code page, so the user checks the first word."""
    letter = re.search(r"[^\0-\x7f]\w*", text) if encoding == _WESTERN else None
    if not letter:
        return None
    before = re.split(r"\W", text[max(0, letter.start() - 12) : letter.start()])[-1]
    word, line = clipped(before + letter[0], 12), text.count("\n", 0, letter.start()) + 1
    return Problem(line, f"Not Unicode. If {quoted(word)} is wrong, save as UTF-8.")
