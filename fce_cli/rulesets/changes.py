"""How one rule set differs from another, in plain words."""

from collections.abc import Iterator, Mapping
from typing import Any

from fce_cli.english import listing
from fce_cli.game.rules.keys import Key
from fce_cli.game.rules.ruleset import RULE_KEYS, TERRAIN_KEYS, Rules, Terrain
from fce_cli.rulesets.settings import setting, spoken


def value_of(rules: Rules, key: Key, terrain: Terrain | None = None) -> Any:
    """A terrain's shared key gives None unless the terrain has its own."""
    if terrain is None:
        return setting(rules.settings, key.path, key.default)
    own: Mapping[str, Any] = rules.settings["terrains"][terrain.name]
    return setting(own, key.path, None if key.shared else key.default)


def changes_in_words(before: Rules, after: Rules, brief: bool = False) -> list[str]:
    """`brief` only names a new terrain."""
    found = list(_map_changes(before, after))
    for key in RULE_KEYS:
        old, new = value_of(before, key), value_of(after, key)
        if old != new and key.path != "map":
            found.append(_changed(key, old, new, None))
    known = {kind.name: kind for kind in before.terrains}
    for kind in after.terrains:
        was = known.pop(kind.name, None)
        said = list(_terrain_changes(before, was, after, kind))
        if was is None:
            found.append(" ".join([f"{kind.title} is a new terrain.", *([] if brief else said)]))
        elif said:
            found.append(f"{kind.title}: {' '.join(said)}")
    return found + [f"There is no {kind.title}." for kind in known.values()]


def _changed(key: Key, old: Any, new: Any, terrain: Terrain | None) -> str:
    says = key.ruling(new, terrain)[1]
    if type(old) is type(new) is int or key.path == "draft":
        return f"{says[:-1]} (was {spoken(old).strip('[]')})."
    return says


def _terrain_changes(
    before: Rules, was: Terrain | None, after: Rules, kind: Terrain
) -> Iterator[str]:
    for key in TERRAIN_KEYS:
        usual = None if key.shared else key.default
        old, new = value_of(before, key, was) if was else usual, value_of(after, key, kind)
        if was and old != new:
            yield _changed(
                key, old, value_of(after, key) if key.shared and new is None else new, kind
            )
        elif old != new and (key.shared or not key.required):
            yield key.ruling(new, kind)[1]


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
