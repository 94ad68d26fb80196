"""What goes wrong at a real table, and how the recorder gets back in step."""

from contextlib import ExitStack

import pytest
import yaml

from fce_cli.game.play.result import result
from fce_cli.game.table.moves import UnknownDraw
from fce_cli.recorder.session import Outcome, Session
from tools.drivers.desk import DRAFTED, Desk
from tools.drivers.helpers import SAMPLES, codes, fce, flat

ROUNDS = [
    [line for line in text.splitlines()[1:] if line]
    for text in (SAMPLES / "whole-game.txt").read_text().split("# Round")[1:]
]
ILLEGAL = Outcome.ILLEGAL


def test_a_forgotten_draw_is_offered_and_the_right_player_wins(desk):
    desk.type(*ROUNDS[0], *ROUNDS[1])
    assert "turn-order" in desk.codes_of("r e2", ILLEGAL)
    assert desk.repair == ("draw ?", "r e2")
    desk.type(*desk.repair, *ROUNDS[2][2:])
    whole = Desk(desk.path.with_name("whole.yaml"))
    whole.type(*ROUNDS[0], *ROUNDS[1], *ROUNDS[2])
    moment = whole.moment
    sol, luna = (
        "".join(moment.letters([at] * n) for at, n in enumerate(held))
        for held in moment.state.supply
    )
    desk.type(f"count sol {sol or '-'} luna {luna or '-'}")
    desk.type(*(line for lines in ROUNDS[3:] for line in lines))
    assert codes(desk.log) == []
    assert result(desk.session.recording.state, ("Sol", "Luna")).startswith("Sol wins, 39 to 35.")


def test_a_second_forgotten_draw_is_caught_while_cubes_are_uncounted(desk):
    desk.type("draw ?", "r c2", "f h5", "-", "-", "-", "-")
    desk.refuse("s g3", ILLEGAL)
    desk.type(*desk.repair)
    assert desk.log.game.moves[-2] == UnknownDraw()
    assert desk.log.entries[-1]["player"] == "Luna"


def test_a_forgotten_draw_when_passes_are_left_out(desk):
    desk.type("sss | fff", "s g3", "f h5")
    desk.refuse("r c2", ILLEGAL)
    assert desk.repair == ("draw ?", "r c2")


def test_a_forgotten_pass(desk):
    desk.type("sss | fff", "s g3", "f h5")
    desk.refuse("f i5", ILLEGAL)
    assert (desk.repair, "Only Luna" in desk.why) == (("-", "f i5"), True)


def test_an_earlier_mistyped_cell(desk):
    desk.type("rrs | rss", "r d4", "s f4", "-", "-", "-", "-", "rrs | rss")
    desk.type("fix 4 s e4", "r c2")
    said = desk.refuse("r e4", ILLEGAL)
    assert "E4 was filled by move 4: Luna makes Swamp at E4" in said
    assert desk.repair == ("fix 4 Luna: 1s f4", "r e4")
    desk.type(*desk.repair)
    assert codes(desk.log) == []


def test_a_misspelt_word_and_an_unstated_price(desk):
    desk.type("fff | sss")
    desk.refuse("sol mkaes forrest at f4")
    assert desk.repair == ("sol makes forest at f4",)
    desk.refuse("f e4", ILLEGAL)
    assert desk.repair == ("3f e4",)


@pytest.mark.parametrize(
    ("line", "words", "cure"),
    [
        ("adjust c5=empty c3=m", "C5 holds no Mountain", "adjust range c3"),
        ("adjust d5=m", "without the new tile", "adjust range c5 d5"),
        ("adjust sol f=30", "only 12 exist", "undo"),
        ("adjust discard f=12", "13 Forest cubes", "adjust discard f=11"),
    ],
)
def test_an_adjustment_keeps_its_meaning_and_offers_the_cure(desk, line, words, cure):
    desk.type(DRAFTED, line)
    assert "adjust" in desk.log.entries[-1]
    assert (words in desk.why, desk.repair) == (True, (cure,))
    desk.type(cure)
    assert desk.why is None


def test_a_covered_bonus_cell_is_pointed_out(desk):
    assert "adjust sol bonus a1" in desk.type("adjust a1=f")


@pytest.mark.parametrize(
    "line", ["count sol rrf luna -", "count l 0 s 2r f", "count Sol: r=2 f=1, Luna: -"]
)
def test_a_count_names_every_terrain(desk, line):
    desk.type(line)
    none = dict.fromkeys(("mountain", "river", "plains", "forest", "desert", "swamp"), 0)
    supply = {"Sol": none | {"river": 2, "forest": 1}, "Luna": none}
    assert desk.log.entries == [{"adjust": {"supply": supply}}]


def test_fix_last_replaces_what_the_last_line_added(desk):
    desk.type("mrxrpfr", "r", "pf", "rr", "fix last rm", "r c2", "fix last r c3")
    assert desk.moves[3:] == [
        "player: Sol, pick: [river, mountain]",
        "player: Luna, pick: [river]",
        "player: Sol, make: river, cubes: 1, at: [C3]",
    ]
    assert "fix 6 Sol: 1r c3" in desk.refuse("fix 6")


