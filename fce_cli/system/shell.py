"""Commands for people to copy."""

import re
import shlex
import sys

_PLAIN_IN_POWERSHELL = re.compile(r"[\w./\\=:-]+")
_POWERSHELL_QUOTE = re.compile("['‘’‚‛]")  # it takes all of these for the same


def command_line(*arguments: object) -> str:
    """A call of fce, as this system's shell reads it."""
    quote = _for_powershell if sys.platform == "win32" else _for_unix
    return " ".join(["fce", *(quote(str(each)) for each in arguments)])


def _for_unix(word: str) -> str:
    return word if re.fullmatch(r"[\w./=-]+", word) else shlex.quote(word)


def _for_powershell(word: str) -> str:
    if _PLAIN_IN_POWERSHELL.fullmatch(word):
        return word
    if not re.search(r"""[$`"“”„%!]""", word):  # the Command Prompt reads these quotes too
        return f'"{word}"'
    return "'" + _POWERSHELL_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
