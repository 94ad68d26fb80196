import json
from random import Random

from fce_cli.recorder.repair.mistyped_cells import suggestions
from fce_cli.recorder.repair.report import fix_lines
from tools.drivers.helpers import SAMPLES, fce, flat
from tools.drivers.typos import any_other_cell, in_first_three, mistyped_game, slip_of_a_key

TRAIL = """\
players: [Sol, Luna]
track: map
moves:
  - {player: Sol, make: river, at: [D2]}
  - {player: Luna, make: swamp, at: [G3]}
  - {player: Sol, make: river, at: [B3]}
  - {player: Luna, make: swamp, at: [E2]}
  - {player: Luna, make: swamp, at: [D2]}
"""


def test_the_slip_is_found_before_its_findings_and_the_fix_can_be_typed(tmp_path):
    file = tmp_path / "g.yaml"
    file.write_text(TRAIL)
    (result,) = json.loads(fce("validate", file, "--suggest", "--format", "json").stdout)
    assert [finding["move"] for finding in result["findings"]] == [3, 5]
    assert result["suggestions"] == [
        {"move": 1, "from": "D2", "to": "C3", "clears": 2, "fix": "fix 1 Sol: 1r c3"}
    ]
    shown = fce("validate", file, "--suggest").stdout
    assert file.read_text() == TRAIL

    line = next(line for line in shown.splitlines() if line.startswith("  fix"))
    assert fce("record", file, "--append", typed=line).exit_code == 0
    assert fce("validate", file).exit_code == 0


def test_it_says_when_several_fit_equally():
    assert "fit equally well" in flat(fce("validate", SAMPLES / "slips.yaml", "--suggest").stdout)


def test_it_says_when_no_cell_helps(tmp_path):
    (tmp_path / "g.yaml").write_text("players: [A, B]\nmoves: [{draw: [river]}]")
    assert "no change of one cell" in flat(fce("validate", tmp_path, "--suggest").stdout)


def test_the_true_fix_is_usually_among_the_first_three():
    chance = Random(1)
    found = [in_first_three(*mistyped_game(number, slip_of_a_key, chance)) for number in range(20)]
    assert sum(found) >= 18


def test_the_search_stops_at_its_budget_and_says_so():
    log, _ = mistyped_game(1, any_other_cell, Random(1))
    assert suggestions(log).complete
    cut_short = suggestions(log, budget=20)
    assert not cut_short.complete
    assert "stopped at its limit" in " ".join(fix_lines(log, cut_short))
