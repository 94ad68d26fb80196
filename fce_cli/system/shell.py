"""Commands for people to copy."""

import re
import shlex
import sys

_PLAIN_IN_POWERSHELL = re.compile(r"[\w./\\=:-]+")
_POWERSHELL_QUOTE = re.compile("['‘’‚‛]")  # it takes all of these for the same


def command_line(*arguments: object) -> str:
    """A call of fce, as this system's shell reads it."""
    return " ".join(["fce", *(as_argument(str(each)) for each in arguments)])


def as_argument(word: str) -> str:
    return _for_powershell(word) if sys.platform == "win32" else _for_unix(word)


def _for_unix(word: str) -> str:
    return word if re.fullmatch(r"[\w./=-]+", word) else shlex.quote(word)


def _for_powershell(word: str) -> str:
    if _PLAIN_IN_POWERSHELL.fullmatch(word):
        return word
    if not re.search(r"""[$`"“”„%!]""", word):  # the Command Prompt reads these quotes too
        return f'"{word}"'
    return "'" + _POWERSHELL_QUOTE.sub(r"\g<0>\g<0>", word) + "'"


class Advice(str):
    """A sentence that ends in a command. A terminal gives the command a line of its own."""

    words: str
    command: str

    def __new__(cls, words: str, command: str) -> "Advice":
        advice = super().__new__(cls, f"{words} {command}")
        advice.words, advice.command = words, command
        return advice

    def __str__(self) -> str:
        return self  # so that it survives being an exception's message
