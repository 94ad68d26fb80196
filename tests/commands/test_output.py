"""-o never costs the user a file."""

import json
import os
import resource
import shutil
from pathlib import Path

import pytest

from tools.drivers.helpers import SAMPLES, fce, fce_process, flat

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("hasty_judge")]

WHOLE = SAMPLES / "whole-game.yaml"
TWO = (SAMPLES / "paper-sheet.yaml", SAMPLES / "slips.yaml")
FEW = ("--games", 2, "--seed", 1, "--jobs", 1)
CALLS = {
    ("validate", *TWO): "txt json",
    ("score", WHOLE): "txt md csv json",
    ("replay", WHOLE): "txt svg csv json",
    ("replay", WHOLE, "--round", 2): "txt",
    ("review", SAMPLES / "slips.yaml", "--set", "end.rounds=3"): "txt md json",
    ("sweep", "turns=1,2", *FEW, "--set", "end.rounds=2"): "txt md csv json html",
    ("simulate", "--strategies", "--games", 1, "--seed", 1, "--set", "end.rounds=1"): "txt md json",
    ("report", *TWO): "html",
    ("replay", WHOLE, "--to", 9): "txt",
    ("rules",): "txt json",
    ("sheet",): "html",
    ("stats", *TWO): "txt md csv json",
    ("stats", *TWO, "--full", "--notes", "--set", "turns=4"): "txt md json",
    ("report", WHOLE): "html",
    ("simulate", *FEW): "txt md csv json",
    ("compare", "standard", *FEW, "--set", "end.rounds=2"): "txt md json html",
    ("schema",): "json",
}
STYLES = {"txt": "text", "md": "markdown", "csv": "csv", "json": "json"}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("call", [*CALLS, ("tidy", WHOLE)], ids=lambda call: call[0])
def test_no_log_or_rule_file_is_replaced_whatever_its_name(call):
    log = WHOLE.read_bytes()
    kept = {
        "friday": log,
        "g.yaml.bak": log + b"  - {torn",
        "night.log": log.decode().encode("utf-16"),
        "boast": log + b"notes: Sol wins, at last\n",
        "house": b"turns: 2\n",
    }
    for name, content in kept.items():
        Path(name).write_bytes(content)
        assert fce(*call, "-o", name).exit_code == 2
        assert Path(name).read_bytes() == content
    Path("l.html").symlink_to("friday")
    assert fce(*call, "-o", "l.html").exit_code == 2
    assert Path("friday").read_bytes() == log


def test_no_input_is_replaced_even_if_it_is_unreadable():
    Path("games").mkdir()
    Path("games/torn.json").write_text("{")
    result = fce("stats", "games", "-o", "games/torn.json")
    assert (result.exit_code, Path("games/torn.json").read_text()) == (2, "{")


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0])
def test_an_earlier_result_is_replaced_and_anything_else_is_copied(call):
    for ending in CALLS[call].split():
        file = Path(f"out.{ending}")
        file.touch()
        for _ in range(2):
            assert "Wrote" in fce(*call, "-o", file).stderr
        assert os.listdir() == [file.name], ending
        if ending in STYLES and call[0] not in ("schema", "replay"):
            assert file.read_text("utf-8-sig") == fce(*call, "--format", STYLES[ending]).stdout
        assert file.read_bytes().startswith(b"\xef\xbb\xbf") == (ending == "csv")
        file.write_text(mine := file.read_text("utf-8") + "\nMy own words\n", "utf-8")
        assert f"kept as out.{ending}.bak" in flat(fce(*call, "-o", file).stderr)
        assert Path(f"out.{ending}.bak").read_text("utf-8") == mine
        for name in os.listdir():
            os.unlink(name)


def test_a_copy_never_replaces_a_copy():
    for text in ("one", "two"):
        Path("s.html").write_text(text)
        fce("sheet", "-o", "s.html")
    assert [Path(name).read_text() for name in ("s.html.bak", "s.html.bak2")] == ["one", "two"]


def test_format_decides_before_the_ending():
    fce("score", WHOLE, "--format", "json", "-o", "s.txt")
    assert json.loads(Path("s.txt").read_text())[0]["winner"] == "Sol"
    assert fce("rules", "-o", "x.svg").exit_code == 2
    assert os.listdir() == ["s.txt"]


