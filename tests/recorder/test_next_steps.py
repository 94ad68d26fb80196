"""A refused line leads somewhere, and no part of a line is dropped."""

import re

import pytest

from fce_cli.logs.log import load_log
from fce_cli.logs.write import log_text
from fce_cli.recorder.language.commands import COMMANDS
from fce_cli.recorder.session import Outcome
from tests.recorder.test_play import Seat
from tools.drivers.desk import DRAFTED, Desk
from tools.drivers.helpers import SAMPLES, fce, flat

WHOLE = load_log(str(SAMPLES / "whole-game.yaml")).entries


def after(moves, tmp_path):
    return Desk(tmp_path / "g.yaml", log_text({"players": ["Sol", "Luna"], "moves": WHOLE[:moves]}))


@pytest.mark.parametrize(
    ("moves", "line", "offered"),
    [
        (11, "ok we pulled two mtns, forrest, river, plains, desert", ["draw mmfrpd"]),
        (24, "and so luna grabs the other swamp and a mountain", ["luna: sm"]),
        (38, "luna mtns on b7,c4. sol desert on e8", ["luna: m b7 c4", "sol: d e8"]),
        (38, "mountains b7-c4", ["m b7 c4"]),
        (44, "forest", ["mark f"]),
        (61, "her freebie goes at G2, the paid plains are E7 and C8", ["p e7 c8 +g2"]),
        (121, "Luna won 2 ranks and 3 cubes", ["note Luna won 2 ranks and 3 cubes"]),
    ],
)
def test_the_entry_that_does_it_is_offered(tmp_path, moves, line, offered):
    desk = after(moves, tmp_path)
    before = desk.text
    assert (desk.answer(line).refused, desk.text, list(desk.repair)) == (True, before, offered)
    desk.type(*offered)


@pytest.mark.parametrize("moves", [1, 2, 24, 38, 44, 121])
@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("sol has no mountains", ["adjust", "count"]),
        ("sol has 2 ranks in river", ["adjust", "count"]),
        ("sol has 2 rivers, terra has 3 forests", ["adjust", "count"]),
        ("it took an hour and 20 minutes", ["minutes"]),
        ("half an hour", ["minutes"]),
        ("wait lunas forest is on G4 not F4", ["fix"]),
        ("scroe", ["score"]),
    ],
)
def test_a_command_that_may_help_is_named_with_nothing_filled_in(tmp_path, moves, line, named):
    desk = after(moves, tmp_path)
    assert (desk.answer(line).refused, desk.repair) == (True, ())
    assert all(f'"{COMMANDS[name].form}"' in desk.why for name in named)


@pytest.mark.parametrize(
    "line",
    [
        "the forest player gives up too much",
        "Luna won 2 ranks and 3 cubes",
        "luna mtns on b7 and sol 12 points",
        "so 7 mountains, at b7",
        "luna mtns and rivers on b7",
    ],
)
def test_no_move_is_offered_that_leaves_out_part_of_the_line(tmp_path, line):
    for moves in range(0, 48, 2):
        desk = after(moves, tmp_path)
        assert desk.answer(line).refused
        assert desk.repair in ((), (f"note {line}",))


def test_a_pronoun_is_taken_where_only_one_legal_move_fits(desk):
    desk.type("mmrrrs", "I take a mountain", "she takes 2 rivers", "I'll take m and r")
    desk.type("he makes mountain at b6", "I make swamp at g3")
    assert "could be" in desk.refuse("she makes river at c2")
    desk.type("she passes")
    assert [move.player for move in desk.log.game.moves[1:]] == [0, 1, 0, 1, 0, 1, 0]


def test_a_question_that_no_key_answers_says_so():
    asked = fce("rules", "--about", "leftover cube stays in the market").stdout
    assert "only the nearest" in flat(asked)
    assert "only the nearest" not in flat(fce("rules", "--about", "leftover cubes").stdout)


@pytest.mark.parametrize("moves", [0, 24, 38, 44, 61])
@pytest.mark.parametrize("line", ["lol", "swamp wobbles at z99", "zz d4"])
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
    assert desk.codes == ["odd-cubes"]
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
    assert "too-far-back" in seat.codes_of("undo 9")
    seat.type("concede")
    assert seat.moves[-1] == "player: You, concede: true"


def test_joining_takes_a_doubt_for_nobody_and_names_a_pool(tmp_path):
    rows = ["rr.......", "r.......", *["."] * 7]
    typed = "\n".join([*rows, "-", "-", "-", "-", "-", "?", "yes", "ok"])
    result = fce("record", tmp_path / "g.yaml", "--players", "A", "B", "--join", typed=typed)
    assert (result.exit_code, "A1, B1 and A2 form a pool" in flat(result.stdout)) == (0, True)
    assert "bonus" not in load_log(str(tmp_path / "g.yaml")).data["position"]


@pytest.mark.parametrize(
    "line", ["sol cant make a river at c2", "no river at c2", "I don't make a river at c2"]
)
def test_a_denial_is_not_offered_as_the_move(desk, line):
    desk.type(DRAFTED)
    desk.refuse(line)
    assert all(offer.startswith("note") for offer in desk.repair)
