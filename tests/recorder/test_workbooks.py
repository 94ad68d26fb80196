"""What a workbook shows is what is read, or else a message names the cell."""

import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.recorder.test_forms import FAULTS, HEADER, ROWS, Typist
from tools.drivers.helpers import fce, flat

TWO_ROUNDS = [("Sol", "B6"), ("Luna", "F4"), ("Luna", "E3"), ("Sol", "G3")]
WITH_G4 = [*TWO_ROUNDS[:2], ("Luna", "G4"), *TWO_ROUNDS[2:]]


@pytest.fixture
def typist(tmp_path):
    return Typist(tmp_path)


def workbook(typist, change):
    book = Workbook()
    for row in (HEADER, *ROWS):
        book.active.append([cell or None for cell in row])
    change(book)
    book.save(typist.folder / "f.xlsx")
    return typist.folder / "f.xlsx"


def rewritten(file, old, new):
    with zipfile.ZipFile(file) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    assert any(old in data for data in parts.values())
    with zipfile.ZipFile(file, "w") as packed:
        for name, data in parts.items():
            packed.writestr(name, data.replace(old, new))
    return file


@pytest.mark.parametrize(
    ("name", "makes", "words"),
    [
        ("hidden-first.xlsx", TWO_ROUNDS, 'not "Last week"'),
        ("struck.xlsx", WITH_G4, "cell F2 is struck out"),
        ("hidden-row.xlsx", TWO_ROUNDS, "cell B4 is hidden"),
        ("merged-header.xlsx", WITH_G4, ""),
    ],
)
def test_a_workbook_that_hides_something(typist, name, makes, words):
    assert (typist.run(FAULTS / name), typist.makes) == (0, makes)
    assert (words in typist.said, bool(typist.said)) == (True, bool(words))


@pytest.mark.parametrize("first", [[], ["This document was exported from Numbers.", "Sheet 1"]])
def test_the_first_sheet_that_holds_a_game_is_read(typist, first):
    file = workbook(typist, lambda book: book.create_sheet("Export Summary", 0).append(first))
    assert (typist.run(file), typist.makes) == (0, TWO_ROUNDS)


def test_a_formula_is_its_stored_value_or_an_error(typist):
    assert (typist.run(FAULTS / "formula.xlsx"), typist.log.exists()) == (2, False)
    assert "formula in cell F2" in typist.said
    file = workbook(typist, lambda book: book.active.cell(2, 6, '="f "&"g4"'))
    rewritten(file, b'<c r="F2">', b'<c r="F2" t="str">')
    rewritten(file, b"</f><v", b"</f><v>f g4</v><x")
    assert (typist.run(file), typist.makes) == (0, WITH_G4)


def test_other_ways_to_hide_a_cell(typist):
    def change(book):
        struck = TextBlock(InlineFont(strike=True), "m b6")
        book.active["C2"] = CellRichText(struck, " ")
        book.active.column_dimensions["I"].hidden = True

    assert typist.run(workbook(typist, change)) == 0
    assert ("C2 is struck" in typist.said, "I1 and I3 is hidden" in typist.said) == (True, True)


def test_a_converted_remark_is_as_shown_and_named(typist):
    assert typist.run(FAULTS / "converted.xlsx") == 0
    assert {"50%", "41:37:00", "3:02"} <= set(typist.notes)
    assert typist.said.count("took cell J") == len(typist.notes)


def test_headings_that_span_columns_in_a_text_file(typist):
    header = ["Round", "Draft", "Active", "", "", "Other", "", "", "Mark"]
    assert typist.table([header, ["1", "m/df/sp/f", "m b6", "", "", "f f4", "f g4", "", ""]]) == 0
    assert typist.makes == WITH_G4[:3]


def test_a_large_file_is_read_or_refused_by_a_limit(typist):
    assert (typist.run(FAULTS / "styled.xlsx"), typist.said) == (0, "")
    typist.log.unlink()
    assert (typist.table([HEADER, *ROWS, *[[""] * 9] * 150_000]), typist.makes) == (0, TWO_ROUNDS)
    assert typist.table([HEADER, *[[""] * 3] * 150_000, *ROWS]) == 2
    assert "limit of 100,000 lines" in typist.said
    assert typist.table([HEADER, *ROWS, *[[""] * 9 + ["hm"]] * 12_000]) == 2
    assert "limit of 10,000 moves" in typist.said


def test_a_file_that_cannot_be_opened_says_what_to_do(typist, monkeypatch):
    assert (typist.run(FAULTS / "mac.csv"), '"CSV UTF-8"' in typist.said) == (2, True)
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
    file = rewritten(workbook(typist, id), usual, strict)
    assert (typist.run(file), "an ordinary workbook" in typist.said) == (2, True)

    def held(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("pathlib.Path.open", held)
    assert (typist.run(file), "open in Excel" in typist.said) == (2, True)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing-row.csv", ":14: error: The row of round 13 is missing"),
        ("blank-draw.csv", ":10: error: In round 9, the draft, which is blank"),
        ("bracket-note.csv", 'Likeliest fix: "d e8. Note: Luna unsure"'),
    ],
)
def test_one_cause_is_one_error(typist, name, cause):
    assert typist.run(FAULTS / name) == 1
    assert (cause in typist.said, "Found 1 error," in typist.said) == (True, True)


def test_no_fix_drops_a_tile(typist):
    assert typist.table([HEADER, ["1", "m/df/sp/f", "m b6", "f f4 f5"]]) == 1
    assert "Likeliest fix" not in typist.said


def test_a_result_on_uncounted_cubes_says_so_wherever_it_appears(typist, hasty_judge):
    assert typist.run(FAULTS / "unknown-draw.csv") == 0
    assert "Energy may be wrong" in flat(typist.result.stdout)
    for command, *options in (
        *(("score",), ("score", "--brief"), ("score", "--format=csv"), ("score", "--format=json")),
        *(("replay",), ("replay", "--to", 253), ("replay", "--format=csv"), ("review",)),
        *(("stats",), ("stats", "--format=csv"), ("stats", "--format=markdown")),
    ):
        assert "Energy may be wrong" in flat(fce(command, typist.log, *options).output), command
    for path in (typist.log, typist.folder):
        fce("report", path, "-o", page := typist.folder / "page.html")
        assert "Energy may be wrong" in flat(page.read_text("utf-8"))
