"""Find keys by spelling and by meaning."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from fce_cli.game.rules.keys import Key
from fce_cli.game.rules.ruleset import RULE_KEYS
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.reading.problems import nearest
from fce_cli.rulesets.settings import spoken

_EVERY_KEY = tuple({key.path: key for key in (*RULE_KEYS, *TERRAIN_KEYS)}.values())
_GROUPS = {"scoring", "terrain"}  # these words say little about which key is meant
_MOST_OFFERED = 3


def stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d_]+", text[:200].lower())
    return {word.removesuffix("s") if len(word) > 3 else word for word in words}


def _fit(typed: str, key: Key) -> float:
    words, name = stems(typed) - _GROUPS or stems(typed), stems(key.path)
    spelling = max(
        SequenceMatcher(None, typed.lower()[-60:], name).ratio()
        for name in (key.path, key.path.rpartition(".")[2])
    )
    meaning = 2 * len(words & name) + 1.5 * len(words & stems(key.also))
    meaning += len(words & stems(" ".join(map(str, key.choices))))
    return meaning / max(1, len(words)) + (3 * spelling if spelling > 0.8 else 0)


def keys_like(typed: str) -> list[Key]:
    """The best first."""
    fits = sorted(((_fit(typed, key), key) for key in _EVERY_KEY), key=lambda pair: -pair[0])
    return [key for fit, key in fits if fit >= max(0.5, fits[0][0] / 3.5)]


def full_path(key: Key, terrain: str | None = None) -> str:
    if key in TERRAIN_KEYS and (terrain or not key.shared):
        return f"terrains.{terrain or 'NAME'}.{key.path}"
    return key.path


def allowed(key: Key) -> str:
    if key.choices:
        return ", ".join(map(spoken, key.choices))
    return f"a number from {key.schema['minimum']} up" if "minimum" in key.schema else ""


def advice(steps: Sequence[str | int], as_typed: str = "") -> str:
    """What to say of a key that does not exist, given the steps that lead to it."""
    names = [str(step) for step in steps]
    in_entry = names[0] == "exchanges" or names[:2] == ["scoring", "lines"]
    if not as_typed and (in_entry or any(isinstance(step, int) for step in steps)):
        return ""  # it is no setting, but a key of one entry
    if names == ["players"]:
        return '"players" is for a log. For the number of players in a rule file, use "seats".'
    terrain = names[1] if names[0] == "terrains" and len(names) > 2 else None
    typed = ".".join(names[2:] if terrain else names)
    offers = [
        f'"{full_path(key, terrain)}" ({key.about.split(". ")[0].removesuffix(".")}'
        + (f": {allowed(key)})" if key.choices else ")")
        for key in keys_like(typed)[:_MOST_OFFERED]
    ]
    if len(names) < 2 and (near := nearest(typed, ("extends", "name", "terrains"), 0.8)):
        offers.insert(0, f'"{near}"')
    hint = f"Did you mean {', or '.join(offers)}? " if offers else ""
    return f'"{as_typed or ".".join(names)}" is not a setting. {hint}"fce rules" lists every key.'
