import json

import pytest

from tools.drivers.desk import Desk
from tools.drivers.helpers import SAMPLES, fce, flat

pytestmark = pytest.mark.slow

# Sol is well ahead. A Forest on the last cell wins; the Mountain throws the lead away.
BLUNDER = """\
players: [Sol, Luna]
rules: {map: D D D D M F F F ., draft: [1, 1], restore_cubes: 0, end: {rounds: 1}}
position: {dominion: {Sol: {forest: 1}, Luna: {desert: 1}}, supply: {Sol: {forest: 1}}}
moves:
  - {draw: [mountain, swamp]}
  - {player: Sol, pick: [mountain]}
  - {player: Sol, make: mountain, at: [F1]}
  - {player: Luna, make: swamp, at: [I1]}
"""


def reviewed(file, *options):
    result = fce("review", file, "--format", "json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_move_that_lost_is_found_and_the_better_one_can_be_typed(tmp_path):
    desk = Desk(tmp_path / "g.yaml", BLUNDER)
    review = reviewed(desk.path)
    (mistake,) = review["mistakes"]
    assert (mistake["move"], mistake["player"], mistake["loss"] > 0.4) == (3, "Sol", True)
    assert review["chances"] == [{"round": 1, "first_player": 0, "players": {"Sol": 0, "Luna": 1}}]
    shown = flat(fce("review", desk.path).stdout)
    assert f'("{mistake["better"]}")' in shown
    assert "The judge is a bot" in shown
    desk.type("delete 4", f"fix 3 {mistake['better']}")
    shown = flat(fce("review", desk.path).stdout)
    assert ("confirmed no move that lost 5" in shown, "costliest" in shown) == (True, False)


def test_a_whole_game(tmp_path):
    review = reviewed(SAMPLES / "whole-game.yaml")
    assert [chance["round"] for chance in review["chances"]] == list(range(1, 21))
    assert review["chances"][-1]["first_player"] == 1
    assert 0.4 < review["chances"][0]["first_player"] < 0.6
    assert sum(review["luck"].values()) == 0
    losses = [mistake["loss"] for mistake in review["mistakes"]]
    assert losses == sorted(losses, reverse=True) != []
    desk = Desk(tmp_path / "g.yaml", (SAMPLES / "whole-game.yaml").read_text())
    for mistake in review["mistakes"]:
        desk.type(f"fix {mistake['move']} {mistake['better']}", "undo")


def test_slips_gaps_and_a_concession_are_reviewed_as_they_stand(tmp_path, hasty_judge):
    desk = Desk(tmp_path / "g.yaml", "players: [Sol, Luna]\nrules: {end: {rounds: 4}}\n")
    desk.type("sss | fff", "s a9 !", "f h5", "draw ?", "r c2", "r c1", "count sol ss luna ff")
    desk.type("rrr | ddd", "r b1", "concede luna")
    review = reviewed(desk.path, "--seed", 5)
    assert [chance["round"] for chance in review["chances"]] == [1, 3]
    for words in ("not known in round 2", "not played out", "as they stood"):
        assert words in " ".join(review["caveats"])
    assert reviewed(desk.path, "--seed", 5) == review != reviewed(desk.path, "--seed", 6)


@pytest.mark.parametrize("rest", ["track: map", "moves: [{draw: unknown}]", ""])
def test_a_log_without_cubes_is_refused_with_the_reason(tmp_path, rest):
    (tmp_path / "g.yaml").write_text(f"players: [A, B]\n{rest}")
    result = fce("review", tmp_path / "g.yaml")
    assert (result.exit_code, "without the players' cubes" in flat(result.stderr)) == (2, True)


def test_the_recorder_mentions_it_when_a_game_ends(tmp_path):
    result = fce("record", tmp_path / "g.yaml", "--players", "A", "B", typed="sss | fff\nend")
    assert "fce review" in flat(result.stdout)
