"""Small pieces of English."""

from collections.abc import Iterable


def listing(items: Iterable[str], joiner: str = "and") -> str:
    *most, final = list(items) or ["nothing"]
    return f"{', '.join(most)} {joiner} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if abs(number) == 1 else "s")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
