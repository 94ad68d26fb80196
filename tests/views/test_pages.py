"""The web pages, in real Chromium."""

import os
import re
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers import SAMPLES, fce

NAME = "</script><b>"


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_page(browser, tmp_path):
    """Writes a page with fce and opens it. Any error or request of the page fails the test."""
    page, complaints = browser.new_page(), []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", complaints.append)
    page.on("request", lambda asked: asked.is_navigation_request() or complaints.append(asked.url))

    def opened(*arguments):
        assert fce(*arguments, "-o", tmp_path / "page.html").exit_code == 0
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield opened
    page.close()
    assert complaints == []


def renamed(sample, folder):
    text = (SAMPLES / sample).read_text().replace("Sol", f'"{NAME}"')
    (folder / sample).write_text(f'{text}notes: "{NAME}"\nmeta: {{"{NAME}": "{NAME}"}}\n')
    return folder / sample


def tile(page, cell):
    return page.get_attribute(f"[data-cell={cell}] use", "href")[-1]


def cells(page, kind):
    return [cell.get_attribute("data-cell") for cell in page.query_selector_all(f".cell.{kind}")]


def test_stepping_through_a_game(open_page, tmp_path):
    page = open_page("report", renamed("slips.yaml", tmp_path))
    assert page.inner_text("h1") == f"{NAME} v Luna"
    assert page.query_selector("b") is None
    assert tile(page, "E3") == "R"

    page.keyboard.press("Home")
    assert tile(page, "E3") == "."
    page.fill("#slider", "5")
    assert page.inner_text("[data-field='supply.0.1']") == "3"
    page.keyboard.press("ArrowRight")
    assert (tile(page, "E3"), page.inner_text("[data-field='ranks.0.1']")) == ("R", "1")
    assert page.inner_text("#caption").startswith(f"{NAME} makes River at E3, D4")

    flags = page.locator(".flags button").all_inner_texts()
    assert flags[1:3] == ["Finding at move 8", "Allowed at move 18"]
    page.click("#moves >> text=does not extend the range")
    assert cells(page, "faulty") == ["C4"]
    page.hover("#breakdown >> text=River")
    assert cells(page, "lit") == ["D3", "E3", "D4"]
    page.hover("h1")
    assert cells(page, "lit") == []
    page.focus("#breakdown tr:has-text('Desert')")
    assert cells(page, "lit") == ["F7", "G7"]


def test_a_paper_sheet_has_a_page_too(open_page):
    page = open_page("report", SAMPLES / "paper-sheet.yaml")
    assert "Sol wins, 52 to 48" in page.inner_text("header")


def test_many_logs_are_charted_side_by_side(open_page, tmp_path):
    logs = [renamed(sample, tmp_path) for sample in ("whole-game.yaml", "house-rules.yaml")]
    page = open_page("report", *logs, "--by", NAME)
    assert NAME in page.inner_text(".group table")
    assert page.query_selector(".group b") is None
    assert page.locator(".figure:has-text('First player wins') .interval").count() == 2


@pytest.mark.parametrize(
    "arguments",
    [
        ("report", SAMPLES / "whole-game.yaml"),
        ("report", SAMPLES),
        ("compare", "standard", "--set", "turns=2", "--games", 10, "--jobs", 1),
    ],
    ids=["game", "stats", "compare"],
)
def test_a_page_fits_a_phone(open_page, arguments):
    page = open_page(*arguments)
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    cut_off = "tables => tables.filter(table => table.scrollWidth > table.clientWidth).length"
    assert page.eval_on_selector_all(".group .scrolls", cut_off) == 0


TWELVE = [f"--set=terrains.t{letter}={{letter: {letter}, cubes: 1}}" for letter in "ABCEGH"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("rules", [[], [*TWELVE, "--set=map=" + "/".join(["." * 26] * 40)]])
def test_the_sheet_prints_on_two_pages(open_page, paper, rules):
    page = open_page("sheet", *rules)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2
    assert page.locator(".cell").count() == (26 * 40 if rules else 77)
    overflow = "pages => pages.map(page => page.scrollHeight - page.clientHeight)"
    assert page.eval_on_selector_all(".page", overflow) == [0, 0]


def test_a_position_as_svg(tmp_path):
    fce("replay", renamed("slips.yaml", tmp_path), "--to", 6, "-o", tmp_path / "p.svg")
    picture = ElementTree.parse(tmp_path / "p.svg").getroot()
    assert picture.find(".//*[@data-cell='D4']")[0].get("href") == "#tile-R"
    assert f"After move 6: {NAME} makes River" in picture[0].text