def test_a_result_in_a_folder_of_logs_is_no_log():
    shutil.copy(WHOLE, "g.yaml")
    assert [fce("stats", ".", "-o", "stats.json").exit_code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("command", ["validate", "score", "stats"])
def test_a_log_with_another_ending_is_named(command):
    for name in ("a.yaml", "b.yaml.txt", "friday"):
        shutil.copy(WHOLE, name)
    Path("shopping.txt").write_text("milk")
    warned = fce(command, ".").stderr
    assert ("b.yaml.txt" in warned, "friday" in warned, "shopping" in warned) == (True, True, False)


def test_a_full_disk_leaves_no_half_log():
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

    assert fce_process("simulate", *FEW, "--out", "out", preexec_fn=small_disk).returncode == 2
    assert os.listdir("out") == []
    assert fce("simulate", *FEW, "--out", "out").exit_code == 0


def test_a_house_rule_sheet_types_up_under_its_rules():
    Path("my rules.yaml").write_text("turns: 2")
    fce("sheet", "--rules", "my rules.yaml", "--set", "scoring.rank=1", "-o", "s.html")
    assert "--rules &#39;my rules.yaml&#39; --set scoring.rank=1" in Path("s.html").read_text()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("diary.md", "## Playtest diary\n\n| Date | Winner |\n|---|---|\n| 2 May | Sol |\n"),
        ("notes.txt", "Friday: Sol v Luna\nA slow one.\nNext: try two turns\n"),
    ],
)
def test_a_users_file_that_looks_like_a_result_is_copied(name, text):
    Path(name).write_text(text)
    fce("score", WHOLE, "-o", name)
    assert Path(f"{name}.bak").read_text() == text


def test_an_edit_inside_a_result_is_copied():
    fce("score", WHOLE, "-o", "s.md")
    Path("s.md").write_text(mine := Path("s.md").read_text().replace("Forest", "Forest (!)"))
    fce("score", WHOLE, "-o", "s.md")
    assert Path("s.md.bak").read_text() == mine


def test_with_no_cache_folder_a_result_is_copied(monkeypatch):
    Path("cache").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", os.path.abspath("cache"))
    assert [fce("score", WHOLE, "-o", "s.md").exit_code for _ in range(2)] == [0, 0]
    assert Path("s.md.bak").read_text() == Path("s.md").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_search_skips_every_json_result_and_names_rule_files(encoding):
    shutil.copy(WHOLE, "g.yaml")
    calls = [call for call in CALLS if "json" in CALLS[call]] + [("replay", WHOLE, "--to", 0)]
    for number, call in enumerate(calls):
        Path(f"{number}.json").write_text(
            fce(*call, *["--format=json"] * (call != ("schema",))).stdout, encoding
        )
    fce("rules", "-o", "in-full.yaml")
    Path("house.yml").write_text("# for two players\nturns: 2\n", encoding)
    result = fce("validate", ".")
    assert (result.exit_code, result.stdout) == (0, "Checked 1 file: 1 ok.\n")
    assert result.stderr == "Passed over 2 rule files: house.yml and in-full.yaml\n"
    assert fce("validate", "house.yml").exit_code == 2


def test_a_result_that_excel_holds_open_says_to_close_it(monkeypatch):
    def held(*_):
        raise PermissionError(13, "Permission denied")

    fce("score", WHOLE, "-o", "s.csv")
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("fce_cli.system.files._PATIENCE", 0)
    result = fce("score", WHOLE, "-o", "s.csv")
    assert (result.exit_code, "Excel or another program, close it" in flat(result.stderr)) == (
        2,
        True,
    )


@pytest.mark.parametrize("call", [("stats", "."), ("replay", ".", "-o", "m.json")])
def test_a_full_temporary_disk_is_named(call):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    for number in range(200 if call[0] == "stats" else 20):
        shutil.copy(WHOLE, f"{number}.yaml")
    result = fce_process(*call, preexec_fn=small_disk, text=True)
    assert (result.returncode, "temporary files" in flat(result.stderr)) == (2, True)
    assert "fault" not in result.stderr
