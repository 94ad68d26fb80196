"""No spelling of a path, and no mishap beside the recorder, costs the user a file."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fce_cli.game.table.moves import Note
from fce_cli.logs.log import load_log
from fce_cli.recorder.requests import Closing, Play, Rename
from fce_cli.recorder.session import Outcome
from tools.drivers.desk import DRAFTED
from tools.drivers.helpers import SAMPLES, fce, flat

GAME = (SAMPLES / "slips.yaml").read_bytes()
OTHER, FEW = SAMPLES / "paper-sheet.yaml", ("--games", 1, "--seed", 1, "--jobs", 1)
WRITERS = [
    ("record", "{}", "--players", "A", "B"),
    ("record", "{}", "--players", "Sol", "Luna", "--from", SAMPLES / "whole-game.txt"),
    ("record", "{}", "--players", "A", "B", "--join"),
    ("record", "new.yaml", "--players", "A", "B"),  # and then a rematch there
    ("play", "{}"),
    ("play", "{}", "--fork", SAMPLES / "in-progress.yaml"),
    *((command, OTHER, "-o", "{}") for command in ("validate", "score", "replay", "stats")),
    *((command, OTHER, "-o", "{}") for command in ("tidy", "report", "review")),
    *((command, "-o", "{}") for command in ("rules", "sheet", "schema")),
    ("simulate", *FEW, "-o", "{}"),
    ("compare", "--set", "turns=2", *FEW, "-o", "{}"),
    ("sweep", "turns=2", *FEW, "-o", "{}"),
]
# Each leads back to the folder that it starts from.
DETOURS = ["./", "typo/../", "sub/../", "here/", "deep/../../", "typo/more/../../", "sub//../"]
ENDINGS = ["", "/", "/.", "//", "/x/..", "/./"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("call", WRITERS, ids=lambda call: call[0])
@settings(max_examples=settings().max_examples // 6)
@given(
    detours=st.lists(st.sampled_from(DETOURS), max_size=3),
    name=st.sampled_from(["g.yaml", "g", "link", "chain"]),
    ending=st.sampled_from(ENDINGS),
)
def test_no_spelling_of_a_games_path_destroys_it(tmp_path_factory, call, detours, name, ending):
    os.chdir(tmp_path_factory.mktemp("spelt"))
    Path("sub/inner").mkdir(parents=True)
    for link, target in {"here": ".", "deep": "sub/inner", "link": "g", "chain": "link"}.items():
        Path(link).symlink_to(target)
    for file in ("g.yaml", "g"):
        Path(file).write_bytes(GAME)
    spelt = "".join(detours) + name + ending
    typed = f"rematch {''.join(detours)}g.yaml{ending}" if "new.yaml" in call else "note hello"
    result = fce(*(spelt if word == "{}" else word for word in call), typed=typed)
    assert result.exit_code in (1, 2)
    assert Path("g.yaml").read_bytes() == Path("g").read_bytes() == GAME


@pytest.mark.parametrize("spelt", ["g.yaml/", "typo/../g.yaml"])
def test_an_odd_spelling_resumes_the_game(spelt):
    Path("g.yaml").write_bytes(GAME)
    assert fce("record", spelt, "--append", typed="note more").exit_code == 0
    assert load_log("g.yaml").entries[-1] == {"note": "more"}
    assert sorted(os.listdir()) == ["g.yaml"]


def test_simulate_keeps_another_game_however_its_folder_is_spelt():
    Path("out").mkdir()
    Path("out/game-1-00001.yaml").write_bytes(GAME)
    assert fce("simulate", *FEW, "--out", "typo/../out/").exit_code == 2
    assert Path("out/game-1-00001.yaml").read_bytes() == GAME


def test_an_editors_older_copy_is_told_of_and_the_later_moves_are_kept(desk):
    desk.type(DRAFTED)
    older = desk.text
    desk.type("r c2", "f h5")
    whole = desk.text
    desk.path.write_text(older)
    assert "2 moves fewer" in desk.refuse("nonsense")
    assert Path(f"{desk.path}.bak").read_text() == whole
    desk.path.write_text(f"{older}  - {{note: only added}}\n")
    assert "kept as" not in desk.type("note more")


@pytest.mark.parametrize("mishap", [Path.unlink, lambda path: path.write_text("")])
def test_a_log_that_is_gone_is_written_back_on_leaving(desk, mishap):
    desk.type(DRAFTED)
    whole = desk.text
    mishap(desk.path)
    assert "written back" in desk.session.on_leaving()[0]
    assert desk.text == whole


def test_leaving_says_what_is_true_of_a_log_that_was_broken_or_cut(desk):
    desk.type(DRAFTED)
    whole = desk.text
    desk.path.write_text("moves: [{")
    assert "cannot be read" in desk.session.on_leaving()[0]
    assert (desk.text, Path(f"{desk.path}.bak").read_text()) == ("moves: [{", whole)
    desk.path.write_text("players: [Sol, Luna]")
    assert "has 0 moves." in desk.session.on_leaving()[0]


def test_a_decomposed_accent_is_saved_wherever_it_comes_from(desk):
    for request in (Play([Note("cafe\u0301")]), Closing("cafe\u0301"), Rename(0, "Zoe\u0308")):
        assert desk.session.do(request).outcome is Outcome.DONE
    assert (desk.text.count("café"), desk.log.game.players[0]) == (2, "Zoë")


def test_undo_across_a_round_leaves_no_heading_behind(desk):
    desk.type(DRAFTED, "r c2", "f h5", "mark r")
    before = desk.text
    for _ in range(2):
        desk.type("m/ss/dd/f")
        desk.resume()
        desk.type("undo")
    assert desk.text == before


def test_house_rules_never_go_unused_in_silence(monkeypatch):
    Path("club/inner").mkdir(parents=True)
    Path("club/fce.yaml").write_text("turns: 2")
    said = flat(fce("record", "club/g.yaml", "--players", "A", "B", typed="").stderr)
    assert f"{os.path.join('club', 'fce.yaml')}: warning: These rules are not used" in said
    monkeypatch.chdir("club/inner")
    assert "are not used" in flat(fce("rules").stderr)
    assert fce("rules", "standard").stderr == ""
    Path("fce.yaml").symlink_to("gone.yaml")
    assert "a link to a file that is not there" in flat(fce("rules").stderr)
    Path("gone.yaml").write_text("players: [Sol, Luna]\nturns: 2\n")
    assert "fce.yaml has players" in flat(fce("rules").stderr)
    Path("gone.yaml").write_text("extends: ../fce.yaml")
    assert "warning" not in fce("rules").stderr


def test_a_rule_file_with_only_comments_is_the_standard_rules():
    Path("fce.yaml").write_text("# turns: 2\n\n  # later\n")
    assert fce("rules").stdout == fce("rules", "standard").stdout
    shutil.copy(OTHER, "a.yaml")
    assert fce("validate", ".").exit_code == 0


def test_a_fork_says_who_takes_whose_side_and_keeps_the_seed():
    fce("play", "old.yaml", "--players", "Sol", "Luna", "--seed", 7, typed="")
    result = fce("play", "new.yaml", "--fork", "old.yaml", "--players", "Luna", "planner", typed="")
    assert "Luna takes Sol's side and planner takes Luna's side" in flat(result.stderr)
    fce("play", "other.yaml", "--fork", "old.yaml", "--seed", 8, typed="")
    assert [load_log(name).data["seed"] for name in ("new.yaml", "other.yaml")] == [7, 8]
