"""The web pages, in real Chromium."""

import json
import re
from xml.etree import ElementTree

import pytest

from tests.season import write_season
from tools.drivers.helpers import SAMPLES, fce, flat

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("hasty_judge")]

PHONE, WIDE = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
both_widths = pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
NAME = "</script><b>"


def renamed(sample, folder):
    text = (SAMPLES / sample).read_text().replace("Sol", f'"{NAME}"')
    (folder / sample).write_text(f'{text}notes: "{NAME}"\nmeta: {{"{NAME}": "{NAME}"}}\n')
    return folder / sample


def tile(page, cell):
    return page.get_attribute(f".open .board [data-cell={cell}] use", "href")[-1]


def cells(page, kind):
    return [cell.get_attribute("data-cell") for cell in page.query_selector_all(f".cell.{kind}")]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    return write_season(tmp_path_factory.mktemp("season"), (4, 3, 3), (NAME, "Luna", "Terra"))


def test_stepping_through_a_game(open_page, tmp_path):
    page = open_page("report", renamed("slips.yaml", tmp_path))
    assert page.inner_text("h1") == f"{NAME} v Luna"
    assert page.query_selector("b") is None
    assert tile(page, "E3") == "R"

    page.keyboard.press("Home")
    assert tile(page, "E3") == "."
    page.fill(".slider", "5")
    assert page.inner_text("[data-field='supply.0.1']") == "3"
    page.keyboard.press("ArrowRight")
    assert (tile(page, "E3"), page.inner_text("[data-field='ranks.0.1']")) == ("R", "1")
    assert page.inner_text(".caption").startswith(f"{NAME} makes River at E3, D4")
    then = page.locator(".then td[data-field$='.0']").all_inner_texts()
    assert sum(int(it) for it in then if it != "·") == int(
        page.inner_text("[data-field='totals.0']")
    )
    assert page.inner_text(".then tr:has(th:text-is('River')) td >> nth=0") == "3"
    page.click(".moves >> text=does not extend the range")
    assert cells(page, "faulty") == ["C4"]


@both_widths
def test_an_illegal_move_shows_what_is_wrong(open_page, size):
    page = open_page("report", SAMPLES / "slips.yaml", size=size)
    page.click("text=Illegal: move 8")
    page.wait_for_selector(".board >> text=After move 8 of 28")
    assert "Illegal: Luna's Plains Make lacks its extra tile" in page.inner_text(".caption")
    assert "B5" in cells(page, "legal")
    assert flat(page.inner_text(".rings")) == "this movewas legal"
    page.click("text=Allowed: move 18")
    page.wait_for_selector(".caption >> text=Allowed by the table")
    assert (cells(page, "faulty"), "allowed by the table" in page.inner_text(".rings")) == (
        [],
        True,
    )


@both_widths
def test_it_always_says_which_position_is_shown(open_page, size):
    page = open_page("report", SAMPLES / "whole-game.yaml", size=size)
    page.fill(".slider", "100")
    row = page.locator(".breakdown tr:has-text('Desert')").first
    row.click()
    assert (len(cells(page, "lit")), tile(page, "A2")) == (8, ".")
    assert "The final position" in page.inner_text(".scoring figure")
    box = row.bounding_box()
    on_top = "([x, y]) => document.elementFromPoint(x, y).closest('tr') === document.activeElement"
    assert page.evaluate(on_top, [box["x"] + 5, box["y"] + 5])

    page.reload()
    page.emulate_media(media="print")
    assert page.locator(".position").all_inner_texts() == ["After move 100 of 220, round 9"] * 2
    assert page.inner_text(".result").startswith("Final result:")
    assert tile(page, "A2") == "."


def test_names_and_notes_on_a_phone(open_page, tmp_path):
    text = (SAMPLES / "whole-game.yaml").read_text().replace("Sol", "שרה").replace("Luna", "W" * 60)
    text = text.replace("moves:", 'notes: "one\\ntwo"\nmoves:\n  - {note: "three\\nfour"}')
    (tmp_path / "g.yaml").write_text(text, "utf-8")
    page = open_page("report", tmp_path / "g.yaml", size=PHONE)
    assert fits(page)
    for table in (".holdings", ".breakdown"):
        total = page.locator(f"{table} tfoot td.r").last.bounding_box()
        assert total["x"] + total["width"] <= PHONE["width"]
    name_size = "text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"
    assert page.eval_on_selector(".board .cell > text", name_size) >= 9
    assert "\u2068שרה\u2069 wins, 39 to 35" in page.inner_text(".result")
    assert page.inner_text("header .noted") == "one\ntwo"
    assert page.inner_text("[data-move='1']") == "Note: three\nfour"


