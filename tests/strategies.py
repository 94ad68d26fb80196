"""Varied rule sets for property tests. They come from the keys' declarations, so a new key is
covered unasked."""

from itertools import cycle
from random import Random

from hypothesis import reject
from hypothesis import strategies as st

from fce_cli.game.rules.lines import COUNTS, MAKE_COUNTS
from fce_cli.game.rules.ruleset import RULE_KEYS
from fce_cli.game.rules.terrain import TERRAIN_KEYS
from fce_cli.reading.problems import UnreadableError
from fce_cli.rulesets.settings import spoken
from tools.drivers.helpers import rules_with

MAPS = [
    (),
    ("map=*.R.*/M..S/.P.F./*.D*",),
    ("map=..../.M../R..D/...*",),
    ("map=MM.../RR../..*..",),
    ("grid=square", "map=*.R.S*/....../M....F/.P..D./*....*"),
    ("grid=square", "map=.F.D."),
    ("terrains.swamp=null", "map=*.R.*/M.../.P.F./*.D*"),
    ("terrains.salt flat={letter: V, cubes: 6, grows: overwrite, beside: {river: 3}}",),
]
# For keys whose values cannot be told from their schema.
SAMPLES = {
    "draft": ["[2, 2]", "[3]", "[4, 8, 8, 4, 1]"],
    "draft_3": ["[1, 1, 1]", "[2, 3]"],
    "draft_4": ["[1, 1, 1, 2, 1, 1, 1]", "[3]"],
    "makes": [
        "[{cubes: 2, tiles: 2, dominion: 0}, {cubes: 4, tiles: 5, dominion: 3}]",
        "[{cubes: 1, tiles: 3, dominion: 1}, {cubes: 2, tiles: 1, dominion: 2}]",
        "[{cubes: 1, tiles: 1, dominion: 0}, {cubes: 2, tiles: 1, dominion: 1},"
        " {cubes: 1, tiles: 2, dominion: 0, needs: holder},"
        " {cubes: 3, tiles: 3, dominion: 1, needs: 2}]",
        "[{cubes: 2, tiles: 2, dominion: 1}, {cubes: 1, tiles: 1, dominion: 1, needs: 1},"
        " {cubes: 2, tiles: 1, dominion: 2, needs: 3}]",
    ],
    "scoring.cells": ["{A1: 5}", "{A1: -1}"],
    "scoring.lines": [
        f"[{{name: One, count: {count}, points: 2}},"
        f" {{name: Two, count: {other}, points: [1, -3, 6], of: [river, forest], {more}}}]"
        for count, other, more in zip(
            COUNTS, reversed(COUNTS), cycle(["to: runner-up", "when: restore", "marked: true"])
        )
    ]
    + [f"[{{name: One, when: make, count: {count}, points: [1, 3]}}]" for count in MAKE_COUNTS],
    "exchanges": [
        "{Trade: {pay: 2, cubes: 1}, Study: {pay: 2, with: same, ranks: 1, of: [river, forest]}}",
        "{Raid: {pay: 1, ranks: 1, from: rival}, Tithe: {cubes: 1, from: rival, needs: holder}}",
        "{Big Offering: {pay: 2, with: matching, points: 3}, Dig: {cubes: 2, from: pouch}}",
    ],
    "beside": ["{river: 3}", "{desert: -2, forest: 4}"],
}
GO_WITH_THE_MAP = ("map", "grid", "letter", "seats")  # and seats with the players' names
TERRAINS = ("mountain", "river", "plains", "forest", "desert")


def values_of(key):
    if key.choices:
        return list(map(spoken, key.choices))
    if key.schema.get("type") == "integer":
        return [n for n in (-3, -1, 0, 1, 2, 3, 4, 6) if n >= key.schema["minimum"]]
    return SAMPLES[key.path]


def random_assignments(chance):
    chosen = list(chance.choice(MAPS))
    for keys, paths, often in (
        (RULE_KEYS, [""], 0.3),
        (TERRAIN_KEYS, [f"terrains.{name}." for name in TERRAINS], 0.06),
    ):
        for key in keys:
            for path in paths:
                if key.path not in GO_WITH_THE_MAP and chance.random() < often:
                    chosen.append(f"{path}{key.path}={chance.choice(values_of(key))}")
    return tuple(chosen)


@st.composite
def assignments(draw):
    chosen = random_assignments(Random(draw(st.integers())))
    try:
        rules_with(*chosen)
    except UnreadableError:  # such as two terrains that grow in a line
        reject()
    return chosen


def rule_sets():
    return assignments().map(lambda chosen: rules_with(*chosen))
