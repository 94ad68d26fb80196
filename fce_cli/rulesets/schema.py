"""The JSON Schema of a rule set, from the keys' declarations."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from fce_cli.game.rules.keys import Key
from fce_cli.game.rules.prices import NEEDS
from fce_cli.game.rules.ruleset import RULE_KEYS
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.reading import limits
from fce_cli.reading.schema import Schema, inlined

_GROUPS = {
    "scoring": "How points add up.",
    "marking": "How terrains are marked for Energy.",
    "end": "When the game ends.",
}
_PICTURE = {
    "title": "a picture of the map",
    "description": "One line for each row: '.' is an empty cell, '*' an empty bonus cell, "
    "and a letter a tile.",
    "type": "string",
}
DEFINITIONS = {
    "picture": _PICTURE,
    "needs": NEEDS,
    "cell": {
        "title": "a cell, such as C4",
        "description": "A cell.",
        "type": "string",
        "pattern": "^[A-Z][0-9]+$",
    },
}


_EXTENDS_IN_A_LOG = {
    "description": "The built-in rule set that these settings change. The default is standard.",
    "title": "one built-in rule set. Only a rule file can extend several",
    "type": "string",
}


def _nullable(schema: Schema) -> Schema:
    if "enum" in schema:
        return schema | {"enum": [*schema["enum"], None]}
    types = schema["type"]
    return schema | {"type": [*([types] if isinstance(types, str) else types), "null"]}


def _mapping(about: str, properties: dict[str, Any]) -> Schema:
    return {
        "description": about,
        "type": "object",
        "properties": properties,
        "additionalProperties": False,
    }


def _properties(keys: Iterable[Key], required: Callable[[Key], bool]) -> dict[str, Any]:
    """Null removes a key, or a group of them, that is not required."""
    properties: dict[str, Any] = {}
    for key in keys:
        group, _, name = key.path.rpartition(".")
        within = properties
        if group:
            properties.setdefault(group, _nullable(_mapping(_GROUPS[group], {})))
            properties[group] |= {"type": "object"} if required(key) else {}
            within = properties[group]["properties"]
        schema = {"description": key.about, **key.schema}
        within[name] = schema if required(key) else _nullable(schema)
    return properties


def rules_schema() -> Schema:
    own = _properties(TERRAIN_KEYS, lambda key: key.required and not key.shared)
    properties = {
        "extends": {
            "description": "The built-in rule set that these settings change. In a rule file, it "
            "may be another rule file, or a list whose changes add up. The default is standard.",
            "type": ["string", "array"],
            "items": {"type": "string"},
            "minItems": 1,
        },
        "name": {
            "description": "What to call these rules in reports. It is not inherited.",
            "type": ["string", "null"],
        },
        **_properties(RULE_KEYS, lambda key: key.required),
        "terrains": {
            "description": f"The terrains by name, at most {limits.TERRAINS}.",
            "type": "object",
            "additionalProperties": _nullable(_mapping("A terrain. Write null to remove it.", own)),
        },
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Four Corners of the Earth rule file",
        **_mapping("Settings that are merged into a built-in rule set.", properties),
        "$defs": DEFINITIONS,
    }


def in_a_log() -> Schema:
    """The game schema repeats the settings, so that an editor can use it with no other file."""
    return {
        "title": "the name of a built-in rule set, or settings such as {turns: 2}",
        **_mapping(
            "The name of a built-in rule set, or settings that are merged into one.",
            rules_schema()["properties"] | {"extends": _EXTENDS_IN_A_LOG},
        ),
        "type": ["string", "object"],
    }


@cache
def rules_form(within_log: bool = False) -> Schema:
    if within_log:
        return inlined(in_a_log() | {"$defs": DEFINITIONS}) | {"kind": "rules"}
    return inlined(rules_schema())
