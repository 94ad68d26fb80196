"""A look for each terrain. It follows the way of growing, so a renamed terrain keeps its own."""

from typing import NamedTuple

from fce_cli.game.rules.ruleset import Rules


class Look(NamedTuple):
    terminal: int  # of the 256 colours
    fill: str
    glyph: str  # an SVG path in a 40 by 40 cell, so that colour is not the only difference


_BY_GROWTH = {
    "line": Look(250, "#b9b4ae", "M8 19l7-12 5 8 4-5 8 9"),
    "no-pool": Look(75, "#8cc3ee", "M8 10q3-4 6 0t6 0 6 0 6 0M8 16q3-4 6 0t6 0 6 0 6 0"),
    "extra": Look(192, "#dbe8a0", "M13 18v-8m0 8l-4-6m4 6l4-6M27 18v-8m0 8l-4-6m4 6l4-6"),
    "skip": Look(71, "#7fbd8a", "M14 19v-3m-5 0l5-10 5 10zM26 19v-3m-5 0l5-10 5 10z"),
    "overwrite": Look(222, "#f3cf8b", "M7 18q7-11 14 0m-3-4q7-9 15 4"),
    "adjacent": Look(140, "#c0a9d8", "M8 18h24M14 18v-9m6 9v-12m6 12v-8"),
}
_SPARE = (
    Look(210, "#f2a196", "M20 6l7 7-7 7-7-7z"),
    Look(80, "#8edbd3", "M14 7h12v12h-12z"),
    Look(218, "#f3b9d8", "M14 13a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
    Look(180, "#cdab8d", "M14 7l12 12m0-12l-12 12"),
    Look(153, "#cfe0f5", "M20 6v14m-7-7h14"),
    Look(227, "#f4ec7c", "M9 17l5-8 6 8 6-8 5 8"),
)


def looks(rules: Rules) -> list[Look]:
    unclaimed = dict(_BY_GROWTH)
    claimed = [unclaimed.pop(terrain.growth.key, None) for terrain in rules.terrains]
    spare = iter((*_SPARE, *unclaimed.values()))
    return [look or next(spare) for look in claimed]
