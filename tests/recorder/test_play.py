"""`fce play`."""

import json
from contextlib import ExitStack
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fce_cli.bots.players.roster import BOTS
from fce_cli.bots.players.simple import RandomBot
from fce_cli.game.table import moves
from fce_cli.logs.log import load_log
from fce_cli.logs.logfile import LogFile
from fce_cli.reading.schema import game_form
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.on_screen.session import ScreenSession
from fce_cli.recorder.on_screen.set_up import new_game
from fce_cli.recorder.requests import Play, Undo
from fce_cli.recorder.session import Outcome
from fce_cli.rulesets.loading import built_in
from fce_cli.system.files import Target
from fce_cli.views.game.scores import ScoreSheet
from tests.strategies import rule_sets
from tools.drivers.desk import Desk
from tools.drivers.helpers import SAMPLES, codes, fce, flat

WHOLE = SAMPLES / "whole-game.yaml"


class Seat(Desk):
    def __init__(self, path, seats=("You", "planner"), rules=None, seed=7):
        super().__init__(path, new_game(str(path), seats, rules or built_in(), seed, False).data)

    def resume(self):
        self.session = ScreenSession(
            Recording(LogFile.open(Target.of(str(self.path)))), False, ExitStack()
        )
        self.session.begin()

    def choose(self):
        """A legal move that depends only on the moves so far."""
        state = self.session.recording.state
        played = sum(not isinstance(move, moves.Note) for move in self.log.game.moves)
        move = RandomBot(state.rules, Random(played)).decide(state, state.due())
        assert self.session.do(Play([move])).outcome is Outcome.DONE

    def until(self, task):
        while self.moment.state.due().task.value != task:
            self.choose()


@pytest.fixture
def seat(tmp_path):
    return Seat(tmp_path / "g.yaml")


@pytest.mark.slow
@settings(max_examples=settings().max_examples // 4)
@given(rules=rule_sets(), seed=st.integers(0, 10**20))
def test_undos_and_resumes_give_the_game_played_straight_through(tmp_path_factory, rules, seed):
    chance, folder = Random(seed), tmp_path_factory.mktemp("play")
    seats = chance.sample(["Sol", chance.choice(["Luna", "random", "saver", "planner"])], 2)
    straight, broken = (Seat(folder / name, seats, rules, seed) for name in ("a.yaml", "b.yaml"))
    for each in (straight, broken):
        while not each.moment.state.ending and each.moment.state.round.number < 8:
            before = each.text
            each.choose()
            if each is broken and chance.random() < 0.25:
                each.resume() if chance.random() < 0.5 else None
                each.session.do(Undo())
                assert each.text == before
            elif each is broken and chance.random() < 0.05:
                each.type("note hm")
                each.resume()
    assert [entry for entry in broken.log.entries if "note" not in entry] == straight.log.entries
    assert codes(straight.log) == codes(broken.log) == []


@pytest.mark.slow
def test_a_whole_game_ends(seat):
    while not seat.moment.state.ending:
        seat.choose()
    assert (seat.moment.state.ending.key, codes(seat.log)) == ("full", [])


def test_with_no_arguments_it_just_starts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [fce("play", typed="").exit_code for _ in range(2)] == [0, 0]
    first, second = sorted(tmp_path.glob("*.yaml"), key=lambda path: len(path.name))
    data = yaml.safe_load(first.read_text())
    assert second.name == f"{first.stem}-2.yaml"
    assert (data["players"], data["bots"]) == (["You", "planner"], {"planner": "planner"})
    assert (data["source"], list(data["moves"][0])) == ("screen", ["draw"])


def test_two_bots_play_to_the_end(tmp_path):
    said = fce("play", tmp_path / "g.yaml", "--players", "Saver", "saver", "--seed", 1, typed="")
    log = load_log(str(tmp_path / "g.yaml"))
    assert (log.game.players, log.bots) == (("saver 1", "saver 2"), {0: "saver", 1: "saver"})
    assert "with the bots saver and saver" in flat(said.stdout)
    assert ScoreSheet(log).state.ending
    assert ScoreSheet(log).result() in flat(said.stdout)


def test_the_schema_lists_the_bots():
    assert game_form()["properties"]["bots"]["additionalProperties"]["enum"] == list(BOTS)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("draw mmmmmm", "drawn-for-you"),
        ("draw ?", "drawn-for-you"),
        ("adjust you river=9", "no-adjusting"),
        ("count you rr planner -", "no-adjusting"),
        ("fix 2 r", "moves-stand"),
        ("delete 2", "moves-stand"),
        ("planner: m b6", "bots-move"),
    ],
)
def test_what_is_refused(seat, line, code):
    seat.until("turn")
    assert seat.codes_of(line) == [code]


