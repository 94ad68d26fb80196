"""What a rule key is. Each is declared on the field of `Rules` or `Terrain` that it sets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from fce_cli.english import counted

# Whose a ruling is.
DESIGNER, ASSUMED, HOUSE = "designer", "assumed", "house"
TOPICS = ("The map", "A round", "A Make", "A terrain", "The end", "Scoring")
MAP, ROUND, MAKE, TERRAIN, END, SCORING = TOPICS
MOST = 999

Words = Mapping[str, str]  # what fills the gaps in a sentence: see `Rules.words`
Says = str | Callable[[Any, Words], str]  # a sentence with gaps, or one made from the value
# Causes for which a key would have no effect, each with its test of the rules and the terrain.
Idle = Mapping[str, Callable[[Any, Any], object]]


class Choice(NamedTuple):
    """One value of a key."""

    means: Any  # to the engine
    says: str
    origin: str = ASSUMED


@dataclass(frozen=True)
class Key:
    topic: str
    about: str
    schema: Mapping[str, Any]
    path: str = ""  # as in --set, and by default the field's name
    default: Any = None
    required: bool = False  # every built-in set gives it, and null cannot remove it
    says: Says = ""
    origin: str | Callable[[Any], str] = ASSUMED  # of the standard value, which may go by terrain
    idea: bool = False  # a value other than the default is the designer's idea
    quiet: bool = False  # its default is the lack of a rule, of which players need no word
    idle: Idle = field(default_factory=dict)
    needs_turns: bool = False  # so it does nothing in a log that tracks only the map
    seats: int | None = None  # if it is only for that many players
    also: str = ""  # other words that people look for it under
    choices: Mapping[Any, Choice] = field(default_factory=dict)
    convert: Callable[[Any], Any] = lambda value: value
    shared: bool = False  # a terrain's key, for which the rule set gives the default
    notable: Callable[[Any], bool] = lambda terrain: False  # worth telling even at its default
    name: str = ""  # of the field

    def meaning(self, value: Any) -> Any:
        return self.choices[value].means if self.choices else self.convert(value)

    def sentence(self, value: Any, words: Words) -> str:
        says = self.choices[value].says if self.choices else self.says
        if not isinstance(says, str):
            return says(value, words)
        points = counted(value, "point") if isinstance(value, int) else ""
        return says.format(value=value, points=points, **words)

    def whose(self, value: Any, terrain: Any = None) -> str:
        if self.choices:
            return self.choices[value].origin
        if self.idea and value != self.default:
            return DESIGNER
        return self.origin if isinstance(self.origin, str) else self.origin(terrain)


def key(topic: str, about: str, schema: Mapping[str, Any], **others: Any) -> Any:
    return field(metadata={"key": Key(topic, about, schema, **others)})


def one_of(topic: str, about: str, choices: Mapping[str, Choice], **others: Any) -> Any:
    """The first choice is the default."""
    others.setdefault("default", next(iter(choices)))
    return key(topic, about, {"enum": list(choices)}, choices=choices, **others)


def switch(topic: str, about: str, default: bool, usual: str, other: str, **others: Any) -> Any:
    """True or false, with a sentence for the default and one for the other."""
    origin = DESIGNER if others.get("idea") else ASSUMED
    choices = {default: Choice(default, usual), not default: Choice(not default, other, origin)}
    return key(topic, about, {"type": "boolean"}, default=default, choices=choices, **others)


def limit(topic: str, about: str, none: str, some: str, **others: Any) -> Any:
    """A number from 1 up, or none."""

    def says(number: int | None, words: Words) -> str:
        return (none if number is None else some).format(value=number, **words)

    return key(topic, about, whole(1), says=says, quiet=True, **others)


def whole(least: int) -> dict[str, Any]:
    return {"type": "integer", "minimum": least, "maximum": MOST}


POINTS = whole(-MOST)


def declared(holder: type) -> tuple[Key, ...]:
    found = [(each.name, each.metadata["key"]) for each in fields(holder) if each.metadata]
    return tuple(replace(each, name=name, path=each.path or name) for name, each in found)
