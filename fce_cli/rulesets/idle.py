"""Keys that are set, but can have no effect beside the other settings."""

from collections.abc import Iterator
from functools import lru_cache

from fce_cli.game.rules.keys import Key
from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS, Terrain
from fce_cli.rulesets.settings import value_of


def why_idle(rules: Rules, key: Key, terrain: Terrain | None = None) -> str:
    """Nothing, if the key has an effect. One that terrains share must be idle for them all."""
    kinds = rules.terrains if key.shared and not terrain else [terrain]
    causes = (why for why, test in key.idle.items() if all(test(rules, kind) for kind in kinds))
    return next(causes, "")


@lru_cache(maxsize=8)
def idle_keys(rules: Rules, map_only: bool = False) -> dict[tuple[str, ...], str]:
    """A warning for each, under the steps of its key."""
    warnings = {}
    for key, terrain in _set_keys(rules):
        steps = (*(("terrains", terrain.name) if terrain else ()), *key.path.split("."))
        cause = why_idle(rules, key, terrain)
        if map_only and key.needs_turns:
            cause = "a log with track: map has no cubes or turns"
        if cause:
            warnings[steps] = f"{'.'.join(steps)} has no effect: {cause}."
    return warnings


def _set_keys(rules: Rules) -> Iterator[tuple[Key, Terrain | None]]:
    yield from ((key, None) for key in RULE_KEYS if value_of(rules, key) != key.default)
    for kind in rules.terrains:
        for key in TERRAIN_KEYS:
            if value_of(rules, key, kind) != (None if key.shared else key.default):
                yield key, kind
