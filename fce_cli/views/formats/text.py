"""Text for a terminal. Users' words pass through here, so that they stay plain text."""

import re
from collections.abc import Callable, Iterable, Sequence

import wcwidth

from fce_cli.reading.problems import place
from fce_cli.system.shell import Advice

WIDTH = 80
Printer = Callable[[Iterable[str]], None]

# Control characters, and the marks that reverse the text that follows them.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """One line that cannot drive the terminal."""
    return _UNPRINTABLE.sub(
        lambda found: " " if found[0] in "\n\r\t" else ascii(found[0])[1:-1], text
    )


def wrapped(
    text: str, indent: str = "", hanging: str | None = None, width: int = WIDTH
) -> list[str]:
    if isinstance(text, Advice):
        margin = " " * len(indent if hanging is None else hanging)
        return [
            *wrapped(text.words, indent, hanging, width),
            f"{margin}  {printable(text.command)}",
        ]
    text = printable(text)
    if text.isascii() and len(indent) + len(text) <= width:
        return [(indent + text).rstrip()]
    return wcwidth.wrap(
        re.sub(r"\S{400}", r"\g<0> ", text),  # wrapping one endless word takes quadratic time
        width,
        initial_indent=indent,
        subsequent_indent=indent if hanging is None else hanging,
        break_on_hyphens=False,
        line_break="ascii",
    ) or [""]


def located(file: str, line: int | None, text: str) -> list[str]:
    """A message after its `file:line:`, which stays whole so that an editor can follow it."""
    where = printable(place(file, line)) + ":"
    if wcwidth.width(where) > WIDTH - 20:
        return [where, *wrapped(text, "  ")]
    return wrapped(text, where + " ", "  ")


def shortened(text: str, width: int) -> str:
    text = printable(text)
    return (
        text if wcwidth.width(text) <= width else wcwidth.clip(text, 0, width - 2).rstrip() + ".."
    )


def widest(lines: list[str]) -> int:
    return max(map(wcwidth.width, lines), default=0)


def when(**numbers: int | None) -> str:
    """Such as "move 4, round 1", without what is not known."""
    return ", ".join(f"{name} {number}" for name, number in numbers.items() if number)


def short_names(names: Sequence[str], width: int = 8) -> list[str]:
    """They fit that width, and still differ."""
    cut = [shortened(name, width) for name in names]

    def told_apart(name: str) -> str:
        others = [it for it in names if it != name]
        shared = max(at for at in range(len(name) + 1) for it in others if it[:at] == name[:at])
        start = max(1, min(shared, len(name) - width + 2))
        return shortened(f"{name[0]}…{name[start : start + width - 2]}", width)

    own = [
        it if cut.count(it) == 1 else told_apart(name) for name, it in zip(names, cut, strict=True)
    ]
    return (
        own
        if len(set(own)) == len(own)
        else [f"{at}{shortened(it, width - 1)}" for at, it in enumerate(names, 1)]
    )
