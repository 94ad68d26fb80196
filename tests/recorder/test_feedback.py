"""What the players thought: typed, asked for, tapped, and typed up."""

import json

import jsonschema
import pytest
import yaml

from fce_cli.logs.feedback import QUESTIONS
from fce_cli.logs.log import load_log
from fce_cli.recorder.terminal.keyboard import Keyboard
from tools.drivers.desk import NEW, Desk
from tools.drivers.hands import Hand, table_of
from tools.drivers.helpers import ROOT, SAMPLES, fce, flat

AWKWARD = ["yes", "17", "#1: {slow}, <b>dull</b>", "Is a corner on two edges?", "r c4 !", "null"]


def saved(desk):
    return yaml.safe_load(desk.text).get("feedback", {})


def enter(keyboard, *lines):
    for line in lines:
        list(keyboard.enter(line))


@pytest.mark.parametrize(
    ("line", "ratings"),
    [
        ("rating 4 2", {"Sol": 4, "Luna": 2}),
        ("rating 4, 2.5", {"Sol": 4, "Luna": 2.5}),
        ("rating luna 2", {"Luna": 2}),
        ("rate L: 2/5, sol 4 stars", {"Sol": 4, "Luna": 2}),
        ("feedback luna rating 3 out of 5", {"Luna": 3}),
    ],
)
def test_each_players_rating(desk, line, ratings):
    desk.type(line)
    assert saved(desk) == {name: {"rating": rating} for name, rating in ratings.items()}
    assert "meta" not in desk.log.data


@pytest.mark.parametrize(
    "line",
    [
        *("rating 4 7", "rating 4 2 3", "rating luna 0", "rating terra 3", "rating sol 4 sol 2"),
        *("rating 4,5", "feedback luna rating great", "feedback terra bored always"),
        *("feedback luna decided never", "feedback luna decided 0", "feedback luna liked it"),
        *("feedback luna bored", "feedback bored always", "feedback"),
    ],
)
def test_a_bad_answer_or_an_unknown_player_changes_nothing(desk, line):
    desk.type("rating 3 3")
    assert desk.refuse(line)


@pytest.mark.parametrize("text", AWKWARD)
def test_an_answer_stays_text(desk, text):
    desk.type(f"feedback luna best {text}", "feedback Sol: decided round 17")
    assert saved(desk) == {"Luna": {"best": text}, "Sol": {"decided": 17}}
    schema = json.loads((ROOT / "schemas" / "game.schema.json").read_text())
    jsonschema.validate(yaml.safe_load(desk.text), schema)


def test_replacing_an_answer_says_what_it_was_and_undo_brings_it_back(desk):
    desk.type("rating luna 2", "feedback luna bored in round ten")
    assert "It was 2" in desk.type("rating luna 5")
    assert "in round ten" in desk.type("feedback luna bored never")
    desk.type("undo 2")
    assert saved(desk) == {"Luna": {"rating": 2, "bored": "in round ten"}}


def test_it_follows_a_new_name_and_stays_with_the_person_after_a_swap(desk):
    desk.type("r/pf/rr/m x", "rating 4 2", "rename luna Moon", "swap", "r c2")
    assert desk.log.game.players == ("Moon", "Sol")
    assert saved(desk) == {"Sol": {"rating": 4}, "Moon": {"rating": 2}}


def test_a_name_may_hold_the_word_for_a_question(tmp_path):
    desk = Desk(tmp_path / "g.yaml", NEW.replace("Luna", "George Best"))
    desk.type("feedback george best best the bored look")
    assert saved(desk) == {"George Best": {"best": "the bored look"}}


def test_the_keyboard_asks_every_player_each_question(desk):
    keyboard = Keyboard(desk.session)
    enter(keyboard, "feedback", "9")
    assert keyboard.answer.refused and QUESTIONS["rating"].text in keyboard.prompt()
    enter(keyboard, "4", "# edges?", "", "oops", "back", "r c4", "", "fewer turns", "2", "stop")
    assert saved(desk) == {
        "Sol": {"rating": 4, "unclear": "# edges?", "bored": "r c4", "change": "fewer turns"},
        "Luna": {"rating": 2},
    }
    assert (keyboard.asking, keyboard.refused, desk.moves) == (None, [], [])