NAMED = """\
players: [Sol, Luna]  # at Sol's
position:
  active: Luna
  supply: {Sol: {river: 1}}
  ahead: {river: Sol}
moves:
  - {draft: {Sol: [river], Luna: []}}  # Sol was slow
  - {player: Sol, award: 1, note: Sol}
  - {adjust: {dominion: {Sol: {river: 1}}}}
  - {note: Sol}
paper: {scores: {Sol: 2, Luna: 0}}
"""


def test_rename_and_swap_change_only_what_names_a_player(tmp_path):
    desk = Desk(tmp_path / "g.yaml", NAMED)
    before = codes(desk.log)
    desk.type("rename sol Solveig K.")
    assert desk.text.count("Solveig K.") == 7
    assert ["Sol" in line for line in desk.text.splitlines() if "#" in line] == [True, True]
    assert desk.log.entries[1] == {"player": "Solveig K.", "award": 1, "note": "Sol"}
    desk.type("swap")
    assert desk.log.game.players == ("Luna", "Solveig K.")
    assert desk.log.data["paper"]["scores"] == {"Luna": 0, "Solveig K.": 2}
    assert codes(desk.log) == [*before, (None, "score-differs")]
    assert "name-taken" in desk.codes_of("rename sol luna")
    desk.type("undo 2")
    assert desk.text == NAMED


def test_start_and_label(desk):
    desk.type("fff | sss", "f c7 !")
    assert "cell-taken" in desk.codes_of("start forest d7")
    assert "findings-gone" in desk.codes_of("start forest d7 plains g5", Outcome.DONE)
    desk.type("label version=3", "label place = Zoë's: attic", "label build=1.10", "label No=yes")
    saved = yaml.safe_load(desk.text)
    assert saved["start"] == {"forest": "D7", "plains": "G5"}
    assert saved["meta"] == {"version": 3, "place": "Zoë's: attic", "build": "1.10", "no": "yes"}
    assert "new-findings" in desk.codes_of("undo 5", Outcome.DONE)


def test_a_rematch_swaps_the_seats_and_can_be_undone(tmp_path):
    desk = Desk(tmp_path / "g.yaml", "players: [Sol, Luna]\nrules: sky-fire\n")
    with ExitStack() as locks:
        desk.session = Session(desk.session.recording, False, locks=locks)
        desk.type("label version=3", "rating 2", "end", "rematch")
        assert yaml.safe_load((tmp_path / "g-2.yaml").read_text()) == {
            "format": 1,
            "players": ["Luna", "Sol"],
            "rules": "sky-fire",
            "meta": {"version": 3},
            "moves": [],
        }
        assert "file-exists" in desk.codes_of("rematch g")
        desk.type("undo", "note back again")
        assert [path.name for path in tmp_path.glob("*.yaml")] == ["g.yaml"]
        assert "back again" in desk.text


def test_looking_back(tmp_path):
    desk = Desk(tmp_path / "g.yaml", (SAMPLES / "whole-game.yaml").read_text())
    assert "Round 3: Sol is Active" in desk.shown("moves")
    assert desk.shown("find e2").split()[1:6] == ["Sol", "makes", "River", "at", "E2"]
    assert "held River at the start" in desk.shown("find d3")
    at_the_table = desk.shown("map 8")
    assert "At the end of round 8" in at_the_table
    assert at_the_table.split("Pouch")[1] in fce("replay", desk.path, "--round", 8).stdout
    assert "Score: Sol 39, Luna 35." in desk.shown("map")
    assert "rounds 1 to" in desk.refuse("map 99")
    assert fce("replay", desk.path, "--round", 99).exit_code == 2
    assert fce("replay", desk.path, "--round", 1, "--to", 1).exit_code == 2


def test_the_tiles_that_count(tmp_path):
    picture = "* . . . . . . . */. . . . . . . ./. . . R S S . . ./. . . . . . . ."
    picture += (
        "/P P . . * . . . P/. . . . . . . ./. . . . . . . . ./. . . . . . . ./* . . . . . . . *"
    )
    text = yaml.safe_dump({"players": ["A", "B"], "position": {"map": picture.replace("/", "\n")}})
    desk = Desk(tmp_path / "g.yaml", text)
    for shown in (desk.shown("score tiles"), fce("score", desk.path, "--tiles").stdout):
        assert "R1 S2 S1" in flat(shown)
        assert "5 P1 P1 . . * . . . (p)" in flat(shown)


@pytest.mark.parametrize(
    ("totals", "words"),
    [
        ("35 39", "the other way round"),
        ("139 35", "No single line"),
    ],
)
def test_totals_that_differ(tmp_path, totals, words):
    desk = Desk(tmp_path / "g.yaml", (SAMPLES / "whole-game.yaml").read_text())
    assert words in desk.type(f"totals {totals}")


def test_the_line_that_would_explain_the_totals(desk):
    desk.type("adjust sol rank r=1", "adjust luna rank r=1", "adjust c2=r", "award luna 7")
    assert "River scored by both" in desk.type("totals 2 9")
    assert "Award left out." in desk.type("totals 0 0")
    assert "Award left out." in flat(fce("score", desk.path).stdout)


def test_totals_by_name_and_a_second_concession(desk):
    desk.type("sol concedes", "totals luna 12, sol 9")
    assert desk.log.data["paper"]["scores"] == {"Sol": 9, "Luna": 12}
    assert "game-over" in desk.codes_of("luna concedes", ILLEGAL)
