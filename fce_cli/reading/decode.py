"""From a file to text, remembering how to write it back the same way."""

import codecs
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from fce_cli.reading import limits
from fce_cli.reading.problems import Problems, quoted
from fce_cli.system.files import patiently

TOO_LARGE = "The file is larger than the limit of 2 MiB"
_NOT_TEXT = "This is a binary file, not text. Save the log as plain text (UTF-8)."
# Signs that the Latin code pages all put at the same bytes, so that they cannot be misread.
_SAFE_SIGNS = "áâäçéëíîóôöúüßÁÂÄÇÉËÍÎÓÔÖÚÜ"
_DOUBTFUL = rf"[^\0-\x7f{_SAFE_SIGNS}‘’‚“”„–—•…\xa0°§«»€]|[{_SAFE_SIGNS}]{{3}}"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class Decoded(NamedTuple):
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.encoding)


def read_bytes(path: Path, problems: Problems) -> bytes:
    try:
        # Elsewhere, a refusal is for good.
        opened = patiently(lambda: path.open("rb")) if sys.platform == "win32" else path.open("rb")
        with opened as file:
            return file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        message = "There is no such file."
    except OSError as error:
        if os.path.isdir(path) and os.access(path, os.R_OK):
            message = "This is a folder, where a file is needed or no log was found."
        elif isinstance(error, PermissionError):
            message = "You do not have permission to read this file."
        else:
            message = f"The file cannot be read: {error.strerror}."
    raise problems.fatal(None, message)


def decode(data: bytes, problems: Problems) -> Decoded:
    if len(data) > limits.FILE_BYTES:
        raise problems.fatal(None, f"{TOO_LARGE}.")
    mark, encoding = next(
        (known for known in _MARKS if data.startswith(known[0])), (b"", _unmarked(data))
    )
    data = data[len(mark) :]
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or b"\0" in data:
            raise problems.fatal(None, _NOT_TEXT) from None
        text, encoding = _windows_text(data, bool(mark), error.start, problems), "cp1252"
        if doubt := code_page_doubt(text):
            problems.warn(*doubt)
    if "\0" in text:
        raise problems.fatal(None, _NOT_TEXT)
    return Decoded(text, encoding, mark)


def code_page_doubt(text: str) -> tuple[int, str] | None:
    """A line and a warning, if text that was read as Windows-1252 may be in another code page."""
    found = re.search(_DOUBTFUL, text)
    if not found:
        return None
    near = text[max(0, found.start() - 20) : found.end() + 20]
    word = next(word for word in re.split(r"[\s,:\[\]{}]", near) if found[0] in word)
    return text.count("\n", 0, found.start()) + 1, (
        f"This is not UTF-8, so it was read as Western European text, which gives {quoted(word)}. "
        "If that is wrong, save the file as UTF-8."
    )


def _unmarked(data: bytes) -> str:
    """UTF-16 without a mark shows in the zero byte beside each plain letter."""
    if re.match(rb"([\t-~]\0){2}", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(\0[\t-~]){2}", data) else "utf-8"


def _windows_text(data: bytes, marked: bool, bad_byte: int, problems: Problems) -> str:
    as_utf8 = data.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd")
    sound = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - broken
    if marked or sound >= broken:
        # Reading it as Windows-1252 would silently garble the parts that are UTF-8.
        problems.text = as_utf8
        message = "This line holds a character that is not UTF-8. Retype it, and save as UTF-8."
        raise problems.fatal(data.count(b"\n", 0, bad_byte) + 1, message)
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise problems.fatal(None, "The file's encoding is unknown. Save it as UTF-8.") from None
