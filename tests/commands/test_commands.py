import json
import os
from pathlib import Path

import jsonschema
import pytest
import yaml

from fce_cli import api
from fce_cli.commands.main import COMMANDS
from tools.drivers.helpers import SAMPLES, fce, flat

WHOLE, SLIPS = SAMPLES / "whole-game.yaml", SAMPLES / "slips.yaml"
PLAYERS = ("--players", "Sol", "Luna")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scored(*arguments):
    return json.loads(fce("score", *arguments, "--format", "json").stdout)


def test_a_whole_game_piped_in_two_sittings():
    first, second = (SAMPLES / "whole-game.txt").read_text().split("# Round 9\n")
    assert fce("record", "g.yaml", *PLAYERS, typed=first).exit_code == 0
    assert fce("record", "g.yaml", typed=second).exit_code == 2
    result = fce("record", "g.yaml", "--append", typed=second)
    assert "Sol wins, 39 to 35" in result.stdout

    saved = yaml.safe_load(Path("g.yaml").read_text())
    jsonschema.validate(saved, json.loads(fce("schema", "game").stdout))
    assert fce("validate", "g.yaml").exit_code == 0
    assert scored("g.yaml")[0]["totals"] == {"Sol": 39, "Luna": 35}


def test_a_pipe_stops_at_the_first_line_that_it_refuses():
    result = fce("record", "g.yaml", *PLAYERS, typed="# hi\n\nsss | fff\ns a9\ns g3\n")
    assert result.exit_code == 1
    assert "line 4: s a9" in result.stderr
    assert api.load("g.yaml").move_count == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_pipe_may_give_the_names_in_any_usual_encoding(encoding):
    typed = "Zoë\r\nLuna\r\naward zoë 2\r\n".encode(encoding)
    assert fce("record", "g.yaml", typed=typed).exit_code == 0
    assert scored("g.yaml")[0]["totals"] == {"Zoë": 2, "Luna": 0}


def test_moves_are_never_taken_for_names():
    result = fce("record", "g.yaml", typed="mrxrpfr\nr\n")
    assert (result.exit_code, "--players" in result.stderr) == (2, True)
    assert list(Path().iterdir()) == []


def test_record_copies_its_rules_in_and_resumes_with_no_others():
    fce("rules", "--set", "turns=2", "-o", "quick.yaml")
    fce("record", "g.yaml", *PLAYERS, "--rules", "quick.yaml", "--set", "scoring.rank=1")
    saved = yaml.safe_load(Path("g.yaml").read_text())["rules"]
    assert saved == {
        "extends": "standard",
        "name": "quick with scoring.rank=1",
        "turns": 2,
        "scoring": {"rank": 1},
    }
    assert fce("record", "g.yaml", "--set", "turns=2", typed="note a").exit_code == 0
    for other in (("--rules", "standard"), ("--track", "map"), ("--players", "Luna", "Sol")):
        assert fce("record", "g.yaml", "--append", *other).exit_code == 2


def test_record_never_overwrites_what_it_cannot_read():
    Path("g.yaml").write_text("my shopping list")
    assert fce("record", "g.yaml", *PLAYERS, typed="note x").exit_code == 2
    assert Path("g.yaml").read_text() == "my shopping list"


def test_an_unreadable_file_stops_no_other():
    result = fce("validate", "missing.yaml", SAMPLES)
    assert result.exit_code == 2
    assert "missing.yaml: error: There is no such file." in result.stdout
    assert "Checked 8 files: 6 ok, 1 with 3 findings, 1 unreadable." in flat(result.stdout)
    assert [entry["winner"] for entry in scored("missing.yaml", WHOLE)] == [None, "Sol"]