@both_widths
def test_without_scripts_nothing_looks_like_a_control(open_page, size):
    page = open_page("report", SAMPLES / "slips.yaml", size=size, scripts=False)
    assert page.locator("input:visible, button:visible").count() == 0
    assert "to step through the game" in page.inner_text(".board")
    assert page.inner_text(".board h2") == "The final position"
    listed = page.locator(".moves").bounding_box()
    assert page.locator("[data-move='28']").bounding_box()["y"] < listed["y"] + listed["height"]


def test_house_rules_and_a_review_are_on_the_page(open_page):
    page = open_page("report", SAMPLES / "sky-fire.yaml", "--review")
    assert "There is no Plains." in page.inner_text(".house")
    assert page.locator(".chart").count() == 2
    assert "The judge is a bot" in page.inner_text("article")
    for card in page.locator(".mistakes > div").all():
        shows = ("On offer" in card.inner_text(), card.locator(".map").count())
        assert shows[1] == (2 if " makes " in card.inner_text() else 0)
        assert shows[0] == (" picks " in card.inner_text())
    page.locator(".mistakes a").first.click()
    page.wait_for_selector(".board >> text=After move")


def test_a_paper_sheet_has_a_page_too(open_page):
    page = open_page("report", SAMPLES / "paper-sheet.yaml")
    assert "Sol wins, 52 to 48" in page.inner_text("header")


@pytest.mark.parametrize(("size", "scripts"), [(WIDE, True), (PHONE, True), (PHONE, False)])
def test_from_a_season_to_its_most_lopsided_game(open_page, season, size, scripts):
    scores = json.loads(fce("score", season, "--format", "json").stdout)
    low, high = max((sorted(game["totals"].values()) for game in scores), key=lambda s: s[1] - s[0])
    page = open_page("report", season, size=size, scripts=scripts)
    assert [title.split(",")[0] for title in page.locator(".version h2").all_inner_texts()] == [
        *("A v1", "B v2", "C autumn")
    ]
    assert page.locator(".games tbody tr").count() == 10
    assert NAME in page.inner_text(".games")
    page.click("text=The most lopsided")
    assert f"wins, {high} to {low}." in page.locator(".result:visible").inner_text()
    assert not page.is_visible(".games")
    if scripts:
        page.keyboard.press("Home")
        page.reload()
        assert (page.inner_text(".open .board h2"), fits(page)) == ("The start", True)
    page.locator("text=All games >> visible=true").click()
    page.wait_for_selector(".games")


def test_a_seasons_games_sort_and_its_charts_show_each_game(open_page, season):
    page = open_page("report", season)
    page.get_by_role("button", name="Margin").click()
    margins = list(map(int, page.locator("[data-name=Margin]").all_inner_texts()))
    assert margins == sorted(margins, reverse=True)
    assert page.locator(".figure:has(> span:text-is('Margin')) .one-game").count() == 10
    assert page.locator(".heat figure").count() == 18
    assert "Why nothing reached them" in page.inner_text("#maps")
    assert page.locator("blockquote .noted").nth(0).inner_text() == "The last rounds drag."


def test_a_comparison_on_a_phone(open_page):
    call = ("compare", "standard", "--set", "scoring.bonus_cell=9", "--games", 100, "--jobs", 1)
    page = open_page(*call, "--seed", 1, size=PHONE)
    assert fits(page)
    assert page.locator("td:text-is('*')").count()
    assert (
        page.locator(".figure:has(> span:text-is('Rounds')) .interval").first.bounding_box()[
            "width"
        ]
        > 10
    )


@both_widths
def test_a_sweep_has_a_chart(open_page, size):
    page = open_page(
        "sweep", "turns=1..3", "--games", 5, "--goal", "rounds=9", "--jobs", 1, size=size
    )
    tags = page.locator(".named-bars").first.locator(".tag").all_inner_texts()
    assert (len([tag for tag in tags if "again" not in tag]), fits(page)) == (3, True)
    for mark in ("best", "current", "again"):
        assert mark in " ".join(tags)


