import csv
import json
import os
import signal
import subprocess
import time

import pytest

from tools.drivers.helpers import FCE, fce, fce_process, flat

pytestmark = pytest.mark.slow

QUICK = ("--bots", "random", "random", "--seed", 1)


def swept(*arguments):
    result = fce("sweep", *arguments, *QUICK, "--jobs", 1, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_row_for_each_mix_with_the_figures_of_simulate():
    found = swept("turns=0..2", "draft=[3,3],[1,2,2,1]", "--games", 10)
    assert [row["settings"] for row in found["rows"]] == [
        {"turns": turns, "draft": draft} for turns in (1, 2) for draft in ([3, 3], [1, 2, 2, 1])
    ]
    assert (len(found["impossible"]), found["best"]) == (2, None)
    alone = fce("simulate", "--set", "turns=2", "--games", 10, *QUICK, "--format", "json")
    assert found["rows"][-1]["figures"] == json.loads(alone.stdout)["groups"][0]["figures"]


def test_the_best_row_is_played_again_and_its_equals_are_named():
    found = swept("end.rounds=3,5,9", "scoring.rank=0,1", "--games", 20, "--goal", "rounds=5")
    best = found["best"]
    assert (best["settings"]["end.rounds"], best["goal"]["value"]) == (5, 5)
    assert [each["end.rounds"] for each in found["close"]] == [5]
    (first_run,) = [row for row in found["rows"] if row["settings"] == best["settings"]]
    assert best["figures"]["margin"] != first_run["figures"]["margin"]


@pytest.mark.parametrize(
    ("setting", "goal", "best"),
    [
        ("terrains.river.points=1,9", "level=value", 1),
        ("scoring.bonus_cell=0,9,90", "share.bonus_cells=40%", 9),
    ],
)
def test_other_goals(setting, goal, best):
    assert list(swept(setting, "--games", 20, "--goal", goal)["best"]["settings"].values()) == [
        best
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["turns=1..30", "restore_cubes=1..999999999"], "the limit is 500"),
        (["trns=2,3"], '"turns"'),
        (["draft=1,2,2,1"], "brackets"),
        (["turns=2", "--goal", "rounds=1", "--goal", "blocked=0"], "one --goal"),
        (["turns"], "KEY=VALUES"),
        (["turns=3..1"], "1..3"),
        (["turns=2", "turns=3"], "twice"),
        (["terrains.river.grows=line"], "Every mix is impossible"),
        (["turns=2,3", "--goal", "blockd=0"], '"blocked"'),
        (["turns=2,3", "--goal", "level=rounds"], "no figure of a terrain"),
        (["turns=2,3", "--goal", "rounds"], "a number"),
    ],
)
def test_a_wrong_call(arguments, words):
    result = fce("sweep", *arguments)
    assert (result.exit_code, words in flat(result.stderr)) == (2, True), result.stderr


def test_it_says_how_long_first_and_is_the_same_on_any_cores():
    call = ("sweep", "turns=2,3", "--games", 30, "--goal", "blocked=0", *QUICK, "--format", "csv")
    one, two = (fce_process(*call, "--jobs", jobs, text=True) for jobs in (1, 2))
    assert (one.stdout, "will take about" in one.stderr) == (two.stdout, True)
    rows = list(csv.DictReader(one.stdout.splitlines()))
    assert [row["set.turns"] for row in rows] == ["2", "3"]
    assert [row["goal"] for row in rows].count("best") == 1
    assert all(float(row["rounds.low"]) < float(row["rounds"]) for row in rows)


def test_ctrl_c_gives_the_rows_so_far():
    command = [*FCE, "sweep", "restore_cubes=1..400", "--games", "25", "--format", "json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    for wait in (1, 4, 10):  # a busy machine may need longer for its first row
        with subprocess.Popen(command, start_new_session=True, **pipes) as run:
            run.stderr.readline()
            time.sleep(wait)
            os.killpg(run.pid, signal.SIGINT)
            found = json.loads(run.communicate(timeout=60)[0])
        if found["rows"]:
            break
    assert (run.returncode, 0 < len(found["rows"]) < 400) == (130, True)
