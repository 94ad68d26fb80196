"""The pack for a blind playtest, in real Chromium."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from fce_cli.rulesets.assignments import with_settings
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.views.rules.examples import examples
from tools.drivers.helpers import ROOT, fce, flat, rules_with

pytestmark = pytest.mark.slow

V1 = str(ROOT / "tests" / "faults" / "rules" / "v1.yaml")
EXCHANGE = "exchanges.Trade={pay: 2, cubes: 1}"
CALLS = {
    "standard": ("standard",),
    "v1": (V1,),
    "sky-fire": ("sky-fire",),
    "four": (V1, "seats=4", "scoring.tie=first", EXCHANGE),
}


def options(name):
    source, *settings = CALLS[name]
    return ("--rules", source, *(f"--set={each}" for each in settings))


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
@pytest.mark.parametrize("name", CALLS)
def test_no_page_is_a_scrap_and_nothing_is_cut_off(open_page, name):
    for kind, last in ((("--pack",), "After the game"), ((), "The terrains")):
        page = open_page("sheet", *kind, *options(name))
        overflow = "pages => pages.map(page => page.scrollHeight - page.clientHeight)"
        assert set(page.eval_on_selector_all(".page", overflow)) == {0}
        for paper in ("A4", "Letter"):
            read = subprocess.run(
                ["pdftotext", "-", "-"], input=page.pdf(format=paper), capture_output=True
            )
            pages = read.stdout.decode().split("\f")[:-1]
            assert last in pages[-1]
            for number, each in enumerate(map(flat, pages), 1):
                assert re.search(rf"Four Corners of the Earth. Version: .* Page {number} of", each)
            assert min(len(each.split()) for each in pages) > 60


def test_the_pack_tells_these_rules_alone_in_a_rulebooks_order(open_page, tmp_path):
    (tmp_path / "hi.txt").write_text("Dear <b>Zoë</b>,\r\n\r\nthank\r\nyou.", "utf-16")
    page = open_page("sheet", "--pack", "--intro", tmp_path / "hi.txt", "--rules", V1)
    assert page.locator(".introduction").all_inner_texts() == ["Dear <b>Zoë</b>,", "thank\nyou."]
    text = page.inner_text("body")
    order = ["aim", "Components", "Set-up", "A round", "example of a round", "The terrains"]
    order += [
        "The end",
        "example of scoring",
        "The map\n",
        "Score sheet",
        "Moves",
        "After the game",
    ]
    assert sorted(order, key=text.index) == order
    assert not re.search(r"standard|differs|Before:|scores? 0|journal|assumed|fce |\.yaml", text)


def test_an_introduction_needs_a_pack_and_is_never_written_over(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hi.html").write_text("Hello")
    for call in (("--intro", "hi.html"), ("--pack", "--intro", "none.txt")):
        assert fce("sheet", *call, "-o", "p.html").exit_code == 2
    assert fce("sheet", "--pack", "--intro", "hi.html", "-o", "hi.html").exit_code == 2
    assert (Path("hi.html").read_text(), Path("p.html").exists()) == ("Hello", False)


@pytest.mark.parametrize("name", ["standard", "v1"])
def test_the_scored_example_typed_into_join_gives_its_totals(open_page, name, tmp_path):
    page = open_page("sheet", "--pack", *options(name))
    source, *settings = CALLS[name]
    grid = with_settings(load_rules(source), settings).grid
    uses = page.eval_on_selector_all("#scored .cell use", "all => all.map(it => it.href.baseVal)")
    letters = iter(use[-1] for use in uses)
    rows = ["".join(next(letters) for _ in row) for row in grid.rows]
    text = flat(page.inner_text("#scored"))
    held = re.findall(r"'s cubes: (.*?)\. Ranks: (.*?)\.", text)
    tallies = [each[at].replace(" in ", " ").replace(" and", "") for at in (1, 0) for each in held]
    marks = re.search(r"Marked for Energy: (.*?)\.", text)[1].replace(" and", "")
    firsts = {
        cell: owner
        for owner, cells in re.findall(r"(Sol|Luna): ((?:[A-I]\d,? ?)+)", text)
        for cell in re.findall(r"[A-I]\d", cells)
    }
    answers = [*rows, *tallies, marks, *(firsts[it] for it in ("A1", "I1", "E5", "A9", "I9")), "ok"]
    log = tmp_path / "g.yaml"
    call = ("record", log, "--join", "--players", "Sol", "Luna", *options(name))
    assert fce(*call, typed="\n".join(answers)).exit_code == 0
    (scored,) = json.loads(fce("score", log, "--format", "json").stdout)
    printed = page.locator("#scored tfoot td").all_inner_texts()
    assert list(scored["totals"].values()) == list(map(int, printed))


def test_a_versions_name_stays_text_in_the_footer(open_page, tmp_path):
    name = '"; } </style><script>x</script>\\'
    (tmp_path / "r.yaml").write_text(f"name: {json.dumps(name)}\nturns: 2")
    page = open_page("sheet", "--pack", "--rules", tmp_path / "r.yaml")
    assert page.locator("script").count() == 0
    assert page.locator(".top p").first.inner_text() == f"Version: {name}"


def test_the_worked_round_scores_what_is_scored_after_a_restore():
    rules = rules_with("scoring.lines.Hoard={count: cubes, points: 7, when: restore}")
    worked = examples(rules)["round"]
    held = [sum(map(int, re.findall(r"\d+", it.split("Ranks")[0]))) for it in worked["after"][1]]
    assert worked["restore"] and any(held)
    assert [int(re.search(r"\d+", it)[0]) for it in worked["scored"]] == [7 * n for n in held if n]


def test_a_game_that_cannot_start_has_no_pack(tmp_path):
    result = fce("sheet", "--pack", "--set", "map=MRPFDS", "-o", tmp_path / "p.html")
    assert result.exit_code == 2 and not (tmp_path / "p.html").exists()
