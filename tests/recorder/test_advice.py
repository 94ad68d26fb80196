"""A refusal names its true cause."""

import json

import pytest

from fce_cli.recorder.session import Outcome
from tools.drivers.desk import NEW, Desk
from tools.drivers.helpers import ROOT, fce, flat


@pytest.fixture
def traders(tmp_path):
    return Desk(tmp_path / "g.yaml", (ROOT / "tests/faults/logs/three-traders.yaml").read_text())


@pytest.mark.parametrize("line", ["3p c7 c8 b8", "p c7 c8 b8"])
def test_a_cell_too_many_may_be_a_misplaced_extra_tile(desk, line):
    desk.type("p/dd/pp/r")
    desk.refuse(line, Outcome.ILLEGAL)
    assert "B8 cannot" in desk.why
    desk.type(desk.why.split('"')[1])


def test_an_empty_discard_pile_is_not_blamed_on_a_missing_draw(traders):
    assert "discard" in traders.refuse("trade rr r", Outcome.ILLEGAL)
    assert traders.why is None
    traders.refuse("trade dd d", Outcome.ILLEGAL)
    assert traders.repair[0] == "draw ?"


@pytest.mark.parametrize(("line", "asked"), [("raid r", "rival"), ("trade rf", "terrain")])
def test_an_exchange_that_lacks_a_part_asks_for_it(traders, line, asked):
    said = traders.refuse(line)
    assert f"which {asked}" in said
    assert traders.answer(said.split('"')[1]).outcome in (Outcome.DONE, Outcome.ILLEGAL)


def test_play_after_a_concession_is_no_matter_of_when_the_game_ends(tmp_path):
    desk = Desk(tmp_path / "g.yaml", NEW.replace("Luna", "Luna, Terra, Nova"))
    desk.type("concede terra")
    answer = desk.answer("mmrrppffddss")
    assert ("rename" in answer.remarks[0], answer.dispute.requests) == (True, ())


def test_a_log_with_no_moves_takes_new_names(desk):
    call = ("record", desk.path, "--players", "Sol", "Luna", "Terra")
    assert fce(*call, typed="note hello").exit_code == 0
    assert fce(*call[:-1], "--append", typed="").exit_code == 2
    desk.resume()
    assert desk.log.game.rules.seats == len(desk.log.game.players) == 3


def test_a_map_only_game_is_uncounted_until_every_player_is_counted(tmp_path):
    desk = Desk(tmp_path / "g.yaml", NEW + "track: map\n")

    def doubts():
        return json.loads(fce("score", desk.path, "--format", "json").stdout)[0]["doubts"]

    desk.type("sol: r c2", "sol: mark r", "adjust luna river=2", "end")
    assert "Sol" in doubts()[0]
    desk.type("adjust sol river=0")
    assert doubts() == []


ROWS = ["*.......*", "-", "...r.s...", "-", "..m.*.f..", "-", "...p.d...", "-", "*.......*"]


@pytest.mark.parametrize(("played_out", "ending"), [("yes", "rounds"), ("no", "stopped")])
def test_joining_asks_for_the_last_round_and_the_points_along_the_way(tmp_path, played_out, ending):
    answers = [*ROWS, "1r", "-", "-", "-", "-", "-", "5", "yes", played_out, "ok"]
    rules = ("--set", "end.rounds=3", "--set", "exchanges.Gift={pay: 1, points: 1}")
    file = tmp_path / "g.yaml"
    joined = fce("record", file, "--players", "A", "B", "--join", *rules, typed="\n".join(answers))
    (scored,) = json.loads(fce("score", file, "--format", "json").stdout)
    assert (scored["ending"], scored["totals"], scored["doubts"]) == (ending, {"A": 1, "B": 5}, [])
    assert "A 1, B 5" in flat(joined.stdout)
