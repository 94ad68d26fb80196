"""The page in Chromium, with real touches. A script's error fails any of these."""

import shutil
from random import Random

import pytest

from fce_cli.game.table import moves
from fce_cli.logs.log import load_log
from tools.drivers.helpers import SAMPLES
from tools.drivers.served import Finger, Served

pytestmark = pytest.mark.slow

NAMES = ("--players", "Sol", "Luna")
SIZES = """(selector) => [...document.querySelectorAll(selector)]
  .map((it) => it.getBoundingClientRect()).filter((it) => it.width)
  .map((it) => [Math.min(it.width, it.height), it.right, it.bottom, it.left, it.top])"""


@pytest.fixture
def table(browser, tmp_path):
    servers, pages, errors, file = [], [], [], tmp_path / "g.yaml"

    def opened(*options, command="record", again=False, size=(375, 553), before=None, start=True):
        if not again:
            servers.append(Served(command, file, "--web", *options))
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True)
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Failed to load" in said.text or errors.append(said.text))
        page.add_init_script("delete AbortSignal.timeout; delete Array.prototype.at")  # Safari 15
        before and before(page)
        page.goto(servers[-1].address)
        pages.append(page)
        finger = Finger(page)
        finger.server, finger.errors = servers[-1], errors
        finger.moves = lambda: load_log(str(file)).game.moves
        return finger.does("start") if start and "start" in finger.shown() else finger

    opened.file = file
    yield opened
    for page in pages:
        page.close()
    assert ([server.stop()[0] for server in servers], errors) == ([0] * len(servers), [])


def test_cells_and_buttons_are_large_enough_and_names_stay_text(table):
    finger = table("--players", "<img src=x>", "Luna").draft("rmmfpp").make(0, "R", "C3")
    for selector, least in (("#view .cell use", 28), (".row button, #bar button", 40)):
        assert min(side for side, *_ in finger.page.evaluate(SIZES, selector)) >= least - 0.01
    assert ("<img src=x>" in finger.words, finger.page.query_selector("img")) == (True, None)


def test_news_goes_on_by_itself_and_a_tap_skips_ahead_and_does_nothing_else(table):
    finger = table("--players", "planner", "planner", "planner", "You", command="play", start=False)
    finger.skips_news, page = False, finger.page
    finger.tap("start")
    page.wait_for_selector("body[data-news='3']")
    assert "Bot 1" in page.inner_text("#says")
    before = finger.moves()
    finger.touch(finger.place(".terrains button:last-child"))
    assert int(page.get_attribute("body", "data-news")) < 3
    finger.touch(finger.place("[data-skip]"))
    assert page.get_attribute("body", "data-news") == "0"
    for _ in range(3):  # in a hurry, on what has taken its place
        finger.touch(finger.place_of("pick"), later=0.6).settle()
    assert finger.moves() == before


def test_the_question_of_the_mark_takes_the_first_tap_on_it(table):
    finger = table(*NAMES).draft("xrmmfpp").make(0, "R", "C3").make(1, "M", "B4").draft("d")
    finger.touch(finger.place_of("mark:0:R"), later=0.65).settle()
    assert moves.Mark(0, 1) in finger.moves()


def double_taps(finger, chance):
    """The numbers of moves after two touches on a cell, Pass, Cancel and Undo."""
    counts = []
    for before, name in (
        (lambda: finger.draft("rmmfpp").make(0, "R", "C3").make(1, "M"), "cell:B4"),
        (lambda: None, "pass"),
        (lambda: finger.open("Moves").does("move:6", "correct"), "cancel"),
        (lambda: None, "undo"),
    ):
        before()
        finger.double_tap(name, chance.uniform(0.1, 0.4))
        counts.append(len(finger.moves()))
    return counts if not finger.page.query_selector(".sheet") else []


def test_two_touches_have_one_effect(table):
    assert double_taps(table(*NAMES), Random(1)) == [7, 8, 8, 7]


def test_and_without_the_guard_they_have_two(table):
    unguarded = """export const guard = () =>
        ({changing() {}, asking() {}, hurried() {}, refused() {}, isCalm: () => true,
          hasJustCome: () => false, judge: () => 'new'})"""

    def put_back(page):
        page.route(
            "**/guard.js", lambda it: it.fulfill(body=unguarded, content_type="text/javascript")
        )

    finger = table(*NAMES, before=put_back).draft("rmmfpp").make(0, "R", "C3").make(1, "M", "B4")
    finger.double_tap("pass", 0.2)
    assert len(finger.moves()) == 9


