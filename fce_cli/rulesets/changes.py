"""How one rule set differs from another, in plain words."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from fce_cli.english import listing
from fce_cli.game.rules.keys import Key, Words
from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS, Terrain
from fce_cli.rulesets.rulings import rulings
from fce_cli.rulesets.settings import flattened, in_force, value_of

# Settings whose entries come and go singly: each entry by name, as a value of its own.
_BY_NAME: dict[str, Callable[[Any], dict[str, Any]]] = {
    "scoring.lines": lambda lines: {line["name"]: [line] for line in lines},
    "scoring.cells": lambda cells: {cell: {cell: points} for cell, points in cells.items()},
}


def settings_changed(before: Rules, after: Rules) -> list[tuple[str, Any, Any]]:
    old, new = dict(flattened(before.settings)), dict(flattened(after.settings))
    changed = [key for key in old | new if old.get(key) != new.get(key)]
    return [(key, in_force(before.settings, key), in_force(after.settings, key)) for key in changed]


def changes_in_words(before: Rules, after: Rules, brief: bool = False) -> list[str]:
    """`brief` only names a new terrain."""
    found = list(_map_changes(before, after))
    for key in RULE_KEYS:
        old, new = value_of(before, key), value_of(after, key)
        if old != new and key.path in _BY_NAME:
            found += _entry_changes(
                key, _BY_NAME[key.path](old), _BY_NAME[key.path](new), before, after
            )
        elif old != new and key.path != "map":
            found.append(_changed(key, old, new, before.words(), after.words()))
    known = {kind.name: kind for kind in before.terrains}
    for kind in after.terrains:
        if was := known.pop(kind.name, None):
            found += _terrain_changes(before, was, after, kind)
        else:
            told = (each.text for each in rulings(after) if each.terrain is kind and each.taught)
            found.append(" ".join([f"{kind.title} is a new terrain.", *([] if brief else told)]))
    return found + [f"There is no {kind.title}." for kind in known.values()]


def _changed(key: Key, old: Any, new: Any, old_words: Words, new_words: Words) -> str:
    now = key.sentence(new, new_words)
    if key.seats:
        was = f"The picks were {listing(map(str, old))}."
    elif type(old) is type(new) is int:
        was = f"It was {old}."
    else:
        sentences = re.split(r"(?<=\.) ", key.sentence(old, old_words))
        was = " ".join(["Before:", *([it for it in sentences if it not in now] or sentences)])
    return f"{now} ({was})"


def _entry_changes(
    key: Key, old: dict[str, Any], new: dict[str, Any], before: Rules, after: Rules
) -> Iterator[str]:
    for name in new | old:
        if name not in new:
            yield f"This rule is gone: {key.sentence(old[name], before.words())}"
        elif name not in old:
            yield key.sentence(new[name], after.words())
        elif old[name] != new[name]:
            yield _changed(key, old[name], new[name], before.words(), after.words())


def _terrain_changes(before: Rules, was: Terrain, after: Rules, kind: Terrain) -> Iterator[str]:
    for key in TERRAIN_KEYS:
        old, new = value_of(before, key, was), value_of(after, key, kind)
        if key.shared and old != new:  # one of them follows the rule set's
            old = value_of(before, key) if old is None else old
            new = value_of(after, key) if new is None else new
        if old != new:
            yield _changed(key, old, new, before.words(was), after.words(kind))


def _map_changes(before: Rules, after: Rules) -> Iterator[str]:
    grid = after.grid
    if before.grid.row_lengths != grid.row_lengths:
        old_size = f"{len(before.grid.cells)} in {len(before.grid.rows)}"
        yield f"The map has {len(grid.cells)} cells in {len(grid.rows)} rows (was {old_size})."
        return
    if before.grid.names(before.bonus_cells) != grid.names(after.bonus_cells):
        yield f"The bonus cells are {listing(grid.names(after.bonus_cells))}."
    starts = zip(before.terrains, before.start, strict=True)
    old = {kind.name: before.grid.names(tiles) for kind, tiles in starts}
    for kind, tiles in zip(after.terrains, after.start, strict=True):
        if old.get(kind.name, grid.names(tiles)) != grid.names(tiles):
            where = f"at {listing(grid.names(tiles))}" if tiles else "with no tile"
            yield f"{kind.title} starts {where}."
