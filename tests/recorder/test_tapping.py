"""Recording by taps, with no browser."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fce_cli.game.referee.replay import replay, steps
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table import moves
from fce_cli.logs.log import load_log
from fce_cli.logs.write import log_text
from fce_cli.rulesets.loading import built_in, for_seats
from fce_cli.views.game.map_svg import letters_of
from tests.strategies import rule_sets
from tools.drivers.hands import Hand, table_of
from tools.drivers.helpers import SAMPLES, bot_game, codes, log_from, rules_with

pytestmark = pytest.mark.usefixtures("no_review")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "g.yaml"


def begun(path, *settings, rules=None):
    return Hand(table_of(path, rules or rules_with(*settings))).tap("start")


def played(path):
    """Sol has River, Forest and Plains, and has made C3. Luna has 2 Mountain and Plains."""
    return begun(path).draft("rmmfpp").make(0, "R", "C3")


def kinds(hand):
    return [type(move).__name__ for move in hand.log.game.moves]


def makes(game):
    return [move for move in game.moves if isinstance(move, moves.Make)]


def test_a_whole_game_takes_at_most_13_4_taps_a_round(path):
    game, hand = load_log(str(SAMPLES / "whole-game.yaml")).game, begun(path)
    hand.tap_in(game)
    final, own = replay(game).state, replay(hand.log.game)
    assert (own.findings, own.state.board.tiles, totals(own.state)) == (
        [],
        final.board.tiles,
        totals(final),
    )
    assert [it.cubes for it in makes(hand.log.game)] == [it.cubes for it in makes(game)]
    assert hand.taps / final.round.number <= 13.4
    assert hand.screen.sheet.title == "The result"


@settings(max_examples=20)
@given(
    rules=st.builds(for_seats, rule_sets(), st.integers(2, 4)),
    number=st.integers(1, 99),
    is_playing=st.booleans(),
)
def test_every_legal_make_can_be_tapped(tmp_path_factory, rules, number, is_playing):
    log = log_from(bot_game(number, rules))
    made = [step for step in steps(log.game) if isinstance(step.move, moves.Make)]
    for step in Random(number).sample(made, min(4, len(made))):
        path, move = tmp_path_factory.mktemp("make") / "g.yaml", step.move
        head = {key: log.data[key] for key in ("format", "players", "rules")}
        head |= {"source": "screen", "seed": 1} if is_playing else {}
        path.write_text(log_text(head | {"moves": log.entries[: step.number - 1]}), "utf-8")
        hand = Hand(table_of(path, is_playing=is_playing))
        if len(hand.log.entries) < step.number:  # or it was the only move, and was made unasked
            hand.does(*["close"] * bool(hand.screen.sheet))
            hand.make(move.player, rules.terrains[move.terrain].letter).cells_of(move)
            hand.does(*{hand.key("record")} & set(hand.shown()))
            hand.does(*{f"paid:{move.cubes}"} & set(hand.shown()))
        own = list(steps(hand.log.game))[step.number - 1]
        assert not own.findings
        assert (own.state.board.tiles, own.state.supply) == (
            step.state.board.tiles,
            step.state.supply,
        )


def test_a_move_is_saved_when_it_is_whole_and_one_undo_takes_it_all_back(path):
    hand = begun(path).draft("rmmrr")
    assert kinds(hand) == ["Missed"]
    assert kinds(hand.draft("m")) == ["Draw", *["Pick"] * 4]
    assert makes(hand.make(0, "R", "C2").log.game) == [moves.Make(0, 1, 1, ("C2",))]
    assert makes(hand.tap("cell:C1").log.game) == [moves.Make(0, 1, 3, ("C2", "C1"))]
    assert kinds(hand.tap("undo")) == ["Draw", *["Pick"] * 4]
    assert makes(hand.open("Moves").tap("close").does("more", "redo").log.game)[0].cubes == 3
    assert kinds(hand.does("undo", "undo")) == []


def test_a_restore_may_follow_a_saved_draft(path):
    hand = begun(path).draft("rmmfppx")
    assert (kinds(hand), hand.log.entries[0]["draw"][-1]) == (["Draw", *["Pick"] * 4], "restore")


@pytest.mark.parametrize(
    ("answer", "last"), [("as-played", "Make"), ("later", "Missed"), ("drop", "Pick")]
)
def test_beginning_a_move_asks_about_one_that_is_not_legal(path, answer, last):
    hand = begun(path).draft("rmmfpp").make(0, "R", "A1").make(1, "M")
    assert (kinds(hand)[-1], hand.screen.sheet.look) == ("Missed", "question")
    assert "C3" in hand.words
    assert (kinds(hand.tap(answer))[-1], hand.tapping.begun.player) == (last, 1)


def test_every_page_has_the_same_half_made_move(path):
    one = begun(path).draft("rmm")
    other = Hand(one.table).draft("fp")
    assert (
        one.look().begun == other.begun == "Sol: River. Luna: 2 Mountain. Sol: Forest and Plains."
    )
    assert kinds(one.draft("p")) == ["Draw", *["Pick"] * 4]


def test_a_note_from_another_page_neither_cuts_a_move_short_nor_is_closed_by_it(path):
    one = played(path)
    other = Hand(one.table).open("A note")
    one.look().make(1, "M", "A1")
    other.tap("save", note="meanwhile")
    one.look().does("lift:A1", "cell:B4")
    assert kinds(one)[5:] == ["Make", "Note", "Make"]


@pytest.mark.parametrize(
    "taps", [["correct:7", "make:1:M", "cell:B4", "record"], ["type:7", "save"]]
)
def test_an_unfinished_move_outlives_the_server_and_is_fixed_in_its_place(path, taps):
    played(path).make(1, "M", "A1")
    hand = Hand(table_of(path)).make(0, "F", "G4").does("record", "as-played", "missed")
    assert "A1" in hand.words
    hand.does(*taps[:-1]).tap(taps[-1], line="m b4")
    assert (hand.log.game.moves[6], codes(hand.log)) == (moves.Make(1, 0, 1, ("B4",)), [])
    assert "missed" not in hand.shown()


def test_taps_that_come_too_late_are_missed_unless_another_page_made_the_same(path):
    one = played(path)
    same, late = Hand(one.table), Hand(one.table)
    one.make(1, "M", "B4")
    same.send(same.touch("make:1:M"), same.touch("cell:B4")._replace(enters="B4"))
    assert (hand_missed(same), same.receipt.logged) == ([], True)
    keys = ("make:1:M", "cell:B4", "make:0:F", "cell:G4", "cube:S", "cube:S")
    taps = [late.touch(key) for key in keys]
    late.send(*(it._replace(enters=it.key[-2:]) if it.kind == "cell" else it for it in taps))
    said = [text.partition(": ")[2] for text in hand_missed(late)]
    assert said == ["Sol's Forest, G4", "Swamp cube, Swamp cube"]
    assert len(makes(late.log.game)) == 2


def test_late_taps_are_no_repeat_of_a_move_that_was_undone(path):
    one = played(path)
    late = Hand(one.table)
    one.make(1, "M", "B4").tap("undo")
    late.send(late.touch("make:1:M"), late.touch("cell:B4")._replace(enters="B4"))
    assert "B4" in hand_missed(late)[0]


def hand_missed(hand):
    return list(hand.log.missed().values())


def test_an_older_copy_is_told_to_every_page_until_one_acknowledges_it(path):
    one = begun(path).draft("rmmfpp")
    other, older = Hand(one.table), path.read_text()
    one.make(0, "R", "C3")
    path.write_text(older)
    assert "fewer" in one.look().make(0, "R").words
    assert "fewer" in other.look().tap("more").words
    other.tap("seen")
    assert "fewer" not in one.look().words


def test_an_exchange_that_is_corrected_by_typing_is_replaced(path):
    hand = begun(path, "exchanges.Gift={pay: 1, points: 1}").draft("rmmfpp")
    hand.make(0, "R", "C3").make(1, "M", "B4").open("Type a move").tap("save", line="gift f")
    hand.draft("ddssrr").open("Moves").does("move:8", "correct", "deed", "otherwise")
    hand.tap("save", line="gift p")
    assert [it["pay"] for it in hand.log.entries if "pay" in it] == [["plains"]]
    assert ("pay" in hand.log.entries[7], hand.log.missed(), hand.tapping.past) == (True, {}, None)


def test_a_half_painted_join_outlives_its_tab_and_its_server(path):
    table = table_of(path)
    Hand(table).does("join", "brush:R").drag("C3", "B3")
    Hand(table).drag("A3")
    hand = Hand(table_of(path)).does("missed", "join", "done").tap("save", round="2", active="Sol")
    assert (letters_of(hand.log.game.opening.board).count("R"), kinds(hand)) == (4, [])


def test_a_make_in_the_wrong_row_can_be_given_to_its_player(path):
    hand = played(path).make(0, "M", "B4").does("record", "by:1")
    assert (makes(hand.log.game)[-1].player, codes(hand.log)) == (1, [])


def test_an_owed_mark_is_asked_for_where_no_draft_can_answer(path):
    hand = begun(path).draft("rmmfppx").make(0, "R", "C3").make(1, "M", "B4").draft("d")
    assert hand.screen.sheet.look.startswith("question")
    assert not any(key.startswith("cube") for key in hand.shown())
    hand.tap("mark:0:F").draft("ddsss")
    assert (kinds(hand)[-6:-4], codes(hand.log)) == (["Mark", "Draw"], [])


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        ("record as-played", [{"player": "Sol", "pick": ["river"]}, 2, 2]),
        (
            "cube:S options first:1 record as-played",
            [{"player": "Luna", "pick": ["river"]}, 2, 2, 1],
        ),
        ("options only-draw cube:S", []),
    ],
)
def test_a_draft_as_it_was_played(path, taps, expected):
    hand = begun(path).draft("rmmfp").does(*taps.split())
    picks = [it for it in hand.log.game.moves if isinstance(it, moves.Pick)]
    assert [len(it.cubes) for it in picks[1:]] == expected[1:]
    assert [hand.log.game.players[it.player] for it in picks[:1]] == [
        it["player"] for it in expected[:1]
    ]


def test_a_draft_whose_order_nobody_recalls(path):
    hand = begun(path).draft("r").does("options", "shares").draft("rrmmm")
    assert (kinds(hand), replay(hand.log.game).state.supply[0][1], codes(hand.log)) == (
        ["Draw", "Draft"],
        3,
        [],
    )


@pytest.mark.parametrize(("letter", "cells"), [("P", ["C7", "C6"]), ("R", ["C3"])])
def test_a_make_for_3_cubes_that_stopped_short(path, letter, cells):
    hand = begun(path).draft(f"{letter}mm{letter}{letter}m").make(0, letter, *cells).tap("options")
    reading = [it for it in hand.shown().values() if "3 cubes" in it.label][-1]
    hand.does(reading.key, "record", "as-played")
    assert makes(hand.log.game) == [moves.Make(0, "MRP".index(letter), 3, tuple(cells))]


def test_the_extra_tile_may_be_tapped_first(path):
    hand = begun(path).draft("pmmppm").make(0, "P", "C7", "C6").tap("options")
    hand.tap("close").tap("back").make(0, "P", "C7", "C6")
    extra = hand.screen.board.board["signs"]["extra"][0]
    hand.tap("back").make(0, "P", extra, "C7", "C6")
    assert (makes(hand.log.game)[0].cubes, codes(hand.log)) == (3, [])


def test_with_one_cube_a_second_tap_moves_the_tile(path):
    hand = begun(path).draft("fmmrrm").make(0, "F", "G4", "H5")
    assert makes(hand.log.game) == [moves.Make(0, 3, 1, ("H5",))]


def test_a_forced_make_is_named_and_no_other_cell_is_lit(path):
    rules = built_in("sky-fire")
    hand = begun(path, rules=rules).open("Cubes").does(*["cubes:0:K"] * 5, "done", "save")
    hand.draft("mddmmd").make(0, "M")
    assert rules.terrains[-1].title in hand.words
    assert not hand.screen.board.board["signs"]


def test_a_stale_sheet_does_nothing_and_says_so(path):
    one = played(path).make(1, "M", "B4")
    other = Hand(one.table)
    for hand in (one, other):
        hand.open("Moves").tap("move:6")
    one.tap("remove"), other.tap("remove")
    assert (makes(one.log.game)[0].at, other.receipt.done) == (("B4",), False)
    assert "changed" in other.words


def test_counts_are_not_saved_over_a_later_move(path):
    one = played(path)
    counting = Hand(one.table).open("Cubes").does("cubes:0:S", "done")
    path.write_text(path.read_text() + "  - {player: Luna, make: mountain, at: [B4]}\n")
    assert not counting.tap("save").receipt.done
    assert ("Adjust" in kinds(one), "swamp = 1" in str(one.log.missed())) == (False, True)


def test_a_correction_starts_from_the_move_and_outlives_a_note(path):
    hand = played(path)
    other = Hand(hand.table).open("A note")
    hand.look().open("Moves").does("move:6", "correct")
    assert ("C3" in hand.begun, "more" in hand.shown()) == (True, False)
    other.tap("save", note="meanwhile")
    hand.look().does("cell:C4", "record")
    assert (kinds(hand)[5:], makes(hand.log.game)[0].at) == (["Make", "Note"], ("C4",))
    assert hand.open("Moves").does("move:7", "correct").fields == {"note": "meanwhile"}
    hand.does("close").open("Moves").does("move:3", "correct")
    assert hand.begun.startswith("Sol: River. Luna: 2 Mountain.")


def test_the_past_can_only_be_looked_at(path):
    hand = played(path).open("Moves").does("move:2", "look")
    assert hand.screen.board.board["tiles"].count("R") == 1
    assert not any(control.changes() for control in hand.shown().values())


def test_a_reload_keeps_the_open_sheet(path):
    old = played(path).open("A note")
    assert Hand(old.table, old.name).fields == {"note": ""}
    assert Hand(old.table).screen.sheet is None


def test_a_broken_log_is_told_at_once_and_play_goes_on_when_it_is_mended(path):
    hand, text = played(path), path.read_text()
    path.write_text(text + "  - {oops")
    assert "g.yaml" in hand.look().words
    assert not hand.make(1, "M", "B4").receipt.done
    path.write_text(text)
    assert len(makes(hand.look().tap("cell:B4").log.game)) == 2


def test_two_equal_names_get_the_form_again(path):
    hand = Hand(table_of(path, named=False))
    hand.tap("names", **{"name-0": "Ann", "name-1": "ann"})
    assert (path.exists(), hand.screen.sheet.close, len(hand.fields)) == (False, None, 4)
    assert hand.tap("names", **{"name-0": "Ann", "name-1": "Bo"}).log.game.players == ("Ann", "Bo")


def test_long_names_differ(path):
    hand = Hand(table_of(path, players=("Alexandra Smith", "Alexandra Jones")))
    assert len({row.head.label[2:] for row in hand.screen.rows[:2]}) == 2


def test_the_pouch_is_not_sure_after_an_unknown_draw(path):
    hand = begun(path).open("A draw nobody noted")
    hand.open("Cubes").does("cubes:0:R", "done", "save").open("Pouch")
    assert "not" in hand.words.lower()
    assert hand.words != begun(path.with_name("b.yaml")).open("Pouch").words


def paint(hand, state):
    """As somebody would who reads the sheet a row at a time."""
    grid, wanted = state.rules.grid, letters_of(state.board)
    for kind in state.rules.terrains:
        left = [name for name, it in zip(grid.cells, wanted, strict=True) if it == kind.letter]
        hand.tap(f"brush:{kind.letter}")
        while left:
            stroke = [left.pop(0)]
            while near := [
                it for it in left if grid.cells[it] & grid.around(grid.cells[stroke[-1]])
            ]:
                stroke.append(left.pop(left.index(near[0])))
            hand.drag(*stroke)
    for step, counts in (
        ("ranks", state.dominion),
        ("cubes", state.supply),
        ("marks", [state.marks]),
    ):
        hand.tap(f"step:{step}")
        for seat, own in enumerate(counts):
            for kind, count in zip(state.rules.terrains, own, strict=True):
                hand.does(*[f"{step}:{seat}:{kind.letter}"] * count)
    hand.tap("step:bonus")
    for seat, own in enumerate(state.first_on):
        for name in grid.names(own & state.rules.bonus_cells):
            hand.does(*[f"bonus:{name}"] * (seat + 1))


def test_a_paper_sheet_takes_at_most_110_touches(path):
    sheet, hand = load_log(str(SAMPLES / "paper-sheet.yaml")), Hand(table_of(path)).tap("join")
    paint(hand, final := replay(sheet.game).state)
    hand = Hand(hand.table, (before := hand).name).does("done", "save")
    assert totals(replay(hand.log.game).state) == totals(final)
    assert hand.log.data["position"]["map"] == sheet.data["position"]["map"]
    assert before.taps + hand.taps <= 110


def test_a_game_is_joined_in_its_round(path):
    hand = Hand(table_of(path)).does("join", "brush:R").drag("C3", "B3").tap("done")
    assert not hand.tap("save", round="6").receipt.done
    hand.tap("save", round="6", active="Luna").draft("rmmfpp")
    state = replay(hand.log.game).state
    assert (state.round.number, state.round.active, codes(hand.log)) == (6, 1, [])


def test_matching_the_table_changes_only_what_was_touched(path):
    hand = (
        played(path)
        .open("Tiles")
        .tap("brush:D")
        .drag("A1")
        .does("step:ranks", "ranks:1:F", "done", "save")
    )
    assert hand.log.game.moves[-1] == moves.Adjust(cells=(("A1", 4),), dominion=((1, 3, 1),))


def test_a_finished_sheet_is_joined_with_its_last_round_and_its_points(path):
    rules = rules_with("end.rounds=3", "exchanges.Gift={pay: 1, points: 1}")
    hand = Hand(table_of(path, rules)).does("join", "done")
    hand.tap("save", **{"over": "The last round is over", "points-1-0": "5"})
    state = replay(hand.log.game).state
    assert (state.ending.key, totals(state)) == ("rounds", (0, 5))
