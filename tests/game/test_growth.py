import pytest

from tests.game.diagrams import board_from, reach_of, rows_of

SQUARE = "grid=square"
DIAGRAMS = {
    "plain growth touches six cells": ("S", """
        . . + + .
         . + S +
        . . + + R
    """),
    "on a square grid it touches four": ("S", """
        . + .
        + S +
        . + .
    """, SQUARE),
    "rows do not wrap round": ("S", """
        . . . +
         . . + S
        . . . +
         . . . .
    """),
    "a terrain with no tile starts on any empty cell": ("M", """
        + + R
         + S
        + + +
    """),
    "a River may not close a triangle": ("R", """
        . + . + .
         + R R +
        . + . + .
    """),
    "nor on either slant": ("R", """
        . + + + + .
         + R . R +
        . . R R . .
         . + . + .
    """),
    "on a square grid it may turn a corner, but not fill the block": ("R", """
        . + + .
        + R R +
        + R . .
        . + . .
    """, SQUARE),
    "a Forest skips two steps, over anything": ("F", """
        . $ $ $ .
         $ + M $
        $ + F M $
         $ + + $
        . $ R $ .
    """),
    "a square skip may be diagonal": ("F", """
        . $ + $ .
        $ + F + $
        . $ + $ .
        . . $ . .
    """, SQUARE),
    "a Desert replaces its neighbours, except Mountains": ("D", """
        . r M . S
         + D s .
        . + + . .
    """),
    "a lone Mountain may set off in any direction, over any tile": ("M", """
        . + r . .
         + M + .
        . + + . .
    """),
    "a range grows at both ends": ("M", """
        . + . . .
         . M . .
        . . M . .
         . . f .
    """),
    "touching an edge does not complete a range": ("M", """
        M M + . .
         . . . .
        . . . . .
    """),
    "after left to right comes top or bottom, corners included": ("M", """
        + + r + +
         . . . .
        M M M M M
         . . . .
        + + + + +
    """),
    "an end in a corner uses up two edges": ("M", """
        M . . . +
         M . . +
        . M . . +
    """),
    "with every edge used, any edge will do": ("M", """
        M M M
        + . +
        + + M
    """, SQUARE),
    "Mountains that form no line start afresh on any edge": ("M", """
        + + + + +
         + M . +
        + . . M +
         + + + +
    """),
}  # fmt: skip


@pytest.mark.parametrize("rule", DIAGRAMS)
def test_where_a_tile_may_go(rule):
    letter, picture, *assignments = DIAGRAMS[rule]
    assert reach_of(board_from(picture, *assignments), letter) == rows_of(picture)


def test_a_range_runs_through_older_mountains():
    picture = """
        . M . . .
         . M . .
        M M M M M
         . . + .
    """
    assert reach_of(board_from(picture, ends="B1 B2"), "M") == rows_of(picture)


def test_an_older_mountain_can_be_the_end_that_completes_a_range():
    picture = """
        + M . . +
         + M . +
        M M M M M
    """
    assert reach_of(board_from(picture, ends="B1 B2"), "M") == rows_of(picture)


@pytest.mark.parametrize(
    ("picture", "blocked"),
    [
        ("M M M M M M \n R P F D S \n M M M M M M \n M M M M M \n M M . M M M \n M M M M M", True),
        ("M M M M M M \n R P F D S \n M M M M M M \n M M . M M \n M M M M M M \n M M M M M", False),
    ],
    ids=["out of every reach", "a skip would reach it"],
)
def test_blocked(picture, blocked):
    assert board_from(picture).blocked() is blocked
