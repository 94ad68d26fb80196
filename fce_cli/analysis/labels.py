"""The labels of a game that `--by` and `--where` work on."""

import operator
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from fce_cli.analysis.summary import Summary
from fce_cli.game.play.endings import UNFINISHED
from fce_cli.reading.spelling import as_date, name_key

BUILT_IN_LABELS = ("players", "date", "month", "ending", "source")
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def label_key(typed: str) -> str:
    return "players" if name_key(typed) == "player" else name_key(typed)


def label_of(game: Summary, key: str) -> str | None:
    """`meta.date` reaches a label that a built-in one would hide."""
    built_in = (
        " v ".join(sorted(game.players, key=name_key)),
        game.date,
        game.date and game.date[:7],
        game.ending or UNFINISHED,
        game.source,
    )
    if key in BUILT_IN_LABELS:
        return built_in[BUILT_IN_LABELS.index(key)]
    return game.meta.get(key.removeprefix("meta."))


def as_number(text: str) -> float | None:
    found = re.fullmatch(r"[-+]?(?:[0-9]{1,30}(?:[.,][0-9]{0,30})?|\.[0-9]{1,30})", text.strip())
    return float(found[0].replace(",", ".")) if found else None


class Condition(NamedTuple):
    key: str
    sign: str
    wanted: str

    def __str__(self) -> str:
        return f"{self.key}{self.sign}{self.wanted}"

    @classmethod
    def parse(cls, typed: str) -> "Condition":
        found = re.fullmatch(r"(.+?)(!=|<=|>=|=|<|>)(.+)", typed, re.DOTALL)
        if not found:
            raise ValueError("write a label, a sign and a value, such as place=kitchen")
        key, sign, wanted = label_key(found[1]), found[2], found[3].strip()
        if key == "date" and not re.fullmatch(r"\d{4}(-\d\d)?", wanted):
            try:
                wanted = as_date(wanted)
            except ValueError as cause:
                raise ValueError(f"the date {wanted} {cause}") from None
        return cls(key, sign, wanted)

    def holds(self, game: Summary) -> bool:
        found = label_of(game, self.key)
        if found is None:
            return self.sign == "!="
        if self.key == "date":
            found = found[: len(self.wanted)]
        if self.sign in _ORDERS:
            number, bound = as_number(found), as_number(self.wanted)
            if bound is None or self.key in ("date", "month"):
                return _ORDERS[self.sign](name_key(found), name_key(self.wanted))
            return number is not None and _ORDERS[self.sign](number, bound)
        equal = name_key(found) == name_key(self.wanted)
        if self.key == "players":
            names = {name_key(name) for name in game.players}
            several = {name_key(name) for name in self.wanted.split(",")}
            equal = equal or name_key(self.wanted) in names or several <= names
        return equal == (self.sign == "=")
