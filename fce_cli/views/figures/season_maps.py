"""Maps of a group's games: where each terrain ends up, and which cells stay empty."""

from collections.abc import Mapping
from typing import Any

from fce_cli.analysis.groups import Group
from fce_cli.analysis.summary import Unreached
from fce_cli.english import counted, listing, sentence
from fce_cli.game.play.endings import BLOCKED
from fce_cli.game.rules.grid import Cell
from fce_cli.game.table.board import Board
from fce_cli.views.game.map_svg import drawing

_RANGE = "the {} range did not lead there"
_FAULTS = {"pool": "{} would have formed a pool", "off-line": _RANGE, "range-edge": _RANGE}


def _shaded(group: Group, counts: Mapping[Cell, int], games: int) -> dict[str, Any]:
    picture = drawing(Board(group.rules, group.rules.start))
    cells = zip(picture.cells, group.rules.grid.name, strict=True)
    shares = [
        (drawn, counts.get(cell, 0), round(counts.get(cell, 0) / games, 2)) for drawn, cell in cells
    ]
    return {"width": picture.width, "height": picture.height, "cells": shares, "games": games}


def terrain_maps(group: Group) -> list[dict[str, Any]]:
    assert group.chronicle
    tiles, games = group.chronicle.tiles, group.tally.games
    looks = drawing(Board(group.rules, group.rules.start)).terrains
    return [
        look
        | _shaded(group, {cell: n for (name, cell), n in tiles.items() if name == kind.name}, games)
        for kind, look in zip(group.rules.terrains, looks, strict=True)
        if games
    ]


def _reason(why: Unreached) -> str:
    faults = [_FAULTS.get(code, "{} could not grow there").format(title) for title, code in why]
    if not faults:
        return "Only other empty cells touched it"
    return f"{sentence(listing(faults))}, and no other terrain touched it"


def blocked_map(group: Group) -> dict[str, Any] | None:
    assert group.chronicle
    games, empty = group.tally.endings[BLOCKED.key], group.chronicle.empty
    if not empty:
        return None
    reasons: dict[str, int] = {}
    for why, cells in group.chronicle.reasons.most_common():
        reasons[_reason(why)] = reasons.get(_reason(why), 0) + cells
    ranked = sorted(reasons.items(), key=lambda pair: -pair[1])
    return _shaded(group, empty, games) | {
        "title": f"Cells left empty in {counted(games, 'blocked game')}",
        "fill": "#d9776c",
        "reasons": [f"{reason}: {counted(cells, 'cell')}." for reason, cells in ranked],
    }
