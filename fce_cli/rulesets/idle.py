"""Keys that are set, but can have no effect beside the other settings."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from fce_cli.game.rules.ruleset import RULE_KEYS, TERRAIN_KEYS, Rules, Terrain
from fce_cli.rulesets.settings import setting

_NO_TURNS = "a log with track: map has no cubes or turns"
_ONE_TURN = "a round has one turn, which must be a Make"
_NEEDS_TURNS = ("end.rounds", "supply_limit", "passing", "marking.per", "must_make_at")

# For each key: tests that find it idle, each with the cause.
_FOR_A_TERRAIN: dict[str, dict[str, Callable[[Rules, Terrain], object]]] = {
    "skips": {"it does not grow by skip": lambda _, kind: not kind.growth.may_skip},
    "sacrifice": {
        "only a skip or an overwrite needs a sacrifice": lambda _, kind: (
            not kind.growth.for_sacrifice
        )
    },
    "round_bonus": {
        "a square grid has no round regions": lambda rules, _: not rules.grid.staggered
    },
    "permanent": {
        "no other terrain could replace it anyway": lambda rules, kind: (
            not any(
                other.growth.may_replace and (other.growth.has_range or not kind.growth.has_range)
                for other in rules.terrains
                if other is not kind
            )
        )
    },
    "must_make_at": {
        "the game has fewer of its cubes": lambda _, kind: (kind.must_make_at or 0) > kind.cubes
    },
    "ends_at": {
        "no Make of it earns a rank": lambda _, kind: not any(r.ranks for r in kind.prices)
    },
    "scoring.runner_up": {"per-rank scoring has no runner-up": lambda _, kind: kind.per_rank},
    "scoring.tie": {
        "under per-rank scoring only shapes can be tied, and they score nothing": lambda _, kind: (
            kind.per_rank and not (kind.island_bonus or kind.round_bonus)
        )
    },
}
_NONE_MARKABLE: dict[str, Callable[[Rules], object]] = {
    "no terrain can be marked": lambda rules: not any(kind.markable for kind in rules.terrains)
}
_FOR_THE_SET: dict[str, dict[str, Callable[[Rules], object]]] = {
    "supply_limit": {
        "the game has fewer cubes": lambda rules: (rules.supply_limit or 0) > sum(rules.cubes),
        _ONE_TURN: lambda rules: rules.turns == 1,
    },
    "passing": {_ONE_TURN: lambda rules: rules.turns == 1},
    "marking.per": {
        "there is one Restore cube at most": lambda rules: rules.restore_cubes < 2,
        **_NONE_MARKABLE,
    },
    "marking.repeats": _NONE_MARKABLE,
    "scoring.energy": _NONE_MARKABLE,
    "scoring.energy_cube": {
        "Energy comes from Dominion": lambda rules: rules.energy_from_value,
        **_NONE_MARKABLE,
    },
    "scoring.marks": {
        "no terrain is marked twice": lambda rules: not rules.marks_repeat,
        **_NONE_MARKABLE,
    },
    "scoring.bonus_cell": {"the map has no bonus cell": lambda rules: not rules.bonus_cells},
}
# The standard values of keys that have no default of their own.
_USUAL = {"scoring.energy_cube": 1, "scoring.bonus_cell": 2}


@lru_cache(maxsize=8)
def idle_keys(rules: Rules, map_only: bool = False) -> dict[tuple[str, ...], str]:
    """A warning for each, under the steps of its key."""
    return {
        steps: f"{'.'.join(steps)} has no effect: {cause}."
        for steps, cause in reversed(list(_idle(rules, map_only)))
    }


def _idle(rules: Rules, map_only: bool) -> Iterator[tuple[tuple[str, ...], str]]:
    for key in RULE_KEYS:
        usual, steps = _USUAL.get(key.path, key.default), tuple(key.path.split("."))
        if setting(rules.settings, key.path, usual) == usual:
            continue
        if map_only and key.path in _NEEDS_TURNS:
            yield steps, _NO_TURNS
        yield from (
            (steps, why) for why, idle in _FOR_THE_SET.get(key.path, {}).items() if idle(rules)
        )
        for why, test in _FOR_A_TERRAIN.get(key.path, {}).items():
            if all(test(rules, kind) for kind in rules.terrains):
                yield steps, why
    for kind in rules.terrains:
        given = rules.settings["terrains"][kind.name]
        for key in TERRAIN_KEYS:
            value, steps = setting(given, key.path), ("terrains", kind.name, *key.path.split("."))
            if value is None or (value == key.default and not key.shared):
                continue
            if map_only and key.path in _NEEDS_TURNS:
                yield steps, _NO_TURNS
            tests = _FOR_A_TERRAIN.get(key.path, {}).items()
            yield from ((steps, why) for why, idle in tests if idle(rules, kind))
