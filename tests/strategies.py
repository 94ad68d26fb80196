"""Varied rule sets for property tests."""

from hypothesis import strategies as st

from tests.helpers import rules_with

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
CHOICES = [
    ["sacrifice=unplaced", "sacrifice=cube", "sacrifice=map"],
    ["draft=[1, 2, 2, 1]", "draft=[2, 2]", "draft=[3]", "draft=[4, 8, 8, 4, 1]"],
    ["turns=3", "turns=1", "turns=4"],
    ["restore_cubes=3", "restore_cubes=0"],
    [
        "scoring.rank=0",
        "makes=[{cubes: 2, tiles: 2, dominion: 0}, {cubes: 4, tiles: 5, dominion: 3}]",
        "makes=[{cubes: 1, tiles: 3, dominion: 1}, {cubes: 2, tiles: 1, dominion: 2}]",
    ],
    ["scoring.dominion=majority", "scoring={dominion: per-rank, tie: split, marks: each, rank: 1}"],
    ["terrains.plains.grows=extra", "terrains.plains={grows: skip, cubes: 2}"],
    ["terrains.river.island_bonus=0", "terrains.river={island_bonus: 3, round_bonus: 2}"],
]


@st.composite
def assignments(draw):
    return (*draw(st.sampled_from(MAPS)), *(draw(st.sampled_from(some)) for some in CHOICES))


def rule_sets():
    return assignments().map(lambda chosen: rules_with(*chosen))