def test_a_folder_that_cannot_be_opened_is_reported(monkeypatch):
    Path("games/closed").mkdir(parents=True)
    Path("games/game.schema.json").write_text("{}")
    scandir = os.scandir

    def guarded(path):  # no file mode stops the root user
        if path.endswith("closed"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr("os.scandir", guarded)
        result = fce("validate", "games", WHOLE)
    assert "games/closed: error" in result.stdout
    assert "1 ok, 1 unreadable" in result.stdout


def test_a_finding_says_where_what_why_and_what_was_legal():
    shown = fce("validate", SLIPS).stdout
    assert "slips.yaml:15: move 6, round 1: Sol's River at D4 forms a pool" in flat(shown)
    assert "assumed ruling.) Legal cells were C2, E2, C3, C4 and E4." in flat(shown)
    assert "  4    .   .  +c4 [.] +e4  .   .   ." in shown
    assert "The table agreed: Trying a Forest" in shown


def test_a_breakdown_adds_up_and_says_what_is_assumed():
    for entry in scored(SAMPLES):
        for name, total in entry["totals"].items():
            assert sum(row["points"][name] for row in entry["breakdown"]) == total
    shown = flat(fce("score", SLIPS).stdout)
    assert "Scored as played, with 3 findings" in shown
    assert "assumed ruling" in shown


def test_as_if_shows_both_totals_and_changes_no_file():
    before = WHOLE.read_bytes()
    (entry,) = scored(WHOLE, "--set", "scoring.bonus_cell=3")
    assert entry["totals"] == {"Sol": 43, "Luna": 36}
    assert entry["own_rules_totals"] == {"Sol": 39, "Luna": 35}
    assert WHOLE.read_bytes() == before


def test_set_keeps_a_logs_house_rules_and_rules_replaces_them():
    house = SAMPLES / "house-rules.yaml"
    assert scored(house, "--set", "scoring.rank=1")[0]["rules"] == "islands with scoring.rank=1"
    assert scored(house, "--rules", "standard")[0]["rules"] == "standard"


def test_replay_shows_a_position():
    shown = flat(fce("replay", SLIPS, "--to", 3).stdout)
    assert "On offer: 2 River and Mountain." in shown
    assert "Next: Sol picks 2 cubes." in shown
    assert "Pouch 11 9 11 11 12 12" in shown


def test_rules_keeps_the_designers_apart_from_ours_and_the_houses():
    rulings = json.loads(fce("rules", "--set", "turns=2", "--format", "json").stdout)["rulings"]
    sources = {ruling["key"]: ruling["source"] for ruling in rulings}
    assert [sources[key] for key in ("draft", "sacrifice", "turns")] == [
        "designer",
        "assumed",
        "house",
    ]
    for key in filter(None, sources):
        assert "is not a" not in fce("rules", "--set", f"{key}=").stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("scroe",), '"score"'),
        (("score", WHOLE, "--set", "map=..."), "another shape"),
        (("score", WHOLE, "--rules", "standrad"), '"standard"'),
        (("score", WHOLE, "--rules", WHOLE), "not a rule file"),
        (("replay", WHOLE, "--to", 999), "no move 999"),
        (("replay", "."), "folder"),
        (("validate", "."), "no log"),
        (("record", ".", *PLAYERS), "folder"),
        (("record", "no/such/g.yaml", *PLAYERS), "no folder"),
        (("record", "g.yaml", "--players", "Sol", "sol"), "different names"),
        (("report", WHOLE, "-o", "g.yaml"), ".html"),
        (("report", WHOLE, "-o", "no/such/g.html"), "cannot be written"),
        (("sheet", "-o", "s.pdf"), "print a page"),
        (("stats", WHOLE, "--where", "date=03/04/2026"), "could be"),
    ],
)
def test_a_wrong_call_says_why_with_status_2(arguments, words):
    result = fce(*arguments)
    assert result.exit_code == 2
    assert words in flat(result.output)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_an_example_in_its_help(command):
    assert f"  fce {command} " in fce(command, "--help").stdout.split("Example")[1]


def test_the_python_api():
    game = api.load(SLIPS, settings=["scoring.rank=10"])
    final = game.replay()
    assert [(found.move, found.code) for found in final.findings][:1] == [(6, "pool")]
    assert [found.code for found in final.allowed] == ["sacrifice"]
    assert (final.score.totals, final.score.winner) == ({"Sol": 13, "Luna": 2}, "Sol")
    assert game.replay(to=0).legal_cells("River") == ["C2", "D2", "C3", "E3", "C4", "D4"]
    assert "I5" in game.replay(to=0).legal_cells("forest", sacrifice=True)
    with pytest.raises(api.UnreadableError, match="no such file"):
        api.load("missing.yaml")
