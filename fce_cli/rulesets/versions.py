"""What to call a rule set, how a log gives it, and how it is told from another version."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from fce_cli.game.rules.ruleset import Rules
from fce_cli.rulesets.lines import by_name, lines_of
from fce_cli.rulesets.loading import BUILT_IN, STANDARD, built_in
from fce_cli.rulesets.settings import (
    Settings,
    changes_between,
    flattened,
    merged,
    spoken,
    with_defaults,
)


def _unseated(rules: Rules) -> Settings:
    """The number of players makes no other version of the rules."""
    return merged(rules.settings, {"seats": None})


def _changes(base: Rules, rules: Rules) -> Settings:
    """A terrain's key that goes back to its default is given as that value, and not as null."""
    shared = base.settings["terrains"]
    return changes_between(*(with_defaults(_unseated(each), shared) for each in (base, rules)))


def house_rules(rules: Rules) -> Settings:
    """What differs from the standard rules."""
    return _changes(built_in(), rules)


def house_rules_in_full(rules: Rules) -> Settings:
    """For programs to read, so a new terrain has every key."""
    added = rules.settings["terrains"].keys() - built_in().settings["terrains"].keys()
    return with_defaults(house_rules(rules), added) if added else house_rules(rules)


@lru_cache(maxsize=32)
def nearest_built_in(rules: Rules) -> tuple[str, Settings]:
    """The built-in set from which these rules differ least, and how they differ."""
    if not (changes := house_rules(rules)):
        return STANDARD, changes
    options = ((name, _changes(built_in(name), rules)) for name in BUILT_IN)
    return min(options, key=lambda option: len(list(flattened(option[1]))))


def own_name(rules: Rules) -> str | None:
    return None if rules.name in BUILT_IN else rules.name


def as_logged(rules: Rules) -> str | Settings:
    """The value of `rules` in a log, which needs no other file."""
    base, changes = nearest_built_in(rules)
    if name := own_name(rules):
        changes = {"name": name} | changes
    return {"extends": base} | changes if changes else base


def _described(rules: Rules) -> str:
    return _with_changes(*nearest_built_in(rules), rules)


def named_after(base: Rules, rules: Rules) -> Rules:
    """A changed copy of a rule set that has a name says so, as in "v1 with turns=1"."""
    if rules.name or not (name := own_name(base)):
        return rules
    changes = _changes(base, rules)
    if "lines" in changes.get("scoring", {}):
        old, new = (by_name(lines_of(each.settings)) for each in (base, rules))
        changes["scoring"]["lines"] = {
            line: spoken(it) if line not in old else it
            for line, it in changes_between(old, new).items()
        }
    return replace(rules, name=_with_changes(name, changes, rules))


def _with_changes(base: str, changes: Settings, rules: Rules) -> str:
    each = list(changes.get("terrains", {}).values())
    if len(each) == len(rules.terrains) > 1 and each.count(each[0]) == len(each):
        changes = changes | {"terrains": {"all": each[0]}}
    changed = ", ".join(
        _map_name(rules) if key == "map" else f"{key}={spoken(value)}"
        for key, value in flattened(changes)
    )
    return f"{base} with {changed}" if changed else base


def _map_name(rules: Rules) -> str:
    """The code tells two maps of one size apart."""
    code = crc32(rules.settings["map"].encode()) % 36**4
    return f"a {len(rules.grid.cells)}-cell map #{code:06x}"


def fingerprint(rules: Rules) -> str:
    """Equal for two rule sets with the same settings."""
    return json.dumps(rules.settings, sort_keys=True)


def version_key(rules: Rules) -> str:
    """Equal for two rule sets with the same settings, unless their authors named them apart."""
    return f"{own_name(rules) or ''} {json.dumps(_unseated(rules), sort_keys=True)}"


def told_apart(rule_sets: Iterable[Rules]) -> dict[str, str]:
    """A label for each version key. Rule sets that share a name also give their settings."""
    distinct: dict[str, Rules] = {}
    for rules in rule_sets:
        distinct.setdefault(version_key(rules), rules)
    uses = Counter(map(label, distinct.values()))
    return {
        key: f"{label(rules)} ({_described(rules)})" if uses[label(rules)] > 1 else label(rules)
        for key, rules in distinct.items()
    }


def label(rules: Rules) -> str:
    """What to call a rule set: its name, or else how it differs from a built-in one."""
    return own_name(rules) or _described(rules)


def with_seats(name: str, rules: Rules) -> str:
    """A label, with the number of players unless that is the usual one."""
    return name if rules.seats == built_in().seats else f"{name}, {rules.seats} players"
