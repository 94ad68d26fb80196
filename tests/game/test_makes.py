import pytest

from fce_cli.game.referee.replay import replay
from tests.game.diagrams import faults_on, tiles_log

MAP = """
    . . . . . . .
     R . . . . S
    . . F . D M .
     . . . P R .
    . . . . . . .
"""


@pytest.mark.parametrize(
    ("make", "faults"),
    [
        ("make: swamp, at: [G1]", []),
        ("make: swamp, at: [E1, F1]", []),
        ("make: swamp, at: [A5]", ["not-adjacent"]),
        ("make: swamp, at: [A5, G5]", ["not-adjacent"]),
        ("make: swamp, at: [A2]", ["occupied"]),
        ("make: swamp, at: [G2]", ["off-map"]),
        ("make: swamp, at: [G1, G1]", ["occupied"]),
        ("make: swamp, cubes: 2, at: [G1]", ["make-size"]),
        ("make: swamp, cubes: 1, at: [G1, F1]", ["tile-count"]),
        ("make: swamp, cubes: 1, at: [G1, A5]", ["not-adjacent", "tile-count"]),
        ("make: swamp, cubes: 3, at: [G1]", ["tile-count"]),
        ("make: swamp, cubes: 3, at: [A5]", ["not-adjacent"]),
        ("make: swamp, at: [G1], extra: A1", ["extra-tile"]),
        ("make: swamp, at: [G1], sacrifice: [F2]", ["sacrifice"]),
        ("make: river, at: [A1, B1]", ["pool"]),
        ("make: plains, at: [D5], extra: A1", []),
        ("make: plains, at: [D5]", ["extra-tile"]),
        ("make: plains, at: [D5], extra: C5", ["extra-tile"]),
        ("make: plains, at: [D5], extra: Z9", ["extra-tile"]),
        ("make: forest, at: [A3]", ["sacrifice"]),
        ("make: forest, cubes: 3, at: [A3]", []),
        ("make: forest, cubes: 3, at: [A3, B3]", []),
        ("make: forest, cubes: 5, at: [B3, A3]", []),
        ("make: desert, cubes: 3, at: [D4]", []),
        ("make: desert, cubes: 3, at: [F3]", ["occupied"]),
        ("make: desert, cubes: 3, at: [A2]", ["not-adjacent"]),
        ("make: mountain, at: [E3, D3, C3]", []),
        ("make: mountain, at: [D3]", ["off-line"]),
        ("make: mountain, at: [F3]", ["occupied"]),
        ("make: swamp, at: [F1, E1, D1, C1, B1, A1]", ["tile-count"]),
        ("make: swamp, at: [A1, B1, C1, D1, E1, F1]", ["not-adjacent", "tile-count"]),
    ],
)
def test_a_makes_faults(make, faults):
    assert faults_on(MAP, make) == faults


@pytest.mark.parametrize(
    ("erased", "faults"),
    [("[A1]", []), ("[]", ["sacrifice"]), ("[A1, A1]", ["sacrifice"]), ("[F1]", ["sacrifice"])],
)
def test_a_sacrifice_from_the_map_erases_one_of_its_own(erased, faults):
    make = f"make: forest, at: [D1], sacrifice: {erased}"
    assert faults_on("F F . . . R", make, rules="sacrifice: map") == faults


def test_the_order_that_needs_no_extra_cube_is_the_one_charged():
    log = tiles_log(
        "F . . .",
        "make: forest, cubes: 3, at: [C1, B1]",
        rules="sacrifice: cube",
        position="supply: {Sol: {forest: 5}}",
    )
    assert replay(log.game).state.supply[0][3] == 2


def test_a_make_may_stop_short_only_with_no_free_cell():
    assert faults_on("S . R .", "make: swamp, cubes: 5, at: [B1]") == []
    assert faults_on("S . . R", "make: swamp, cubes: 5, at: [B1]") == ["tile-count"]


def test_a_bent_tile_is_the_new_range():
    picture = """
        . . . . .
         . M M .
        . . . . .
    """
    assert faults_on(picture, "make: mountain, at: [C3]", "make: mountain, at: [D3]") == [
        "off-line"
    ]


def test_a_range_must_start_on_a_fresh_edge():
    picture = """
        . . .
         . .
        M M M
         . .
        . . .
    """
    assert faults_on(picture, "make: mountain, at: [A2]") == ["range-edge"]
    assert faults_on(picture, "make: mountain, at: [A1]") == []


def test_a_finding_keeps_the_map_as_it_stood():
    log = tiles_log("F . . . .", "make: forest, at: [C1]", "make: swamp, at: [E1]")
    (finding,) = replay(log.game).findings
    assert finding.board.grid.names(finding.board.empty) == ["B1", "C1", "D1", "E1"]
