import json
import os
import signal
import subprocess
import time
from random import Random

import pytest

from fce_cli.bots.players.planner import Planner
from fce_cli.bots.studies.simulation import Match, play
from fce_cli.game.referee.replay import replay
from fce_cli.game.table.moves import Draw, Make, Pass
from fce_cli.rulesets.loading import built_in
from tools.drivers.helpers import FCE, fce, fce_process, flat, log_from, rules_with


def simulated(*arguments):
    return json.loads(fce("simulate", *arguments, "--jobs", 1, "--format", "json").stdout)


@pytest.mark.parametrize("rival", ["random", "saver"])
@pytest.mark.parametrize("setting", ["turns=3", "scoring.dominion=per-rank"])
def test_the_planner_wins_nine_games_in_ten(rival, setting):
    result = simulated("--games", 100, "--seed", 1, "--bots", "planner", rival, "--set", setting)
    records = {player["name"]: player["won"] for player in result["groups"][0]["players"]}
    assert records.keys() == {"planner", rival}
    assert records["planner"] >= 90


def test_the_saver_spends_only_on_ranks_after_its_first_turn():
    later_makes = []
    for move in play(Match(built_in(), ("saver", "saver"), 1), 1).moves:
        if isinstance(move, Draw):
            moved = set()
        elif isinstance(move, (Make, Pass)):
            later_makes += [move.cubes] if isinstance(move, Make) and move.player in moved else []
            moved.add(move.player)
    assert later_makes
    assert set(later_makes) <= {3, 5}


def planner_turn(picture, position, rules=""):
    """Sol's first turn, with the supply that the position gives."""
    head = f"players: [Sol, Luna]\nrules: {{map: {picture}, {rules}}}\nposition: {{{position}}}"
    state = replay(log_from(head).game).state
    state.apply(Draw(()))
    return Planner(state.rules, Random(1)).decide(state, state.due())


def test_the_planner_skips_to_a_bonus_cell():
    assert planner_turn(". F R * . .", "supply: {Sol: {f: 3}}").at == ("D1",)


def test_the_planner_overwrites_its_rivals_tile_and_not_its_own():
    position = "supply: {Sol: {m: 1}}, dominion: {Sol: {f: 2}, Luna: {d: 2}}"
    assert planner_turn("F M D . .", position).at == ("C1",)


def test_the_planner_avoids_growing_what_its_rival_holds():
    position = "supply: {Sol: {f: 1, d: 1}}, dominion: {Luna: {f: 3}}"
    assert planner_turn("F . . . . . D", position).terrain == 4


def test_the_planner_follows_the_scoring_in_force():
    position = "supply: {Sol: {s: 1}}, dominion: {Sol: {s: 2}}"
    assert planner_turn("R . S . D", position).at == ("B1",)
    assert planner_turn("R . S . D", position, "terrains: {s: {beside: {d: 5}}}").at == ("D1",)


def test_a_game_that_cannot_end_stops_after_200_rounds():
    rules = rules_with("makes=[{cubes: 99, tiles: 1, dominion: 0}]")
    state = play(Match(rules, ("random", "random"), 1), 1).state
    assert (state.ending.key, state.round.number) == ("stopped", 200)


def test_the_seed_decides_the_games_whatever_the_jobs(tmp_path):
    def run(jobs):
        out = tmp_path / str(jobs)
        options = ("--games", 60, "--seed", 5, "--bots", "planner", "saver", "--format", "json")
        shown = fce_process("simulate", *options, "--jobs", jobs, "--out", out, check=True).stdout
        return shown, {file.name: file.read_text() for file in out.iterdir()}

    shown, logs = run(1)
    assert run(3) == (shown, logs)
    assert "players: [planner 1, saver 2]" in logs["game-5-00001.yaml"]
    assert "players: [saver 1, planner 2]" in logs["game-5-00002.yaml"]
    assert fce_process("validate", tmp_path / "1").returncode == 0

    (direct,) = json.loads(shown)["groups"]
    (read_back,) = json.loads(fce_process("stats", tmp_path / "1", "--format", "json").stdout)[
        "groups"
    ]
    assert read_back["moves"] == direct["moves"]
    for key, figure in direct["figures"].items():
        assert read_back["figures"][key] == pytest.approx(figure), key


def test_a_seed_is_picked_and_printed():
    first = simulated("--games", 2)
    assert simulated("--games", 2, "--seed", first["seed"]) == first


def test_other_games_are_never_overwritten(tmp_path):
    options = ("simulate", "--games", 1, "--seed", 1, "--out", tmp_path)
    assert [fce(*options).exit_code, fce(*options).exit_code] == [0, 0]
    assert fce(*options, "--set", "turns=1").exit_code == 2


def cut_short(folder, stop):
    """A long simulation's status and output. Its workers hold the pipe until the last has gone."""
    command = [*FCE, "simulate", "--games", "1000000", "--jobs", "2", "--format", "json"]
    with subprocess.Popen(
        [*command, "--out", folder], stdout=subprocess.PIPE, start_new_session=True
    ) as run:
        while not any(folder.iterdir()) and run.poll() is None:
            time.sleep(0.05)
        stop(run)
        output = run.communicate(timeout=60)[0]
    return run.returncode, output


def test_ctrl_c_prints_the_figures_so_far_and_leaves_no_process(tmp_path):
    status, output = cut_short(tmp_path, lambda run: os.killpg(run.pid, signal.SIGINT))
    result = json.loads(output)
    assert (status, result["interrupted"]) == (130, True)
    assert sum(result["groups"][0]["endings"].values()) == len(list(tmp_path.iterdir()))


def test_a_killed_simulation_leaves_no_process(tmp_path):
    assert cut_short(tmp_path, subprocess.Popen.kill) == (-signal.SIGKILL, b"")


def compared(*arguments):
    options = ("--bots", "random", "random", "--jobs", 1)
    return fce("compare", "standard", *options, *arguments).stdout


def test_compare_says_what_clearly_moved():
    shown = flat(compared("--set", "scoring.bonus_cell=9", "--games", 50, "--seed", 1))
    assert "was 2." in shown
    assert "Forced by the rule itself: Bonus cells points from" in shown
    assert "Rounds clearly" not in shown
    assert "Bots are not people" in shown


def test_compare_plays_both_sides_on_the_same_seeds():
    one, other = json.loads(compared("--games", 10, "--seed", 1, "--format", "json"))["groups"]
    assert one == other


def test_compare_takes_rule_sets_with_other_terrains():
    shown = compared("--games", 5, "--set", "terrains.ash={letter: A, cubes: 9}", "--full")
    assert "Ash: number of Makes" in shown


def test_chance_alone_is_not_called_a_change():
    """The benchmark has the rate."""
    for seed in (1, 2):
        assert "Nothing clearly moved" in compared(
            "--games", 25, "--seed", seed, "--second-seed", -seed
        )
