"""What a rule key is. `rules.py` declares each one, on the field that the engine reads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

# Whose a ruling is.
DESIGNER, ASSUMED, HOUSE = "designer", "assumed", "house"
MOST = 999


class Choice(NamedTuple):
    """One value of a key. `{name}` in its sentence is the terrain's."""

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
    required: bool = False  # it has no default of its own: every built-in set gives it
    says: Callable[[Any], str] = str  # the ruling, for a value
    origin: str | Callable[[Any], str] = ASSUMED  # of the standard value, which may go by terrain
    idea: bool = False  # a value other than the default is the designer's idea
    also: str = ""  # other words that people look for it under
    spelt: bool = False  # settings give it even at its default, as they did when first released
    choices: Mapping[Any, Choice] = field(default_factory=dict)
    convert: Callable[[Any], Any] = lambda value: value
    shared: bool = False  # a terrain's key, for which the rule set gives the default
    notable: Callable[[Any], bool] = lambda terrain: False  # worth telling even at its default
    name: str = ""  # of the field

    def meaning(self, value: Any) -> Any:
        return self.choices[value].means if self.choices else self.convert(value)

    def ruling(self, value: Any, terrain: Any = None) -> tuple[str, str]:
        """Whose it is, and its sentence."""
        if self.choices:
            origin, says = self.choices[value].origin, self.choices[value].says
        else:
            origin = self.origin if isinstance(self.origin, str) else self.origin(terrain)
            origin = DESIGNER if self.idea and value != self.default else origin
            says = self.says(value)
        return origin, says.replace("{name}", terrain.title) if terrain else says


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
    """A number from 1 up, or none. `some` has {} for the number."""

    def says(number: int | None) -> str:
        return none if number is None else some.replace("{}", str(number))

    return key(topic, about, whole(1), says=says, **others)


def whole(least: int) -> dict[str, Any]:
    return {"type": "integer", "minimum": least, "maximum": MOST}


def declared(holder: type) -> tuple[Key, ...]:
    found = [(each.name, each.metadata["key"]) for each in fields(holder) if each.metadata]
    return tuple(replace(each, name=name, path=each.path or name) for name, each in found)
