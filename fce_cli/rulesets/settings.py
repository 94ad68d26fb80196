"""A rule set as plain data: merging changes into it, and finding what was changed."""

import json
from collections.abc import Container, Iterator, Mapping
from typing import Any

from fce_cli.game.rules.keys import Key
from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS, Terrain
from fce_cli.reading.spelling import terrain_words

Settings = dict[str, Any]


def setting(settings: Mapping[str, Any], path: str, default: Any = None) -> Any:
    """The value under a dotted key."""
    group, _, name = path.rpartition(".")
    return (settings.get(group, {}) if group else settings).get(name, default)


def value_of(rules: Rules, key: Key, terrain: Terrain | None = None) -> Any:
    """A terrain's shared key gives None unless the terrain has its own."""
    if terrain is None:
        return setting(rules.settings, key.path, key.default)
    own = rules.settings["terrains"][terrain.name]
    return setting(own, key.path, None if key.shared else key.default)


def in_force(settings: Mapping[str, Any], path: str) -> Any:
    """The value under a full dotted key, or else its default."""
    found = dict(flattened(settings))
    if path in found:
        return found[path]
    for key in (*RULE_KEYS, *TERRAIN_KEYS):
        name = path.removeprefix("terrains.").removesuffix(f".{key.path}")
        if path == key.path or name in settings["terrains"]:
            return found.get(key.path, key.default) if key.shared else key.default
    return None


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Settings:
    """Mappings merge key by key, other values are replaced whole, and None removes a key."""
    result = dict(base)
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            result[key] = merged(result.get(key, {}), value)
        else:
            result[key] = value
    return result


def changes_between(base: Mapping[str, Any], other: Mapping[str, Any]) -> Settings:
    """The least that `merged` needs to turn one into the other."""
    changes: Settings = {key: None for key in base if key not in other}
    for key, value in other.items():
        if isinstance(value, dict) and key in base:
            if inner := changes_between(base[key], value):
                changes[key] = inner
        elif base.get(key) != value:
            changes[key] = value
    return changes


def flattened(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each setting under the dotted key that `--set` takes."""
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def spoken(value: object) -> str:
    """A setting's value, short enough for a label."""
    if isinstance(value, list):
        return "[" + ", ".join(map(spoken, value)) + "]"
    if isinstance(value, dict) and value:
        return "/".join(map(spoken, value.values()))
    return json.dumps(value) if value is None or isinstance(value, bool) else str(value)


def words_for(terrains: Mapping[str, Any]) -> dict[str, str]:
    letters = {name: (terrain or {}).get("letter", "") for name, terrain in terrains.items()}
    return terrain_words(letters)


def with_defaults(settings: Mapping[str, Any], terrains: Container[str]) -> Settings:
    """With every key of these terrains' own, even at its default."""
    own = {key.path: key.default for key in TERRAIN_KEYS if not key.shared}
    own = {path: default for path, default in own.items() if default is not None}
    filled = {name: own | it for name, it in settings["terrains"].items() if name in terrains}
    return {**settings, "terrains": settings["terrains"] | filled}
