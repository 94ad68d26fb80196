"""A refused line leads somewhere, and no part of a line is dropped."""

import re

import pytest

from fce_cli.logs.log import load_log
from fce_cli.logs.write import log_text
from fce_cli.recorder.session import Outcome
from tests.helpers import SAMPLES, fce, flat
from tests.recorder.desk import DRAFTED, Desk
from tests.recorder.test_play import Seat

WHOLE = load_log(str(SAMPLES / "whole-game.yaml")).entries


def after(moves, tmp_path):
    return Desk(tmp_path / "g.yaml", log_text({"players": ["Sol", "Luna"], "moves": WHOLE[:moves]}))


@pytest.mark.parametrize(
    ("moves", "line", "offered"),
    [
        (11, "missed the draw", ["draw ?"]),
        (11, "ok we pulled two mtns, forrest, river, plains, desert", ["draw mmfrpd"]),
        (11, "wait lunas forest is on G4 not F4", ["fix 7 Luna: 1f g4"]),
        (24, "forgot to say a white came out too", ["fix 23 draw ssmmrdx"]),
        (24, "she grabs the other swamp and a mountain", ["sm"]),
        (38, "Sol has 2 forest cubes", ["adjust sol f=2"]),
        (38, "luna mtns on b7,c4. sol desert on e8", ["luna: m b7 c4", "sol: d e8"]),
        (38, "mountains b7-c4", ["m b7 c4"]),
        (39, "that should be b7 a8", ["fix 39 Luna: 3m b7 a8"]),
        (41, "Sol can't go", ["sol: -"]),
        (44, "forest", ["mark f"]),
        (61, "her freebie goes at G2, the paid plains are E7 and C8", ["p e7 c8 +g2"]),
        (97, "Sol resigns here", ["concede sol"]),
        (121, "took us an hour and a half", ["minutes 90"]),
        (121, "final score luna 17 sol 30", ["end", "totals 30 17"]),
    ],
)
def test_the_entry_that_does_it_is_offered(tmp_path, moves, line, offered):
    desk = after(moves, tmp_path)
    before = desk.text
    assert (desk.answer(line).refused, desk.text, list(desk.repair)) == (True, before, offered)
    desk.type(*offered)


@pytest.mark.parametrize("moves", [0, 24, 38, 44, 61])
@pytest.mark.parametrize("line", ["lol", "swamp is too strong at z99", "the energy thing", "d4"])
def test_any_other_refusal_has_an_example_that_is_legal_here(tmp_path, moves, line):
    desk = after(moves, tmp_path)
    assert desk.answer(line).refused
    example = re.search(r'(?:could be: |as in "?)(.*?)(?: \(|"|,|\.| or )', desk.why)
    desk.type(*(desk.repair or [example[1]]))


@pytest.mark.parametrize(
    "line",
    [
        *("p c6 a +d5", "p c6 at +d5", "r c2 a 3", "r a c2", "r c2 as"),
        *("r c2 1", "r 1 c2", "r c2, bonus cell a1"),
    ],
)
def test_no_word_that_could_be_a_slipped_cell_is_dropped(desk, line):
    desk.type("ppp | rrr" if line[0] == "p" else "rrr | ppp")
    desk.refuse(line)


def test_a_lone_letter_may_be_half_a_cell(desk):
    desk.type("fff | rrr")
    assert "could be" in desk.refuse("f f4 f")
    desk.type("make a 1 cube forest at f4", "r c2 c1 3")


def test_odd_cubes_are_asked_about_while_they_go_unchecked(desk):
    desk.type("draw ?", "r c2", "f h5")
    assert "8 terrain cubes" in desk.refuse("ddppffmm", Outcome.ILLEGAL)
    desk.type("ddppffmm !")
    assert "6 cubes" in desk.refuse("sppfdd", Outcome.ILLEGAL)
    assert fce("validate", desk.path).exit_code == 0


def test_a_restore_with_a_terrain_is_no_draw_when_a_mark_is_owed(desk):
    desk.type(DRAFTED, "r c2", "f h5")
    assert '"mark p" or "draw xp"' in desk.refuse("restore: plains")


def test_a_late_mark_is_offered_to_last_round(desk):
    desk.type(DRAFTED, "r c2", "f h5", "m/ss/dd/f !")
    desk.refuse("mark p", Outcome.ILLEGAL)
    desk.type(*desk.repair)
    assert (desk.moves[7], desk.session.recording.findings) == ("player: Sol, energy: plains", [])


def test_wide_digits_are_digits_everywhere(desk):
    desk.type(DRAFTED, "r c2", "totals ４１ ３７", "rating ４", "fix ６ r d2", "undo １")
    desk.type("adjust sol river=２", "date １４ March ２０２６", "minutes ６０")
    assert desk.shown("map １") == desk.shown("map 1")
    data = desk.log.data
    assert (data["paper"]["scores"], data["meta"]) == ({"Sol": 41, "Luna": 37}, {"rating": 4})
    assert (data["date"], data["minutes"], data["moves"][5]["at"]) == ("2026-03-14", 60, ["C2"])


def test_a_label_called_minutes_points_to_the_entry(desk):
    assert '"minutes 60"' in desk.type("label minutes=60")


def test_a_move_that_goes_is_told_in_words(desk):
    desk.type(DRAFTED, "r c2", "f h5")
    assert "Sol makes River at C2" in desk.type("delete 6")
    desk.type("undo")
    assert "Luna makes Forest at H5" in desk.type("undo")
    desk.resume()
    assert "Sol makes River at C2" in desk.type("undo")


def test_against_a_bot_the_person_concedes_and_undo_counts_the_choices(tmp_path):
    seat = Seat(tmp_path / "g.yaml")
    for _ in range(3):
        seat.choose()
    assert "only 3 choices" in seat.refuse("undo 9")
    seat.type("concede")
    assert seat.moves[-1] == "player: You, concede: true"


def test_joining_takes_a_doubt_for_nobody_and_names_a_pool(tmp_path):
    rows = ["rr.......", "r.......", *["."] * 7]
    typed = "\n".join([*rows, "-", "-", "-", "-", "-", "?", "yes", "ok"])
    result = fce("record", tmp_path / "g.yaml", "--players", "A", "B", "--join", typed=typed)
    assert (result.exit_code, "A1, B1 and A2 form a pool" in flat(result.stdout)) == (0, True)
    assert "bonus" not in load_log(str(tmp_path / "g.yaml")).data["position"]
