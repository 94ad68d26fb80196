from types import SimpleNamespace

import pytest

from fce_cli.game.play.result import breakdown, by_source, winner
from fce_cli.game.referee.replay import replay
from fce_cli.game.scoring.sources import totals
from tests.game.diagrams import tiles_log


def scored(picture, position, *moves, rules=""):
    state = replay(tiles_log(picture, *moves, rules=rules, position=position).game).state
    lines = breakdown(state, ("Sol", "Luna"))
    assert totals(state) == tuple(map(sum, zip(*(line.points for line in lines), strict=True)))
    return SimpleNamespace(totals=totals(state), sources=by_source(state), winner=winner(state))


def test_a_swamp_beside_a_river_is_worth_two():
    assert scored("S S R S .", "dominion: {Luna: {swamp: 1}}").totals == (0, 5)


def test_the_highest_worth_that_applies_is_used():
    rules = "terrains: {swamp: {beside: {desert: 5}}}"
    assert scored("R S D . S R", "dominion: {Sol: {swamp: 1}}", rules=rules).totals == (7, 0)


def test_only_the_largest_plains_counts_and_of_equals_the_most_valuable():
    held = "dominion: {Sol: {plains: 1}}"
    assert scored("P P P . P P R", held).totals == (3, 0)
    rules = "terrains: {plains: {beside: {river: 4}}}"
    assert scored("P P P . P P R", held, rules=rules).totals == (3, 0)
    assert scored("P P . P P R", held, rules=rules).totals == (5, 0)


@pytest.mark.parametrize(
    ("scoring", "ranks", "totals"),
    [
        ("", (2, 1), (3, 0)),
        ("", (2, 2), (0, 0)),
        ("tie: both", (2, 2), (3, 3)),
        ("tie: both", (0, 0), (0, 0)),
        ("tie: split", (2, 2), (1, 1)),
        ("dominion: per-rank", (2, 1), (6, 3)),
        ("rank: 2", (2, 1), (7, 2)),
    ],
)
def test_dominion(scoring, ranks, totals):
    position = "dominion: {{Sol: {{forest: {}}}, Luna: {{forest: {}}}}}".format(*ranks)
    assert scored("F F F .", position, rules=f"scoring: {{{scoring}}}").totals == totals


def test_islands_and_round_deserts():
    picture = """
        . R R . R . D D .
         R S R R . D D D
        . R R . R . D D .
    """
    rules = "terrains: {river: {island_bonus: 3}, desert: {round_bonus: 5}}"
    held = "dominion: {Sol: {river: 1}, Luna: {desert: 1}}"
    assert scored(picture, held, rules=rules).sources["shapes"] == (3, 5)

    tied = "dominion: {Sol: {river: 2}, Luna: {river: 2}}"
    rules += ", scoring: {dominion: per-rank, tie: split}"
    assert scored(picture, tied, rules=rules).sources["shapes"] == (1, 1)


def test_a_square_grid_has_no_round_deserts():
    rules = "grid: square, terrains: {desert: {round_bonus: 5}}"
    result = scored("D D D\nD D D\nD D D", "dominion: {Sol: {desert: 1}}", rules=rules)
    assert result.sources["shapes"] == (0, 0)


@pytest.mark.parametrize(("marks", "points"), [("once", 3), ("each", 6)])
def test_energy(marks, points):
    position = "supply: {Sol: {river: 3, swamp: 4}}, energy: [river, river]"
    assert scored("R .", position, rules=f"scoring: {{marks: {marks}}}").totals == (points, 0)


def test_a_bonus_cell_pays_once_and_survives_overwriting():
    result = scored("S * M .", "", "make: swamp, at: [B1]", "make: mountain, at: [B1]")
    assert result.sources["bonus_cells"] == (2, 0)


def test_only_a_finished_game_has_a_winner():
    assert scored("S . .", "", "award: 2").winner is None
    assert scored("S . .", "", "award: 2", "end: late").winner == 0
    assert scored("S . .", "", "award: -2", "end: late").winner == 1
    assert scored("S . .", "", "end: late").winner is None