def test_an_illegal_move_cannot_be_forced(seat):
    seat.until("turn")
    assert "not-adjacent" in seat.codes_of("s a9 !") or "supply" in seat.codes


def test_the_last_pick_may_be_typed_anyway(tmp_path):
    seat = Seat(tmp_path / "g.yaml", ("planner", "You"))
    seat.until("turn")
    last, before = seat.log.game.moves[4], seat.text
    assert (last.player, len(last.cubes)) == (1, 1)
    seat.type(seat.moment.letters(last.cubes))
    assert seat.text == before


def test_done_passes_the_rest_of_the_round(seat):
    seat.until("turn")
    assert "must be a Make" in seat.refuse("done")
    seat.choose()
    before = seat.text
    seat.type("done")
    assert sum(move == moves.Pass(0) for move in seat.log.game.moves) == 2
    seat.type("undo")
    assert seat.text == before


def test_the_rules_can_change_until_a_tile_is_placed(seat):
    assert "starts again" in seat.type("set draft=[2,2]")
    assert (len([cube for cube in seat.log.game.moves[0].cubes if cube >= 0]), codes(seat.log)) == (
        4,
        [],
    )
    seat.type("use sky-fire", "start forest a2")
    seat.until("turn")
    seat.choose()
    assert "set-up-stands" in seat.codes_of("set turns=2")


def test_bots_follow_a_new_name_and_a_rematch_has_a_new_seed(seat):
    seat.type("rename planner Hal", "rematch")
    data = seat.log.data
    assert (data["players"], data["bots"], data["seed"] != 7) == (
        ["Hal", "You"],
        {"Hal": "planner"},
        True,
    )
    assert seat.log.entries[1]["player"] == "Hal"
    seat.type("undo")
    assert [path.name for path in seat.path.parent.glob("*.yaml")] == ["g.yaml"]


def test_a_fork_plays_on_and_is_left_out_of_stats(tmp_path):
    call = ("--fork", WHOLE, "--to", 100, "--players", "novice", "planner", "--seed", 2)
    assert fce("play", tmp_path / "f.yaml", *call, typed="").exit_code == 0
    old, new = load_log(str(WHOLE)), load_log(str(tmp_path / "f.yaml"))
    assert (new.data["fork"], new.game.moves[:100]) == (100, old.game.moves[:100])
    assert len(new.entries) > 150
    for name, seats in (("a", ("novice", "planner")), ("b", ("saver", "planner"))):
        fce("play", tmp_path / f"{name}.yaml", "--players", *seats, "--seed", 3, typed="")
    stats = json.loads(fce("stats", tmp_path, WHOLE, "--format", "json").stdout)
    assert stats["left_out"]["fork"] == [str(tmp_path / "f.yaml")]
    assert sorted(
        (group["source"], group["bots"], group["games"]) for group in stats["groups"]
    ) == [
        ("screen", ["novice", "planner"], 1),
        ("screen", ["planner", "saver"], 1),
        ("simulated", [], 1),
    ]


@pytest.mark.parametrize(
    ("text", "options", "why"),
    [
        ("players: [Sol, Luna]", ["old.yaml"], "a game at a table"),
        ("players: [A, B]\nsource: screen\nseed: 1\nbots: {B: hal}", ["old.yaml"], "hal"),
        ("players: [A, B]\nsource: screen\nseed: 1\nbots: {C: saver}", ["old.yaml"], "not one of"),
        ("players: [A, B]\nsource: screen\nseed: 1", ["old.yaml", "--seed", 2], "the seed 1"),
        ("players: [A, B]", ["--fork", "old.yaml", "--to", 1], "no move 1"),
        ("players: [A, B]\nmoves: [{draw: unknown}]", ["--fork", "old.yaml"], "not counted"),
        ("players: [A, B]", ["--fork", "old.yaml", "--set", "turns=2"], "keeps its game's rules"),
    ],
)
def test_a_wrong_call_changes_no_file(tmp_path, monkeypatch, text, options, why):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.yaml").write_text(text)
    result = fce("play", *options, typed="")
    assert (result.exit_code, why in flat(result.stderr)) == (2, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old.yaml", text)]
