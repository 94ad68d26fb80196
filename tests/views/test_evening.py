"""A summary to mail, and a breakdown that fits a screen."""

import json

import pytest

from fce_cli import api
from tools.drivers.helpers import ROOT, SAMPLES, fce, flat

GAMES = [SAMPLES / f"{name}.yaml" for name in ("whole-game", "slips", "in-progress")]
V1 = ("--rules", ROOT / "tests" / "faults" / "rules" / "v1.yaml")


@pytest.mark.parametrize("style", ["text", "markdown"])
def test_several_games_start_with_a_line_each(tmp_path, style):
    (dated := tmp_path / "friday.yaml").write_text(GAMES[0].read_text() + "date: 2026-03-14\n")
    call = ("score", dated, *GAMES[1:], "--format", style)
    whole, brief = (fce(*call, *options).stdout for options in ((), ["--brief"]))
    assert whole.splitlines()[:5] == brief.splitlines()[:5]
    assert [flat(line.replace("|", " ")) for line in brief.splitlines()[2:5]] == [
        "friday 2026-03-14 Sol 39, Luna 35 Sol full standard 0",
        "slips Sol 3, Luna 2 Sol stopped standard 3",
        "in-progress Sol 16, Luna 16 unfinished standard 0",
    ]
    assert ("forms a pool" in brief, "Total " in brief, "Total " in whole) == (True, False, True)
    assert "A simulated game" in brief


def test_the_list_names_other_rules_and_unreadable_files(tmp_path):
    (tmp_path / "torn.yaml").write_text("{")
    result = fce("score", GAMES[0], tmp_path / "torn.yaml", "--brief", *V1)
    assert result.exit_code == 2
    assert ("as if v1" in result.stdout, "unreadable" in result.stdout) == (True, True)


def test_the_short_breakdown_adds_up_and_has_no_idle_row():
    lines = fce("score", GAMES[0], *V1).stdout.splitlines()
    assert len(lines) - 11 <= 24  # without the map
    table = lines[next(at for at, line in enumerate(lines) if line.startswith("---")) + 1 :]
    rows = [line.split() for line in table[: table.index("")]]
    *sources, total, _ = [(row[0], int(row[-2]), int(row[-1])) for row in rows]
    assert [name for name, *_ in sources][6:] == ["Bonus", "Energy", "Leftovers"]
    assert total[1:] == tuple(sum(row[seat] for row in sources) for seat in (1, 2))
    assert "on the scale" in flat(fce("score", GAMES[0], *V1, "--tiles").stdout)
    assert (
        len(json.loads(fce("score", GAMES[0], *V1, "--format=json").stdout)[0]["breakdown"]) == 19
    )


def test_zeros_are_shown_only_for_a_tie():
    assert "tied, so nobody scores" in fce("score", GAMES[0]).stdout
    assert "Forest" not in fce("score", GAMES[1]).stdout


def test_a_log_of_the_map_alone_is_in_doubt_until_its_cubes_are_counted(tmp_path):
    call = ("record", tmp_path / "g.yaml", "--players", "A", "B", "--track", "map", "--append")
    fce(*call, typed="a: r c2\na: mark r")
    assert "uncounted" in api.load(tmp_path / "g.yaml").replay().score.doubts[0]
    fce(*call, typed="count a rr b -")
    assert api.load(tmp_path / "g.yaml").replay().score.doubts == ()
