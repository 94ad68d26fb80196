"""Three and four players: at the keyboard, on paper, on screen and in the figures."""

import csv
import io
import json
from random import Random

import click
import pytest

from fce_cli.analysis.figures import seat_key
from fce_cli.analysis.groups import Group
from fce_cli.analysis.tally import Tally
from fce_cli.api import load
from fce_cli.game.referee.replay import replay
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table import moves
from fce_cli.logs.log import load_log
from fce_cli.recorder.terminal.keyboard import Keyboard
from fce_cli.recorder.terminal.screen import Window, live_lines
from fce_cli.views.figures.verdicts import about_seats
from tests.recorder.test_plain_words import check_it_reads_what_it_says
from tools.drivers.desk import Desk
from tools.drivers.hands import Hand, table_of
from tools.drivers.helpers import (
    SAMPLES,
    bot_game,
    codes,
    fce,
    flat,
    log_from,
    rules_with,
    shorthand_of,
)

NAMES = ("Sol", "Luna", "Terra", "Mars")
THREE = SAMPLES / "three-players.yaml"
DRAFT = "r/p/ff/d/mm/s/r"


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "g.yaml", "players: [Sol, Luna, Terra]\n")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def simulated(seats):
    text = bot_game(1, rules_with(f"seats={seats}"), ("novice", "novice"))
    for seat, name in enumerate(NAMES, 1):
        text = text.replace(f"novice {seat}", name)
    return log_from(text)


@pytest.mark.parametrize("seats", [3, 4])
def test_a_whole_game_is_typed_read_back_and_tapped(seats, tmp_path, no_review):
    log = simulated(seats)
    final = totals(replay(log.game).state)
    typed = "\n".join(shorthand_of(log.game.moves, log.game.rules))
    assert fce("record", "t.yaml", "--players", *NAMES[:seats], typed=typed).exit_code == 0
    hand = Hand(table_of(tmp_path / "p.yaml", players=NAMES[:seats])).tap("start")
    hand.tap_in(log.game)
    for own in (load_log("t.yaml"), hand.log):
        assert (codes(own), totals(replay(own.game).state), "seats" in own.problems.text) == (
            [],
            final,
            False,
        )
    check_it_reads_what_it_says(
        log._replace(
            game=log.game._replace(moves=log.game.moves[:60]),
            data=log.data | {"moves": log.entries[:60]},
        )
    )


@pytest.mark.parametrize(
    "lines",
    [
        [DRAFT],
        ["rmm | pds | ffr"],
        ["luna: pds | ffr | rmm"],
        ["draw rpffdmmsr", "r", "p/ff/d", "mm/s"],
        ["Sol takes rmm. Terra takes ffr. Luna takes pds"],
    ],
)
def test_ways_to_type_a_draft(desk, lines):
    desk.type(*lines)
    desk.type("r c3")
    held = [[2, 0, 0, 0, 0, 0], [0, 0, 1, 0, 1, 1], [0, 1, 0, 2, 0, 0]]
    assert (desk.session.recording.state.supply, codes(desk.log)) == (held, [])


@pytest.mark.parametrize(
    "line",
    [
        "rmm | pds",
        "both pass",
        "swap",
        "swap sol sol",
        "totals 41 37",
        "totals 1 2 3 4",
        "totals sol 4 luna 3",
        "count sol rr luna m",
        "rename sol terra",
    ],
)
def test_what_is_for_two_or_too_few_is_refused(desk, line):
    desk.refuse(line)


def test_totals_counts_and_swaps(desk):
    desk.type(
        DRAFT,
        "totals terra 29, sol 41 and luna 37",
        "count sol rrf luna - terra mp",
        "swap sol terra",
    )
    log = desk.log
    assert (log.game.players, log.data["paper"]["scores"]) == (
        ("Terra", "Luna", "Sol"),
        {"Sol": 41, "Luna": 37, "Terra": 29},
    )
    assert (
        log.game.moves[-1].counts_cubes,
        list(map(sum, desk.session.recording.state.supply)),
    ) == (True, [3, 0, 2])


@pytest.mark.parametrize(
    "header",
    [
        "",
        "Round,Draft,Active,2nd,3rd,Mark\n",
        "Round,Draft,Active,Second,Third\n",
        "Round,Draft,Sol,Luna,Terra\n",
    ],
)
def test_a_form(tmp_path, header):
    rounds = f"1,{DRAFT},r c3,d g7,f g4\n2,s/f/mm/f/ss/r/d,s g3,f h5,m b4\n"
    if "Sol" in header:
        rounds = rounds.replace("s g3,f h5,m b4", "m b4,s g3,f h5")
    (tmp_path / "f.csv").write_text(header + rounds)
    said = fce("record", "g.yaml", "--from", "f.csv", "--set", "turns=1", "--players", *NAMES[:3])
    assert said.exit_code == 0, said.output
    made = [it.player for it in load_log("g.yaml").game.moves if isinstance(it, moves.Make)]
    assert made == [0, 1, 2, 1, 2, 0]


