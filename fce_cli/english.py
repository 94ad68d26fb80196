"""Small pieces of English."""

from collections.abc import Iterable


def listing(items: Iterable[str], joiner: str = "and") -> str:
    *most, final = list(items) or ["nothing"]
    return f"{', '.join(most)} {joiner} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if abs(number) == 1 else "s")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def does(name: str, verb: str) -> str:
    """Such as "Sol picks". On screen, a player is called You."""
    if name == "You":
        return f"You {'are' if verb == 'be' else verb}"
    irregular = {"be": "is", "have": "has", "pass": "passes"}
    return f"{name} {irregular.get(verb, verb + 's')}"


def whose(name: str, capital: bool = True) -> str:
    return ("Your" if capital else "your") if name == "You" else f"{name}'s"