def test_blank_lines_in_a_paste_skip_their_questions(desk):
    keyboard = Keyboard(desk.session)
    list(keyboard.enter("feedback", ["7", "", "", "late", *[""] * 8, "note done"]))
    enter(keyboard, "5")
    assert saved(desk) == {"Sol": {"rating": 5, "bored": "late"}}
    assert desk.moves == ["note: done"]


@pytest.mark.parametrize("retyped", [False, True])
def test_a_refused_answer_is_put_right_or_kept_as_a_note(desk, retyped):
    keyboard, line = Keyboard(desk.session), "feedback lunna best Racing for E5"
    enter(keyboard, line, "feedback sol best the draft", *[line.replace("nn", "n")] * retyped)
    keyboard.leave()
    assert desk.log.entries == ([] if retyped else [{"note": line}])


@pytest.mark.parametrize(
    ("written", "word"),
    [("Terra: {rating: 4}", "Terra"), ("Sol: {rating: 7}", "1 to 5"), ("Sol: {fun: 3}", "fun")],
)
def test_bad_feedback_in_a_file_names_its_line(tmp_path, written, word):
    (tmp_path / "g.yaml").write_text(f"{NEW}feedback:\n  {written}\n")
    result = fce("validate", tmp_path / "g.yaml")
    assert result.exit_code == 2
    assert "g.yaml:6" in result.output and word in flat(result.output)


def test_feedback_as_people_write_it_keeps_its_layout(tmp_path):
    written = "Feedback:\n  sol:\n    Rating: 4/5  # keen\n    bored: no\n  LUNA:\n"
    desk = Desk(tmp_path / "g.yaml", NEW + written)
    desk.type("feedback sol decided 3", "rating luna 2")
    sols = {"rating": 4, "bored": "no", "decided": 3}
    assert desk.log.data["feedback"] == {"Sol": sols, "Luna": {"rating": 2}}
    assert "4/5  # keen" in desk.text


def test_typing_up_again_adds_answers_and_replaces_none(tmp_path):
    game, log = (SAMPLES / "whole-game.txt").read_text(), tmp_path / "g.yaml"
    for more in ("rating sol 4", "rating 1 2\nfeedback sol best E5"):
        (tmp_path / "t.txt").write_text(f"{game}\n{more}\n")
        result = fce("record", log, "--players", "Sol", "Luna", "--from", tmp_path / "t.txt")
    assert "Sol rating: 4, which is kept" in flat(result.stderr)
    feedback = {"Sol": {"rating": 4, "best": "E5"}, "Luna": {"rating": 2}}
    assert load_log(str(log)).data["feedback"] == feedback


def test_two_phones_answer_at_once_and_going_back_saves(tmp_path, no_review):
    path = tmp_path / "g.yaml"
    path.write_bytes((SAMPLES / "paper-sheet.yaml").read_bytes())
    sol = Hand(table_of(path))
    luna = Hand(sol.table).does("feedback", "feedback:1")
    sol.does("feedback", "feedback:0").tap("rate-0:4", **{"best-0": "E5,\nof course"})
    luna.tap("close", **{"bored-1": "<i>late</i>", "decided-1": "12"})
    assert load_log(str(path)).data["feedback"] == {
        "Sol": {"rating": 4, "best": "E5,\nof course"},
        "Luna": {"bored": "<i>late</i>", "decided": 12},
    }
    sol.tap("answers:0", **{"best-0": ""})
    assert load_log(str(path)).data["feedback"]["Sol"] == {"rating": 4}


def test_a_command_among_the_questions_is_no_answer_to_one(desk):
    keyboard = Keyboard(desk.session)
    enter(keyboard, "feedback luna", "3", "feedback sol bored early", "rating 4 2", "rating is odd")
    assert saved(desk) == {
        "Luna": {"rating": 2, "unclear": "rating is odd"},
        "Sol": {"rating": 4, "bored": "early"},
    }


def test_another_players_answer_does_not_put_a_refused_one_right(desk):
    keyboard, line = Keyboard(desk.session), "feedback luna decided never, or 12"
    enter(keyboard, line, "feedback sol decided 12")
    keyboard.leave()
    assert desk.log.entries == [{"note": line}]