def test_a_question_is_not_answered_by_touches_that_were_meant_for_the_map(table):
    finger = table(*NAMES).draft("rmmfp").tap("make:1:M")
    for _ in range(3):
        finger.touch(finger.place_of("drop"), later=0.6).settle()
    assert "drop" in finger.shown()
    assert [len(it.cubes) for it in finger.does("drop", "put-back", "cube:P").moves()][:1] == [6]


def test_the_second_half_of_a_double_tap_is_not_taken_when_the_first_was_too_late(table):
    stale = table(*NAMES).draft("rmmfpp").make(1, "P")
    other = table(again=True)
    stale.page.route("**/look", lambda route: route.abort())
    other.tap("cell:E7")
    place = stale.place_of("cell:C7")
    after_one = stale.touch(place).settle().moves()
    assert moves.Missed("Tapped, and not taken: Plains at C7") in after_one
    assert stale.touch(place, later=0.2).settle().moves() == after_one


def test_clumsy_touches_change_the_log_only_as_shown(table):
    chance, fingers = Random(2), [table(*NAMES), table(again=True)]
    fingers[0].draft("rmmfpp")
    changes = 0
    for turn in range(40):
        finger = fingers[turn // 10 % 2]
        lit = finger.page.eval_on_selector_all(
            ".cell.legal", "all => all.map(it => it.dataset.key)"
        )
        keys = [
            it
            for it in finger.shown()
            if not it.startswith(("cell", "word", "seat", "see", "earlier"))
        ]
        key, before = chance.choice(lit * 8 * (finger.within() == "main") + keys), finger.moves()
        shown, place = finger.page.inner_text("main") + finger.words, finger.place_of(key)
        finger.touch(place).settle()
        after = finger.moves()
        for move in after[len(before) :]:
            assert not isinstance(move, moves.Make) or all(it in shown + key for it in move.at)
        if after != before and not key.startswith("cube"):  # two of a kind are two quick taps
            changes += 1
            assert finger.touch(place, later=chance.uniform(0.1, 0.4)).settle().moves() == after
    assert changes >= 3


def test_taps_wait_in_view_and_arrive_once_in_order(table):
    finger = table(*NAMES)
    page = finger.page
    page.route("**/tap", lambda route: (route.fetch(), route.abort()))  # the answers are lost
    for letter in "RMMFPP":
        finger.touch(finger.place_of(f"cube:{letter}"))
    page.wait_for_selector("#unsent .lost")
    assert "Forest" in page.inner_text("#waiting")
    page.unroute_all(behavior="wait")
    assert [len(it.cubes) for it in finger.settle().moves()] == [6, 1, 2, 2, 1]
    finger.make(0, "R", "C3").server.stop()
    page.wait_for_selector("#unsent .lost")
    assert f"fce record {table.file} --web" in finger.words


@pytest.mark.parametrize("closed", [False, True])
def test_taps_that_wait_for_the_network_survive_a_reload_or_a_new_tab(table, closed):
    finger = table(*NAMES).draft("rmmfpp")
    page = finger.page
    page.on("dialog", lambda dialog: dialog.accept())
    page.route("**/tap", lambda route: route.abort())
    for key in ("make:0:R", "cell:C3", "make:1:M", "cell:B4", "pass"):
        finger.touch(finger.place_of(key))
    if closed:
        page.evaluate("sessionStorage.clear()")
    page.reload()
    page.wait_for_selector("#waiting:has-text('B4')")
    page.unroute_all(behavior="wait")
    made = [moves.Make(0, 1, 1, ("C3",)), moves.Make(1, 0, 1, ("B4",)), moves.Pass(0)]
    assert finger.settle().moves()[5:] == made


def test_taps_that_another_page_has_overtaken_are_missed(table):
    finger, other = table(*NAMES).draft("rmmfpp"), table(again=True)
    finger.page.context.set_offline(True)
    for key in ("make:0:R", "cell:C3"):
        finger.touch(finger.place_of(key))
    other.make(0, "F", "G4").page.close()
    finger.page.context.set_offline(False)
    *_, missed, made = finger.settle().moves()
    assert (made.at, missed.text.endswith("Sol's River, C3")) == (("G4",), True)
    assert "missed" in finger.shown()


def test_typed_words_stay_in_their_box(table):
    finger, other = table(*NAMES).open("An award"), table(again=True)
    finger.page.fill("[name=why]", "a fine")
    other.draft("rmmfpp")
    finger.page.wait_for_selector(".played :text('Draw')", state="attached")
    finger.page.keyboard.type(" river")
    finger.touch({"x": 100, "y": 10}).settle()
    finger.page.on("dialog", lambda dialog: dialog.accept())
    finger.page.reload()
    assert moves.Award(0, 2, "a fine river") in finger.settle().tap("save", points="2").moves()
    assert not finger.page.inner_text("#unsent")


def test_typing_goes_on_while_another_page_rates_the_game(table):
    shutil.copy(SAMPLES / "paper-sheet.yaml", table.file)
    finger, other = table().tap("add"), table(again=True)
    finger.page.fill("[name=comments]", "before")
    serial = finger.page.get_attribute("body", "data-serial")
    other.tap("rate:4")
    finger.page.wait_for_selector(f"body:not([data-serial='{serial}'])")
    finger.page.keyboard.type(" and after")
    assert finger.page.input_value("[name=comments]") == "before and after"


def test_it_works_with_cookies_blocked(table):
    blocked = "Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('no') }})"
    finger = table(*NAMES, before=lambda page: page.add_init_script(blocked))
    assert len(finger.draft("rmmfpp").moves()) == 5


def test_the_keyboard_and_back(table):
    finger = table(*NAMES).draft("rmmfpp").make(0, "R")
    finger.page.focus("#view [tabindex='0']")
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        finger.page.keyboard.press(key)
    assert "C3" in finger.settle().page.inner_text("p.saved")
    for leave in (lambda: finger.page.keyboard.press("Escape"), finger.page.go_back):
        finger.tap("more")
        leave()
        finger.page.wait_for_selector(".sheet", state="detached")
    finger.page.reload()
    assert finger.settle().moves()[-1].at == ("C3",)


def test_a_cell_is_painted_before_its_terrain_has_been_answered(table):
    finger = table(*NAMES, "--join")
    finger.page.route("**/tap", lambda route: route.abort())
    finger.touch(finger.place_of("brush:D")).touch(finger.place("#view [data-cell=A1]"))
    finger.page.unroute_all(behavior="wait")
    finger.settle()
    assert load_log(str(table.file)).data["position"]["map"].startswith("D")


def test_a_drag_paints_and_survives_a_reload(table):
    finger = table(*NAMES, "--join").tap("brush:D").drag("A1", "B1", "C1").tap("paint:I9")
    finger.page.reload()
    finger.settle().tap("done").page.select_option("[name=active]", "Luna")
    finger.tap("save", round="4")
    rows = load_log(str(table.file)).data["position"]["map"].splitlines()
    assert (rows[0][:7], rows[-1][-1]) == ("D D D .", "D")


def test_a_large_map_brings_what_matters_into_view(table):
    rows = [["."] * 18 for _ in range(20)]
    rows[0][:5], rows[18][16] = "MPFDS", "R"
    picture = "".join(f"  {' '.join(row)}\n" for row in rows)
    (rules := table.file.with_name("large.yaml")).write_text(
        f"extends: standard\ngrid: square\nmap: |\n{picture}"
    )
    finger = table(*NAMES, "--rules", rules).draft("rmmfpp").make(0, "R")
    ((_, wide, low, _, _),) = finger.page.evaluate(SIZES, "#view")
    lit = finger.page.evaluate(SIZES, "#view .legal use")
    assert len(lit) == 4
    assert all(side >= 31.9 and right <= wide and bottom <= low for side, right, bottom, *_ in lit)
    assert all(left >= wide for _, _, _, left, _ in finger.page.evaluate(SIZES, "#zoom button"))
    for _ in range(2):
        finger.page.click("#zoom button >> nth=1")
    assert max(it[2] for it in finger.page.evaluate(SIZES, "#view use")) <= low


def test_the_result_is_drawn_and_only_our_own_errors_are_shown(table):
    shutil.copy(SAMPLES / "paper-sheet.yaml", table.file)
    finger = table().tap("row:0")
    page = finger.page
    assert page.query_selector(".sheet .map .lit")
    finger.tap("add")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('put in') })")
    assert page.is_hidden("#fault")
    page.evaluate("document.querySelector('#unsent').remove()")
    page.fill("[name=comments]", "and now our script fails")
    page.click("#fault:has-text('#unsent')")
    assert page.is_hidden("#fault")
    page.close()
    finger.errors.clear()
