"""Scoring lines: the designer's own ways to score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from fce_cli.english import counted, listing, sentence
from fce_cli.game.rules.keys import POINTS, Words

MOST_LINES = 12


class Counted(NamedTuple):
    of_the_map: bool  # or else each player's own
    each: str  # after "for each". {} is the terrains.
    number: str  # after "by"


COUNTS = {
    "cubes": Counted(False, "cube that you hold of {}", "your cubes of {}"),
    "ranks": Counted(False, "rank that you have in {}", "your ranks in {}"),
    "sets": Counted(False, "set of one rank in {}", "your sets of one rank in {}"),
    "tiles": Counted(True, "of its tiles", "its tiles"),
    "value": Counted(True, "point of its value", "its value"),
    "regions": Counted(True, "of its connected regions", "its connected regions"),
    "largest-region": Counted(
        True, "tile in its largest region", "the tiles in its largest region"
    ),
    "edge-tiles": Counted(True, "of its tiles on an edge", "its tiles on an edge"),
    "bonus-cells": Counted(True, "of its tiles on a bonus cell", "its tiles on a bonus cell"),
    "terrain": Counted(True, "", ""),
}
# What a line counts when it scores for a Make.
MAKE_COUNTS = {
    "tiles": Counted(False, "tile that you draw", "the tiles that you draw"),
    "overwrites": Counted(False, "tile that you replace", "the tiles that you replace"),
    "neighbours": Counted(
        False,
        "other terrain that your new tiles touch, counting each terrain once",
        "the other terrains that your new tiles touch",
    ),
}
LINE_DEFAULTS = {"marked": False, "to": "holder", "when": "end"}
_NAME = {"description": "Its title.", "title": "a name", "type": "string", "minLength": 1}
_KEYS = {
    "count": {
        "description": "What is counted, in each terrain.",
        "enum": list(COUNTS | MAKE_COUNTS),
    },
    "points": {
        **POINTS,
        "description": "Points for each, or a list of the points for 1, 2 and so on.",
        "type": ["integer", "array"],
        "items": POINTS,
        "minItems": 1,
    },
    "of": {
        "description": "Its terrains. The default is all of them.",
        "type": ["array", "null"],
        "items": {"type": "string"},
        "minItems": 1,
    },
    "marked": {
        "description": "Only terrains that have a mark.",
        "type": ["boolean", "null"],
    },
    "to": {
        "description": "Who scores a count of the map.",
        "enum": ["holder", "runner-up", None],
    },
    "when": {
        "description": "At the end, after each Restore, or for each Make.",
        "enum": ["end", "restore", "make", None],
    },
}
LINES = {
    "title": "lines by name, such as {Sets: {count: sets, points: 10}}, or a list of lines",
    "type": ["array", "object"],
    "maxItems": MOST_LINES,
    "items": {
        "description": "One more way to score.",
        "type": "object",
        "properties": {"name": _NAME, **_KEYS},
        "additionalProperties": False,
        "required": ["name", "count", "points"],
    },
    "propertyNames": _NAME,
    "additionalProperties": {
        "description": "A line to add, or changes to the one of this name. Null removes it.",
        "title": "a line, such as Sets: {count: sets, points: 10}",
        "type": ["object", "null"],
        "properties": _KEYS,
        "additionalProperties": False,
    },
}


def counts_for(given: Mapping[str, Any]) -> Mapping[str, Counted]:
    return MAKE_COUNTS if given.get("when") == "make" else COUNTS


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    count: str
    points: int | tuple[int, ...]
    terrains: tuple[int, ...]
    marked: bool
    to_runner_up: bool
    at_restore: bool
    at_make: bool
    of_the_map: bool

    @classmethod
    def of(cls, given: Mapping[str, Any], terrains: Sequence[str]) -> "Line":
        points = given["points"]
        return cls(
            name=given["name"],
            count=given["count"],
            points=points if isinstance(points, int) else tuple(points),
            terrains=tuple(map(terrains.index, given.get("of", terrains))),
            marked="marked" in given,
            to_runner_up="to" in given,
            at_restore=given.get("when") == "restore",
            at_make=given.get("when") == "make",
            of_the_map=counts_for(given)[given["count"]].of_the_map,
        )

    @property
    def joins_terrains(self) -> bool:
        """It has one count for them all."""
        return self.count == "sets"

    def worth(self, count: int) -> int:
        if isinstance(self.points, int):
            return self.points * count
        return self.points[min(count, len(self.points)) - 1] if count > 0 else 0

    def worth_of_all(self, counts: Sequence[int]) -> int:
        if isinstance(self.points, int):
            return self.points * sum(counts)
        return sum(map(self.worth, filter(None, counts)))


def line_in_words(given: Mapping[str, Any]) -> str:
    count, points = counts_for(given)[given["count"]], given["points"]
    marked = "marked " if "marked" in given else ""
    titles = list(map(sentence, given.get("of", ())))
    terrains = listing(titles, "and" if given["count"] == "sets" else "or")
    if not titles:
        terrains = f"{'every' if given['count'] == 'sets' else 'a'} {marked}terrain"
    elif marked:
        terrains += " (if marked)"
    who = "you score"
    if given.get("when") == "make":
        who = f"whenever you Make {terrains}, you at once score"
    elif "to" in given:
        who = f"if you come second to the holder of {terrains}, with at least one rank, you score"
    elif count.of_the_map:
        who = f"if you hold {terrains}, you score"
    if not count.each or isinstance(points, int):
        first = points if isinstance(points, int) else points[0]
        each = f" for each {count.each.format(terrains)}" if count.each else ""
        amount = f"{counted(first, 'point')}{each}"
    else:
        steps = [f"{each} for {at}" for at, each in enumerate(points, 1)]
        steps[0] = f"{counted(points[0], 'point')} for 1"
        amount = f"by {count.number.format(terrains)}: {', '.join(steps)} or more"
        if len(points) == 1 and given.get("when") == "make" and given["count"] == "tiles":
            amount = counted(points[0], "point")
    said = f"{given['name']}: {sentence(who)} {amount}."
    if given.get("when") == "restore":
        return f"{said} Score this after every Restore round, except one that ends the game."
    return said


def lines_in_words(lines: Sequence[Mapping[str, Any]], words: Words) -> str:
    return " ".join(map(line_in_words, lines)) or "There are no other ways to score."
