import pytest

from fce_cli.game.referee.replay import replay
from tools.drivers.helpers import codes, log_from

DRAW = "draw: [swamp, swamp, swamp, forest, forest, forest]"
RESTORE = "draw: [swamp, swamp, swamp, restore, forest, forest, forest]"
NEXT = "draw: [river, river, river, desert, desert, desert]"
PICKS = ["Sol, pick: [swamp]", "Luna, pick: [forest, forest]", "Sol, pick: [swamp, swamp]"]
DRAFT = "draft: {Sol: [swamp, swamp, swamp], Luna: [forest, forest, forest]}"
SOL, LUNA = "Sol, make: swamp, at: [G3]", "Luna, make: forest, at: [H5]"
SOL_PASSES, MARK = "Sol, pass: true", "Sol, energy: swamp"


def game(*moves, head=""):
    lines = (f"{{{'player: ' * move.startswith(('Sol', 'Luna'))}{move}}}" for move in moves)
    return log_from(f"players: [Sol, Luna]\n{head}\nmoves: [{', '.join(lines)}]")


ROUNDS = {
    "the last pick and later passes may be left out": ([DRAW, *PICKS, SOL, LUNA, NEXT], []),
    "a mark may come anywhere in its round": ([RESTORE, MARK, *PICKS, SOL, LUNA, NEXT], []),
    "a wrong count leaves the picks unchecked": (
        ["draw: [swamp]", "Sol, pick: [river, river]", "Sol, pick: [swamp]"],
        [(1, "draw-count")],
    ),
    "but not who picks first": (
        ["draw: [swamp]", "Luna, pick: [swamp]"],
        [(1, "draw-count"), (2, "active-player")],
    ),
    "only three Restore cubes exist": (
        [DRAW.replace("[", "[x, x, x, x, ")],
        [(1, "not-in-pouch")],
    ),
    "play before the first draw may have a mark": ([MARK], [(1, "draw-missing")]),
    "a pick after the turns closes the round": (
        [RESTORE, DRAFT, SOL, "Luna, pick: [river]"],
        [(4, "must-make"), (4, "energy-missing"), (4, "draw-missing")],
    ),
    "picks missing": ([DRAW, PICKS[0], SOL], [(3, "draft-order")]),
    "a draft after picks": ([DRAW, PICKS[0], DRAFT], [(3, "draft-order"), (3, "not-on-offer")]),
    "a cube not on offer, once a round": (
        [DRAW, "Sol, pick: [river]", "Luna, pick: [river, river]"],
        [(2, "not-on-offer")],
    ),
    "moving first out of turn excuses the first Make": (
        [DRAW, DRAFT, LUNA, NEXT],
        [(3, "turn-order")],
    ),
    "a fourth turn": (
        [DRAW, DRAFT, SOL, LUNA, SOL_PASSES, SOL_PASSES, SOL_PASSES],
        [(7, "turn-order")],
    ),
    "passing the first turn": ([DRAW, DRAFT, SOL_PASSES, LUNA, NEXT], [(3, "must-make")]),
    "a second mark": ([RESTORE, MARK, MARK], [(3, "energy-unearned")]),
    "the Other Player's mark still counts as the round's": (
        [RESTORE, DRAFT, SOL, LUNA, "Luna, energy: river", NEXT],
        [(5, "energy-unearned")],
    ),
    "cubes that the player lacks": (
        [DRAW, DRAFT, "Sol, make: river, at: [C3]"],
        [(3, "not-in-supply")],
    ),
    "after the end, one finding": (
        ["end: late", "note: fine", "Sol, award: 1", "Sol, make: river, at: [Z9]", NEXT],
        [(4, "after-end")],
    ),
}


@pytest.mark.parametrize("rule", ROUNDS)
def test_round(rule):
    moves, findings = ROUNDS[rule]
    assert codes(game(*moves)) == findings


def test_a_short_draw_is_a_restore_round_without_a_restore_cube():
    head = "position: {discard: {m: 12, r: 12, p: 12, d: 12, f: 11, s: 11}}"
    moves = ["draw: [swamp, forest]", PICKS[0], SOL, LUNA]
    assert codes(game(*moves, MARK, NEXT, head=head)) == []
    assert codes(game(*moves, NEXT, head=head)) == [(5, "energy-missing")]


def test_a_skip_that_is_the_only_make_must_be_taken():
    head = "rules: {map: F R . . S, draft: [3]}"
    drafted = ["draw: [f, f, f]", "Sol, pick: [f, f, f]"]
    assert codes(game(*drafted, SOL_PASSES, head=head)) == [(3, "must-make")]
    too_few = ["draw: [f, f, r]", "Sol, pick: [f, f, r]", "adjust: {supply: {Sol: {r: 0}}}"]
    assert codes(game(*too_few, SOL_PASSES, head=head)) == []


def test_an_adjustment_that_fills_the_map_ends_the_game_for_good():
    moves = ["adjust: {cells: {B1: swamp}}", "adjust: {cells: {B1: empty}}"]
    state = replay(game(*moves, head="rules: {map: R * S}").game).state
    assert (state.ending.key, state.untouched, state.first_on) == ("full", 0, [0, 0])


def test_a_map_only_log_has_no_findings_of_cubes_or_turns():
    assert codes(game(LUNA, "Luna, make: forest, at: [I5]", MARK, MARK, head="track: map")) == []
