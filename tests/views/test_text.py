"""Users' text stays text, and output survives where it is sent."""

import csv
import io
import json
import os
import subprocess

import pytest
import wcwidth

from fce_cli.analysis.figures import MEAN, Figure
from fce_cli.game.table.board import Board
from fce_cli.views.formats.numbers import number
from fce_cli.views.game.maps import map_lines
from tools.drivers.helpers import FCE, SAMPLES, fce, fce_process, rules_with


def game_with(tmp_path, name, sample="slips.yaml"):
    text = json.dumps(name)
    log = (SAMPLES / sample).read_text().replace("Sol", text).replace("Best-looking swamp", text)
    (tmp_path / "g.yaml").write_text(f"{log}notes: {text}\nmeta: {{place: {text}}}\n")
    return tmp_path / "g.yaml"


STATS = ("stats", "--include-stopped", "--full", "--by", "place")
COMMANDS = [("validate", "--suggest"), ("score",), ("replay",), ("replay", "--to", 6)]
COMMANDS += [(*STATS, "--notes"), (*STATS, "--format", "csv"), ("score", "--format", "markdown")]


@pytest.mark.parametrize("command", COMMANDS, ids=str)
def test_no_escape_sequence_gets_through(tmp_path, command):
    shown = fce(*command, game_with(tmp_path, "\x1b]0;x\x07\x9b2J\u202eA")).output
    assert "\\x1b" in shown
    assert not set(shown) & set("\x1b\x07\x9b\u202e")


def test_nor_through_an_error_or_a_file_name(tmp_path):
    (tmp_path / "\x1b]0;x\x07.yaml").write_text('players: [A, B]\n"\\e]0;": \x1b]0;x\x07')
    assert "\x1b" not in fce("validate", tmp_path).output


@pytest.mark.parametrize("command", COMMANDS[:5], ids=str)
def test_long_wide_names_fit_80_columns(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    shown = fce(*command, game_with(tmp_path, "月の光" * 7).name).stdout
    assert max(map(wcwidth.width, shown.splitlines())) <= 80


def test_wide_names_keep_a_table_aligned(tmp_path):
    lines = fce("score", game_with(tmp_path, "月子🌲")).stdout.splitlines()
    table = [
        line for line in lines if line.startswith(("---", "River", "Total")) or "Tiles" in line
    ]
    assert len(table) == 4
    assert len(set(map(wcwidth.width, table))) == 1


def test_no_name_breaks_a_markdown_table(tmp_path):
    shown = fce("score", game_with(tmp_path, "a|b\n<i>*c*"), "--format", "markdown").stdout
    rows = [line.replace("\\|", "") for line in shown.splitlines() if line.startswith("|")]
    assert {row.count("|") for row in rows} == {8}
    assert "<i>" not in shown


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)"])
@pytest.mark.parametrize("command", [("score",), STATS], ids=str)
def test_no_name_becomes_a_formula(tmp_path, name, command):
    shown = fce(*command, game_with(tmp_path, name), "--format", "csv").stdout
    cells = {cell for row in csv.reader(io.StringIO(shown)) for cell in row}
    assert f"'{name}" in cells
    assert name not in cells


@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_a_console_that_is_not_utf8(tmp_path, encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    result = fce_process("score", game_with(tmp_path, "月子"), env=environment)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Total" in result.stdout


def test_a_closed_pipe_changes_no_exit_status():
    reading, writing = os.pipe()
    os.close(reading)
    for command, status in (("replay", 0), ("validate", 1)):
        arguments = [*FCE, command, SAMPLES / "slips.yaml"]
        result = subprocess.run(arguments, stdout=writing, stderr=subprocess.PIPE)
        assert (result.returncode, result.stderr) == (status, b"")
    os.close(writing)


def test_a_map_labels_odd_and_even_rows_and_is_the_same_in_colour():
    rules = rules_with("map=*.R/M./..S")
    board = Board(rules, rules.start)
    assert map_lines(board, colour=False) == [
        "odd  A   B   C",
        "  1  *   .   R",
        "  2    M   .",
        "  3  .   .   S",
        "even   A   B",
    ]
    coloured = map_lines(board, colour=True)
    assert "\x1b[" in coloured[1]
    assert [wcwidth.strip_sequences(line).rstrip() for line in coloured] == map_lines(board, False)


def test_the_widest_map_fits_80_columns():
    rules = rules_with("map=" + "/".join(["." * 26] * 40))
    assert max(map(len, map_lines(Board(rules, rules.start), colour=False))) <= 80


def test_a_mean_that_rounds_up_to_ten_has_one_decimal():
    figure = Figure("", "", "", MEAN)
    assert [number(figure, value) for value in (9.99, 9.998, 10.04)] == ["9.99", "10.0", "10.0"]