@pytest.mark.parametrize("header", ["Active,Other", "Active,2nd,3rd,4th", "Sol,Luna"])
def test_a_form_with_the_wrong_number_of_columns(tmp_path, header):
    (tmp_path / "f.csv").write_text(f"Round,Draft,{header}\n1,{DRAFT},r c3,d g7\n")
    said = fce("record", "g.yaml", "--from", "f.csv", "--players", *NAMES[:3])
    assert (said.exit_code, "f.csv:1" in said.stderr, (tmp_path / "g.yaml").exists()) == (
        2,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("call", "file", "seats"),
    [
        ("record --players A B C g.yaml", "g.yaml", 3),
        ("record --players A B C D g.json --no-time", "g.json", 4),
        ("record g --players A B C", "g", 3),
        ("record --players=A B g.yaml", "g.yaml", 2),
        ("record --players A B C", "C", 2),
        ("play --players A B planner", "planner", 2),  # from a pipe
        ("play g.yaml --set seats=4", "g.yaml", 4),
        ("play g.yaml --set seats=4 --players A novice novice", "g.yaml", 3),
    ],
)
def test_which_words_are_players(call, file, seats):
    said = fce(*call.split(), typed="")
    assert (said.exit_code, len(load_log(file).game.players)) == (0, seats)
    assert ("three players" in flat(said.stderr)) == (file in ("C", "planner"))


@pytest.mark.parametrize("names", ["A", "A B C D E", "A B a", "A g.yaml"])
def test_bad_names_start_nothing(tmp_path, names):
    log = [] if "g.yaml" in names else ["g.yaml"]
    assert fce("record", *log, "--players", *names.split(), typed="").exit_code == 2
    assert not list(tmp_path.glob("*.yaml"))


def test_a_rematch_a_fork_and_undo():
    fce(
        "play",
        "g.yaml",
        "--seed",
        1,
        "--players",
        "novice",
        "Sol",
        "saver",
        typed="hint\nconcede\nundo\nrematch\n",
    )
    assert load_log("g-2.yaml").game.players == ("Sol", "saver", "novice")
    assert (
        fce(
            "play", "f.yaml", "--fork", THREE, "--to", 40, "--players", "A", "B", typed=""
        ).exit_code
        == 2
    )
    fce("play", "f.yaml", "--fork", THREE, "--to", 40, "--players", *["novice"] * 3, typed="")
    assert load("f.yaml").replay().score.winners


def test_the_live_screen_fits_with_four_long_names(tmp_path):
    names = [f"Alexandra {name}" for name in ("Smith", "Jones", "Smythe", "Brown")]
    keyboard = Keyboard(Desk(tmp_path / "g.yaml", f"players: {names}\n").session)
    list(keyboard.enter("r/p/f/dd/m/s/rr/m/p/s"))
    lines = list(map(click.unstyle, live_lines(keyboard, "", Window()).lines))
    assert (len(lines), max(map(len, lines)) <= 80) == (23, True)
    assert len(set(next(line for line in lines if line.endswith("all")).split()[-5:])) == 5


def test_a_draft_that_is_not_used_gets_a_warning():
    for settings, warns in (
        ("seats=3 draft=[2,2]", True),
        ("draft_3=[2,2]", True),
        ("seats=3 draft_3=[2,2] draft=[1]", False),
    ):
        options = [word for each in settings.split() for word in ("--set", each)]
        assert ("no effect" in flat(fce("rules", *options).stderr)) == warns


def test_results_have_every_seat(hasty_judge):
    rows = list(
        csv.DictReader(
            io.StringIO(fce("replay", SAMPLES / "slips.yaml", THREE, "--format", "csv").stdout)
        )
    )
    (score,) = json.loads(fce("score", THREE, "--format", "json").stdout)
    assert (rows[0]["third_player"], int(rows[-1]["third_total"])) == ("", score["totals"]["Terra"])
    groups = json.loads(
        fce("stats", SAMPLES / "whole-game.yaml", THREE, "--format", "json").stdout
    )["groups"]
    assert sorted((it["seats"], sum(it["seat_wins"])) for it in groups) == [(2, 1), (3, 1)]
    review = json.loads(fce("review", THREE, "--format", "json").stdout)
    assert [sum(it["players"].values()) for it in review["chances"]] == pytest.approx(
        [1] * len(review["chances"]), abs=1e-4
    )
    assert (review["luck"], review["chances"][-1]["players"][score["winner"]]) == ({}, 1)


def test_a_fair_seat_is_no_change_across_numbers_of_players():
    call = (
        "compare",
        "--set",
        "seats=4",
        "--games",
        150,
        "--seed",
        1,
        "--bots",
        "saver",
        "saver",
        "--format",
        "json",
    )
    (first,) = (
        it
        for it in json.loads(fce(*call).stdout)["differences"]
        if it["figure"] == "first_player_wins"
    )
    assert first["a"]["value"] - first["b"]["value"] > 0.15 > abs(first["change"]["value"])
    assert not first["clear"]


@pytest.mark.parametrize(
    ("rotates", "by_seat", "by_player", "claim"),
    [
        (True, [1, 1, 2, 1], [1, 1, 1, 1], "going third helps"),
        (True, [1, 1, 1, 1], [4, 1, 1, 1], "hides the seat's worth"),
        (False, [1, 1, 1, 1], [4, 1, 1, 1], "strength could explain"),
    ],
)
def test_claims_about_seats(rotates, by_seat, by_player, claim):
    chance, tally = Random(1), Tally()
    for game in range(600):
        order = [(game * rotates + seat) % 4 for seat in range(4)]
        (won,) = chance.choices(
            range(4), [by_seat[seat] * by_player[who] for seat, who in enumerate(order)]
        )
        facts = {seat_key(seat): seat == won for seat in range(4)}
        tally.add(facts, 1, [NAMES[who] for who in order], [won])
    assert claim in about_seats(Group(rules_with("seats=4"), "", "table", {}, tally)).lower()