@pytest.mark.parametrize("rules", ["standard", "sky-fire"])
def test_the_rules_page_teaches_the_rules_in_force(open_page, rules):
    page = open_page("sheet", "--rules", rules)
    text = " ".join(page.locator(".rules").all_inner_texts())
    assert not re.search(r"assumed|(scoring|terrains)\.\w|_", text)
    assert ("6 or more ranks in Sky fire" in text, "What differs" in text) == (
        rules == "sky-fire",
    ) * 2
    river = page.locator(".terrain:has(b:text-is('River')) .cell:has(circle)")
    assert [cell.get_attribute("data-cell") for cell in river.all()] == [
        "A2",
        "C2",
        "A3",
        "A4",
        "C4",
    ]
    assert "touches River is worth 2" in text


@pytest.mark.parametrize(
    ("setting", "fewest", "most"), [("end.rounds=9", 9, 9), ("draft=[1,1]", 31, 90)]
)
def test_the_form_is_as_long_as_the_rules_need(open_page, setting, fewest, most):
    assert fewest <= open_page("sheet", "--set", setting).locator(".form tbody tr").count() <= most


TWELVE = [f"--set=terrains.t{letter}={{letter: {letter}, cubes: 1}}" for letter in "ABCEGH"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("rules", ["standard", "sky-fire"])
def test_the_sheet_prints_on_four_pages(open_page, paper, rules):
    page = open_page("sheet", "--rules", rules)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 4


def test_nothing_is_cut_off_the_largest_sheet(open_page):
    page = open_page("sheet", *TWELVE, "--set=map=" + "/".join(["." * 26] * 40))
    assert page.locator("#map .cell").count() == 26 * 40
    overflow = "pages => pages.map(page => page.scrollHeight - page.clientHeight)"
    assert set(page.eval_on_selector_all(".page", overflow)) == {0}


def test_a_position_as_svg(tmp_path):
    fce("replay", renamed("slips.yaml", tmp_path), "--to", 6, "-o", tmp_path / "p.svg")
    picture = ElementTree.parse(tmp_path / "p.svg").getroot()
    assert picture.find(".//*[@data-cell='D4']")[0].get("href") == "#tile-R"
    assert f"After move 6: {NAME} makes River" in picture[0].text


def test_a_link_to_a_move_works_twice_and_back_keeps_the_place(open_page):
    page = open_page("report", SAMPLES / "slips.yaml", size={"width": 360, "height": 400})
    link = page.locator("text=Illegal: move 8")
    places = []
    for _ in range(2):
        link.scroll_into_view_if_needed()
        places.append(page.evaluate("scrollY"))
        link.click()
        page.wait_for_function(f"() => scrollY < {places[-1]}")
    page.go_back()
    page.wait_for_function(f"() => scrollY == {places[0]}")
    assert page.inner_text(".board h2").startswith("The final position")


@pytest.mark.parametrize(("width", "height"), [(390, 664), (320, 600), (740, 360)])
def test_the_map_and_the_cubes_share_a_phones_screen(open_page, width, height):
    page = open_page("report", SAMPLES / "whole-game.yaml", size={"width": width, "height": height})
    boxes = [page.locator(part).bounding_box() for part in (".board .map", ".holdings tbody")]
    assert max(box["y"] + box["height"] for box in boxes) - boxes[0]["y"] <= height
    assert fits(page)
    assert "click" not in page.inner_text("body").lower()


def test_a_season_keeps_the_row_and_a_note_opens_its_move(open_page, season):
    page = open_page("report", season, size=PHONE)
    assert page.inner_text("#versions th") == "Version"
    assert "autumn" in page.inner_text("#figures .key")
    row = page.locator(".games tbody tr").last
    row.locator("a").click()
    page.click(".open >> text=All games")
    page.wait_for_selector(".season")
    assert 0 <= row.bounding_box()["y"] < PHONE["height"]
    page.locator("blockquote:has-text('Is it now?') a").first.click()
    page.wait_for_selector(".open .board h2:has-text('After move 2 ')")


def test_printing_a_season_shows_every_note(open_page, tmp_path):
    (tmp_path / "games").mkdir()
    page = open_page("report", write_season(tmp_path / "games", (14, 0, 0)))
    hidden = "notes => notes.scrollHeight - notes.clientHeight"
    assert page.eval_on_selector(".said", hidden) > 0
    page.emulate_media(media="print")
    assert page.eval_on_selector(".said", hidden) == 0
