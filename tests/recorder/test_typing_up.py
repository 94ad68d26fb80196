"""`fce record --from` and `--join`."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fce_cli.game.table.moves import Pass
from fce_cli.logs.log import load_log
from tests.recorder.test_mishaps import ROUNDS
from tests.recorder.test_shorthand import SCRAPS
from tools.drivers.helpers import SAMPLES, codes, fce, flat

WHOLE = load_log(str(SAMPLES / "whole-game.yaml")).game.moves
LINES = [line for lines in ROUNDS for line in lines]


@pytest.fixture
def run(tmp_path):
    def typed_up(lines, name="moves.txt", encoding="utf-8"):
        (tmp_path / name).write_text("\n".join(lines) + "\n", encoding)
        return fce("record", typed_up.log, "--players", "Sol", "Luna", "--from", tmp_path / name)

    typed_up.log = tmp_path / "g.yaml"
    return typed_up


def rows():
    """The sample game on the move form, with its passes left blank."""
    for number, lines in enumerate(ROUNDS, 1):
        lines = ["m/df/sp/f", *lines[4:]] if number == 1 else lines
        draft, *turns = [line for line in lines if not line.startswith("mark")]
        marks = [line[5:] for line in lines if line.startswith("mark")]
        turns = [turn.strip("-") for turn in (*turns, *[""] * 6)][:6]
        yield [str(number), draft, *turns, "".join(marks)]


def refused_lines(result):
    return list(map(int, re.findall(r":(\d+):\s+error", result.stderr)))


def test_a_whole_game_is_safe_to_run_again(run):
    assert run(["Round 1", *LINES[:30], "closing slow"]).exit_code == 0
    whole = [*LINES, "closing slow", "rating 4", "totals 39 35"]
    assert "Sol wins, 39 to 35." in flat(run(whole).stdout)
    saved = run.log.read_bytes()
    assert "none of them new" in flat(run(whole).stdout)
    assert run.log.read_bytes() == saved
    log = load_log(str(run.log))
    assert (log.game.moves, log.data["notes"], log.data["meta"]) == (WHOLE, "slow", {"rating": 4})
    assert saved.count(b"# Round") == len(ROUNDS)


@pytest.mark.parametrize("other", [["sss | fff"], LINES[:9]])
def test_a_log_that_holds_anything_else_is_left_alone(run, other):
    run(LINES[:20])
    saved = run.log.read_bytes()
    assert (run(other).exit_code, run.log.read_bytes()) == (2, saved)


def test_it_goes_on_from_a_pipe_that_stopped(run):
    stopped = fce(
        "record", run.log, "--players", "Sol", "Luna", typed="\n".join([*LINES[:12], "zz"])
    )
    assert (stopped.exit_code, "--from FILE" in flat(stopped.stderr)) == (1, True)
    assert run(LINES).exit_code == 0
    assert load_log(str(run.log)).game.moves == WHOLE


@pytest.mark.parametrize(
    ("name", "sign", "encoding", "numbered"),
    [
        ("form.csv", ",", "utf-8-sig", True),
        ("form.csv", ";", "cp1252", False),
        ("form.txt", "\t", "utf-16", True),
        ("form.txt", ";", "utf-8", True),
    ],
)
def test_the_form_as_a_spreadsheet_saves_it(run, name, sign, encoding, numbered):
    header = ["", "Draw and picks", *["Active", "Other"] * 3, "Mark"]
    table = [header, *rows(), ["27", *[""] * 8], ["", "totals 39 35", *[""] * 7]]
    result = run([sign.join(row[not numbered :]) for row in table], name, encoding)
    assert result.exit_code == 0, result.stderr
    log = load_log(str(run.log))
    assert (log.game.moves[1:], codes(log), "paper" in log.data) == (WHOLE[1:], [], True)


def test_blank_turns_after_a_pass_that_ends_the_round(tmp_path):
    (tmp_path / "f.txt").write_text("sss | fff;s g3;f h5;;f i5;;f g4;\nnote a; b; c\n")
    arguments = ("--players", "A", "B", "--set", "passing=round", "--from", tmp_path / "f.txt")
    assert fce("record", tmp_path / "g.yaml", *arguments).exit_code == 0
    log = load_log(str(tmp_path / "g.yaml"))
    assert [move for move in log.game.moves if isinstance(move, Pass)] == [Pass(0)]
    assert log.entries[-1] == {"note": "a; b; c"}


def test_every_error_is_listed_with_its_likeliest_fix(run):
    lines = list(LINES)
    makes = [at for at, line in enumerate(lines) if re.fullmatch("[rfds] [a-i][1-9]", line)]
    drafts = [at for at, line in enumerate(lines) if "/" in line]
    titles = {"r": "rivver", "f": "forrest", "d": "dessert", "s": "swmap"}
    lines[makes[1]] = titles[LINES[makes[1]][0]] + LINES[makes[1]][1:]
    lines[makes[5]] = "z" + LINES[makes[5]][1:]
    lines[makes[9]] = LINES[makes[9]][2:]
    lines[drafts[9]] = LINES[drafts[9]].replace("/", "/k", 1)
    lines[makes[-2]] = LINES[makes[-2]][:3] + "0"
    wrong = [at for at in range(len(lines)) if lines[at] != LINES[at]]
    result = run(lines)
    assert (result.exit_code, run.log.exists()) == (1, False)
    assert refused_lines(result) == [at + 1 for at in wrong]
    assert "The fixes above also clear 1 more error, on line 143." in flat(result.stderr)
    for at in wrong[1:]:
        assert f'Likeliest fix: "{LINES[at]}"' in flat(result.stderr)


def test_an_earlier_mistyped_cell_is_named_by_its_line(run):
    result = run(["rrs | rss", "r d4", "s e4", "rrs | rss", "r c2", "r e4"])
    assert refused_lines(result) == [6]
    assert 'on line 3, "Luna: 1s f4" for "s e4"' in flat(result.stderr)


@settings(max_examples=settings().max_examples // 3)
@given(seed=st.integers())
def test_any_file_saves_all_or_nothing(tmp_path_factory, seed):
    chance, folder = Random(seed), tmp_path_factory.mktemp("typed")
    lines = [";".join(row) for row in rows()][:3] if chance.random() < 0.5 else LINES[:25]
    for _ in range(chance.randint(0, 3)):
        at, scrap = chance.randrange(len(lines)), chance.choice([*SCRAPS, ";", "\t", '"', "\n"])
        cut = chance.randint(0, len(lines[at]))
        lines[at] = lines[at][:cut] + scrap + lines[at][cut + chance.randint(0, 2) :]
    (folder / "f.csv").write_text("\n".join(lines), "utf-8")
    call = ("record", folder / "g.yaml", "--players", "Sol", "Luna", "--from", folder / "f.csv")
    status = fce(*call).exit_code
    assert (status, (folder / "g.yaml").exists()) in ((0, True), (1, False))
    if not status:
        saved = (folder / "g.yaml").read_bytes()
        fce(*call)
        assert (folder / "g.yaml").read_bytes() == saved


def test_a_failed_write_leaves_the_log_as_it_was(run, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    run(LINES[:9])
    saved = run.log.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    assert (run(LINES).exit_code, run.log.read_bytes()) == (2, saved)


def test_joining_scores_a_paper_sheet(tmp_path):
    sheet = load_log(str(SAMPLES / "paper-sheet.yaml"))
    given = sheet.data["position"]
    rows = given["map"].splitlines()

    def tally(counts):
        return ", ".join(f"{count} {name}" for name, count in counts.items()) or "-"

    owners = {cell: name for name, cells in given["bonus"].items() for cell in cells}
    answers = [rows[1], rows[0], "back", rows[0], *rows[1:]]
    answers += [
        tally(given[key].get(name, {}))
        for key in ("dominion", "supply")
        for name in ("Sol", "Luna")
    ]
    answers += ["-", *(owners.get(cell, "nobody") for cell in ("A1", "I1", "E5", "A9", "I9"))]
    answers += ["marks", " ".join(given["energy"]), "ok", "rating 3"]
    file = tmp_path / "g.yaml"
    result = fce("record", file, "--players", "Sol", "Luna", "--join", typed="\n".join(answers))
    assert result.exit_code == 0, result.output
    assert "That is 8 cells, and the row has 9." in result.stdout
    joined, on_paper = (fce("score", each).stdout.split("odd")[1] for each in (file, sheet.file))
    assert joined.split("Total")[0] == on_paper.split("Total")[0]


def test_joining_late_and_correcting_it_afterwards(tmp_path):
    file = tmp_path / "g.yaml"
    rows = ["m..m....."] + ["-"] * 7 + ["r........"]
    answers = [
        *rows,
        "2r",
        "-",
        "13r",
        "rr",
        "m",
        "r",
        "luna",
        "sol",
        "no",
        "d1",
        "3r",
        "8",
        "luna",
        "ok",
    ]
    call = ("record", file, "--players", "Sol", "Luna", "--join")
    assert fce(*call, typed="\n".join(answers[:5])).exit_code == 2
    assert not file.exists()
    result = fce(*call, typed="\n".join([*answers, "fff | sss"]))
    assert "only 12 exist" in flat(result.stdout)
    assert fce(*call, "--append", typed="round\n9\nsol\nok").exit_code == 0
    position = load_log(str(file)).data["position"]
    assert position | {"map": ""} == {
        "map": "",
        "dominion": {"Sol": {"river": 2}},
        "energy": ["river"],
        "range": ["D1", "D1"],
        "supply": {"Sol": {"river": 2}, "Luna": {"mountain": 1}},
        "discard": {"river": 3},
        "bonus": {"Luna": ["A1"], "Sol": ["A9"]},
        "round": 9,
        "active": "Sol",
    }


def test_a_finished_sheet_with_empty_cells(tmp_path):
    answers = ["-", "rr......", *["-"] * 7, "river 2 m 1", "?", "-", "-", "-", "yes"]
    fce("record", tmp_path / "g.yaml", "--players", "A", "B", "--join", typed="\n".join(answers))
    assert "A wins, 2 to 0." in flat(fce("score", tmp_path / "g.yaml").stdout)
    again = fce("record", tmp_path / "g.yaml", "--join", "--append", typed="ok")
    assert "A wins, 2 to 0." in flat(again.stdout)


@pytest.mark.parametrize("last", [["quit"], ["ok", "quit"], ["3 1", "-", "-", "totals", "-", "ok"]])
def test_a_piped_sheet_may_leave_out_its_last_boxes(tmp_path, last):
    answers = ["-", "rr......", *["-"] * 7, "2r", "-", "-", "-", "-", "yes", *last]
    call = ("record", tmp_path / "g.yaml", "--players", "A", "B", "--join")
    assert fce(*call, typed="\n".join(answers)).exit_code == 0
    log = load_log(str(call[1]))
    assert (log.game.paper.scores, log.data["position"]["dominion"]) == ((), {"A": {"river": 2}})


def test_a_bonus_cell_given_to_the_wrong_player_explains_the_totals(tmp_path):
    typed = (SAMPLES / "whole-game.txt").read_text() + "\ntotals 37 37"  # 39 and 35 are right
    result = fce("record", tmp_path / "g.yaml", "--players", "Sol", "Luna", typed=typed)
    assert "bonus cell of Sol's given to Luna" in flat(result.stdout)


def test_a_title_above_the_form_and_remarks_beside_it(run):
    form = [
        "Friday night,,,",
        "Round,Draft,Active,Other",
        "1.0,m/df/sp/f,m b6,f f4,,,,,,Slow start",
    ]
    assert run(form, "form.csv").exit_code == 0
    assert load_log(str(run.log)).entries[-1] == {"note": "Slow start"}


def test_a_row_that_was_filled_in_later_is_another_game(run):
    run(["1,m/df/sp/f,m b6,f f4,,,,,"], "f.csv")
    saved = run.log.read_bytes()
    result = run(["1,m/df/sp/f,m b6,f f4,s e2,,,,"], "f.csv")
    assert (result.exit_code, run.log.read_bytes()) == (2, saved)


def test_a_row_of_play_is_never_a_header(run):
    run(["1,m/df/sp/f,m b6,f f4,,,,,,Turn order unclear,Other player slow"], "f.csv")
    assert len(load_log(str(run.log)).entries) == 13


def test_running_it_again_adds_an_allowance(run):
    lines = ["m/df/sp/f", "m b6", "f a1 !", "closing fun"]
    run(lines)
    run([*lines, "allow 7 house rule", "closing fu"])
    log = load_log(str(run.log))
    assert (log.entries[6]["allowed"], log.data["notes"]) == ("house rule", "fun\nfu")


def test_names_in_the_file(tmp_path):
    call = ("record", tmp_path / "g.yaml", "--from", tmp_path / "f.txt")
    (tmp_path / "f.txt").write_text("Round 1\nfdfspm\n")
    assert "Name the players" in fce(*call).stderr
    (tmp_path / "f.txt").write_text("Sol\nLuna\nm/df/sp/f\nrename sol Vera\nswap\n")
    assert [fce(*call).exit_code, fce(*call).exit_code] == [0, 0]
    assert load_log(str(tmp_path / "g.yaml")).game.players == ("Luna", "Vera")
