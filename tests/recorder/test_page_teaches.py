"""Playing on the page, and the end of a game there. No browser is needed."""

import re
import shutil
import time

import pytest

from fce_cli.game.referee.replay import replay
from fce_cli.logs.log import load_log
from fce_cli.recorder.web.shapes import Chart, Progress, parts
from tools.drivers.hands import Hand, table_of
from tools.drivers.helpers import SAMPLES, rules_with


@pytest.fixture
def path(tmp_path):
    return tmp_path / "g.yaml"


def against(path, rival="novice", *settings):
    return Hand(table_of(path, rules_with(*settings), ("You", rival), is_playing=True))


def choose(hand):
    """The first legal choice, without confirming a Make."""
    keys = hand.shown()
    for key in (it for it in keys if it.startswith(("pick", "mark"))):
        return hand.tap(key)
    for key in (
        it for it in keys if it.startswith("make") and keys[it].look.split()[:1] != ["idle"]
    ):
        hand.tap(key)
        while not any(it.startswith("record") for it in hand.shown()):
            signs = hand.screen.board.board["signs"]
            hand.tap(
                "cell:" + next(signs[it][0] for it in ("legal", "paid", "extra") if it in signs)
            )
        return hand
    return hand.tap("pass")


def confirm(hand):
    return hand.does(*(it for it in hand.shown() if it.startswith("record")))


def test_how_to_win_follows_the_rules(path, tmp_path):
    usual, other = (
        against(path),
        against(tmp_path / "b.yaml", "novice", "end.rounds=7", "scoring.bonus_cell=9"),
    )
    assert ("7" in usual.words, "7" in other.words, "(9)" in other.words) == (False, True, True)
    assert "of 7" in other.tap("start").words


def test_every_underlined_word_is_explained(path):
    hand = against(path)
    words = [key for key in hand.shown() if key.startswith("word")]
    for key in words:
        assert len(Hand(hand.table).tap(key).words) > 60, key
    assert len(words) >= 5


def test_a_move_that_is_thought_of_says_what_it_scores(path, no_review):
    hand, everything = against(path, "novice", "end.rounds=8").tap("start"), ""
    while not hand.screen.sheet:
        everything += choose(hand).words
        confirm(hand)
    assert re.search(r"Score: (You|novice) [+-]\d", everything)
    assert not re.search(r'You (makes|marks|picks|has|is)|type "', everything + hand.words)


def test_only_the_due_players_row_works(path):
    hand = against(path, "Luna").tap("start")
    while any(key.startswith("pick") for key in hand.shown()):
        choose(hand)
    assert {key.split(":")[1] for key in hand.shown() if key.startswith("make")} == {"0"}


@pytest.fixture
def ended(path, no_review):
    shutil.copy(SAMPLES / "paper-sheet.yaml", path)
    return Hand(table_of(path))


def test_the_review_and_the_comments_are_a_step_from_the_result(ended):
    assert {"rate:3", "rematch"} <= set(ended.shown())
    assert next(parts(ended.tap("review").screen.sheet, Progress)).done == 0.5
    totals = {"comments": "", "total-0": "52", "total-1": "48"}
    assert totals.items() <= ended.does("close", "add").fields.items()
    ended.tap("close", date="14 March 2026", minutes="75")
    assert (ended.log.data["date"], ended.log.data["minutes"]) == ("2026-03-14", 75)


def test_what_was_typed_is_saved_by_going_back_and_a_late_rating_goes_nowhere(ended, path):
    late = Hand(ended.table)
    ended.tap("add").tap("close", comments="close", **{"total-1": "50"}).tap("rematch")
    late.tap("rate:5")
    old = load_log(str(path))
    assert (old.data["notes"], old.data["paper"]["scores"]) == ("close", {"Sol": 52, "Luna": 50})
    assert ("rating" in path.read_text() + ended.log.problems.text, late.receipt.done) == (
        False,
        False,
    )
    assert "g-2.yaml" in late.words


def test_a_swap_leaves_the_totals_as_the_paper_has_them(ended):
    ended.tap("close").open("Swap seats").tap("swap")
    assert ended.log.data["paper"]["scores"] == {"Sol": 52, "Luna": 48}


def test_a_total_that_differs_is_no_illegal_move(ended):
    said = ended.tap("add").tap("totals", **{"total-0": "1"}).words
    assert ("illegal" in said, "Sol" in ended.screen.sheet.notices[0].spans[0]) == (False, True)


def test_the_review_comes_to_the_page_and_a_mistake_can_be_tried_again(path, hasty_judge):
    hand = against(path, "novice", "end.rounds=6").tap("start")
    while not hand.screen.sheet:
        confirm(choose(hand))
    hand.tap("review")
    while not any(parts(hand.look().screen.sheet, Chart)):
        time.sleep(0.05)
    assert hand.shown()[hand.key("mistake")].label.startswith("You")
    played = hand.tap("mistake").screen
    assert (hand.tap("better").screen.rows, hand.screen.board) != (played.rows, played.board)
    whole, key = path.read_text(), hand.key("retry")
    fork = hand.tap(key).log
    assert (fork.data["fork"], path.read_text()) == (int(key.split(":")[1]) - 1, whole)
    assert not replay(fork.game).state.ending
    assert hand.does("more", "go-back").log.file == str(path)


def test_a_sleep_is_a_pause(path):
    hand = against(path).tap("start")
    host = hand.table.host
    host._ticked = time.time() - 600, time.monotonic() - 600
    host.session.clock._since -= 600
    host.tick()
    assert ("10 minutes" in hand.look().words, host.session.clock.shown() < "0:00:30") == (
        True,
        True,
    )
