"""The verbs of a move in plain words."""

import re
from enum import Enum, auto


class Verb(Enum):
    DRAW = auto()
    PICK = auto()
    MAKE = auto()
    PASS = auto()
    MARK = auto()
    CONCEDE = auto()
    AWARD = auto()


_FORMS = {
    Verb.DRAW: "draw, draws, drew, drawn, pull, pulls, pulled",
    Verb.PICK: "pick, picks, picked, take, takes, took, choose, chooses, chose, drafts, drafted",
    Verb.MAKE: "make, makes, made, place, places, placed, put, puts, play, plays, played, "
    "build, builds, built, add, adds, added",
    Verb.PASS: "pass, passes, passed, end turn, ends turn",
    Verb.MARK: "mark, marks, marked, energy",
    Verb.CONCEDE: "concede, concedes, conceded, resign, resigns, resigned, gives up, gave up",
    Verb.AWARD: "is awarded",
}
VERBS = {form: verb for verb, forms in _FORMS.items() for form in forms.split(", ")}
_VERB = re.compile(rf"({'|'.join(VERBS)})\b[:,]?\s*(.*)", re.IGNORECASE | re.DOTALL | re.ASCII)


def split_verb(text: str) -> tuple[Verb | None, str]:
    found = _VERB.fullmatch(text)
    return (VERBS[found[1].lower()], found[2]) if found else (None, text)
