"""Recording and playing by taps, in real Chromium against the real server."""

import pytest

from fce_cli.game.referee.replay import replay
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table import moves
from fce_cli.logs.log import load_log
from fce_cli.views.game.notation import letters
from tests.helpers import SAMPLES, codes
from tests.recorder.served import Served, Tapper

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 664}
NAMES = ("--players", "Sol", "Luna")


@pytest.fixture
def table(browser, tmp_path):
    """Starts a server and opens its page. A script's error fails the test."""
    servers, pages, errors, file = [], [], [], tmp_path / "g.yaml"

    def opened(*options, command="record", again=False):
        if not again:
            servers.append(Served(command, file, "--web", *options))
        page = browser.new_page(viewport=PHONE)
        page.set_default_timeout(10_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Failed to load" in said.text or errors.append(said.text))
        page.goto(servers[-1].address)
        pages.append(page)
        tapper = Tapper(page)
        tapper.server, tapper.file, tapper.log = servers[-1], file, lambda: load_log(str(file))
        return tapper

    yield opened
    for page in pages:
        page.close()
    assert ([server.stop()[0] for server in servers], errors) == ([0] * len(servers), [])


def tap_in(tapper, game):
    rules = game.rules
    for at, move in enumerate(game.moves):
        if isinstance(move, moves.Draw):
            picks = [it for it in game.moves[at + 1 : at + 5] if isinstance(it, moves.Pick)]
            cubes = [cube for pick in picks for cube in pick.cubes]
            tapper.draft(letters(cubes + [RESTORE] * move.cubes.count(RESTORE), rules))
        elif isinstance(move, moves.Make):
            cells = [*move.erased, *move.at, *filter(None, [move.extra])]
            tapper.begin(move.player, letters([move.terrain], rules), *cells)
            if tapper.page.query_selector(f"[data-key=price-{move.cubes}][aria-pressed=false]"):
                tapper.key(f"price-{move.cubes}")
                tapper.page.wait_for_selector(f"[data-key=price-{move.cubes}][aria-pressed=true]")
            tapper.confirm()
        elif isinstance(move, moves.Mark):
            tapper.key(f"cube-{rules.terrains[move.terrain].letter}")
            tapper.confirm()


def makes(game):
    return [move for move in game.moves if isinstance(move, moves.Make)]


def test_a_whole_game_by_taps_alone(table):
    tapper, game = table(*NAMES), load_log(str(SAMPLES / "whole-game.yaml")).game
    tap_in(tapper, game)
    page, tapped = tapper.page, tapper.log().game
    ours, theirs = replay(tapped).state, replay(game).state
    assert (makes(tapped), ours.supply, totals(ours)) == (makes(game), theirs.supply, (39, 35))
    assert (tapper.taps <= 400, codes(tapper.log())) == (True, []), tapper.taps

    page.wait_for_selector("#sheet .result:has-text('Sol wins, 39 to 35')")
    page.click("#sheet .line:has-text('Desert')")
    assert page.locator("#sheet .cell.lit").count() == 8
    tapper.changing(lambda: page.click(".stars >> text=4"))
    page.fill("[name=text]", "close")
    tapper.changing(lambda: page.click("text=Save comments"))
    page.fill("[name=first]", "39")
    page.fill("[name=second]", "36")
    page.click("text=Check totals")
    page.wait_for_selector("#sheet-says:has-text('The totals differ')")
    assert (tapper.log().data["meta"], tapper.log().data["notes"]) == ({"rating": 4}, "close")
    page.fill("[name=text]", "not saved by hand")
    page.click("text=Rematch")
    page.wait_for_selector("#prompt:has-text('with Luna Active')")
    assert tapper.log().data["notes"] == "close\nnot saved by hand"


def test_sky_fire(table):
    game = load_log(str(SAMPLES / "sky-fire.yaml")).game
    game = game._replace(moves=game.moves[:45])
    tapper = table("--players", *game.players, "--rules", "sky-fire")
    tap_in(tapper, game)
    assert makes(tapper.log().game) == makes(game)


def test_an_erased_tile_and_the_keyboard(table):
    tapper = table(*NAMES, "--set", "sacrifice=map")
    tapper.draft("fsmffs")
    page = tapper.page
    tapper.make(0, "f", "G4")
    page.press("[data-key=supply-1-S]", "Enter")
    page.wait_for_selector("[data-cell=G3][aria-label='G3, empty, legal']")
    page.focus("#board [data-cell=F3]")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    tapper.changing(lambda: page.press("[data-key=confirm]", "Enter"))
    tapper.begin(0, "f", "E5")
    assert "erase" in page.inner_text("#says")
    tapper.cell("G4")
    tapper.confirm()
    assert [(it.at, it.erased) for it in makes(tapper.log().game)[1:]] == [
        (("G3",), ()),
        (("E5",), ("G4",)),
    ]


def small_targets(page):
    return page.evaluate(
        """[...document.querySelectorAll("button, input, select, #board .cell > use")]
        .map((it) => [it.outerHTML, it.getBoundingClientRect()])
        .filter(([, box]) => box.width && Math.min(box.width, box.height) < 36)"""
    )


def test_all_is_in_view_on_a_phone_and_large_enough(table):
    tapper = table(*NAMES)
    tapper.draft("rpfrrmx")
    tapper.begin(0, "r", "C2")
    page = tapper.page
    assert small_targets(page) == []
    for part in ("#prompt", "#board svg", "#cubes", "#bar"):
        box = page.locator(part).bounding_box()
        assert (box["x"] + box["width"] <= 390, box["y"] + box["height"] <= 664) == (True, True)
    assert page.evaluate("board.scrollHeight <= board.clientHeight")
    assert page.evaluate("cubes.scrollWidth <= cubes.clientWidth")
    assert "to 0" not in page.inner_text("main")


def test_the_largest_map_and_twelve_terrains(table):
    more = [f"--set=terrains.t{letter}={{letter: {letter}, cubes: 9}}" for letter in "ABCEGH"]
    tapper = table(*NAMES, *more, "--set", "map=" + "/".join(["." * 26] * 40))
    tapper.draft("hhhhhh")
    tapper.make(0, "h", "Z40")
    assert (makes(tapper.log().game)[0].at, small_targets(tapper.page)) == (("Z40",), [])


def test_a_messy_table(table):
    tapper = table(*NAMES)
    page = tapper.page
    tapper.draft("rpfrrm")
    tapper.begin(0, "r", "B2")
    assert "out of reach" in page.inner_text("#says")
    tapper.key("anyway")
    tapper.changing(lambda: page.click("[data-key=repair]:has-text('River at C2')"))
    tapper.begin(1, "m", "A9")
    tapper.key("anyway")
    tapper.changing(lambda: tapper.key("force"))
    assert codes(tapper.log()) == [(7, "off-line")]

    def about(number, choice):
        tapper.key("moves")
        page.click(f"[data-move='{number}']")
        choice and page.click(f"#sheet >> text={choice}")

    about(7, None)
    page.fill("[name=reason]", "we liked it")
    tapper.changing(lambda: page.click("text=Allow it"))
    about(6, "Correct it")
    page.wait_for_selector("text=Tap the right move 6")
    assert "It was: Sol makes River at C2" in page.inner_text("#says")
    tapper.make(0, "r", "D2")
    about(3, "Correct its draft")
    page.wait_for_selector("text=Tap the right move 1")
    tapper.draft("rpfrrmx")
    about(6, "See the map then")
    page.wait_for_selector("text=After move 6")
    assert page.get_attribute("#board [data-cell=A9]", "aria-label").startswith("A9, empty")
    tapper.key("now")
    about(7, None)
    tapper.changing(lambda: page.click("text=Remove it"))
    tapper.changing(lambda: tapper.key("undo"))
    entries = tapper.log().entries
    assert ("restore" in entries[0]["draw"], entries[5]["at"]) == (True, ["D2"])
    assert entries[6]["allowed"] == "we liked it"
    tapper.changing(lambda: tapper.key("redo"))
    assert len(tapper.log().entries) == 6


def test_the_menu_and_names_that_stay_text(table):
    tapper, name = table(), "<b>Sol</b>"
    page = tapper.page
    page.fill("[name=first]", name)
    page.fill("[name=second]", "Luna")
    page.click("text=Start")
    page.wait_for_selector(f"#prompt:has-text('{name}')")
    tapper.submit("A starting tile", terrain="Forest", cell="A2")
    tapper.submit("A note", note="<i>slow</i>")
    tapper.submit("An award", player="Luna", award=-2, note="late")
    tapper.submit("A draw that nobody noted")
    tapper.submit("Count the cubes", **{"0:1": 3})
    tapper.submit("Ranks", **{"1:0": 2})
    tapper.submit("A tile", cell="A1", tile="Swamp")
    tapper.submit("A bonus cell", cell="A1", player="Luna")
    tapper.submit("A name", player="Luna", name="Mona")
    tapper.submit("Swap seats")
    assert page.query_selector("#cubes b b, main i, h1 b") is None
    for item, words in (("Rules", "Unspent cubes"), ("Hint", "no bot"), ("Score", "Award")):
        page.click("#menu")
        page.click(f"#sheet button:text-is('{item}')")
        page.wait_for_selector(f"#sheet >> text={words}")
        page.click("text=Close")
    tapper.submit("Concede", player="Mona")
    log = tapper.log()
    state = replay(log.game).state
    assert (log.game.players, log.data["start"]) == (("Mona", name), {"forest": "A2"})
    assert (state.supply[0][1], state.ranks(0), totals(state), state.conceder) == (
        3,
        (0, 2),
        (0, 1),
        0,
    )


def test_pages_follow_each_other_and_a_double_tap_records_once(table):
    one = table(*NAMES)
    other = table(again=True)
    one.draft("rpfrrm")
    other.page.wait_for_selector("#prompt:has-text('Sol, turn 1')")
    other.begin(0, "r", "D2")
    one.make(0, "r", "C2")
    other.page.wait_for_selector("#says:has-text('moved on')")
    one.make(1, "f", "G4")
    one.changing(
        lambda: one.page.evaluate(
            "for (const it of Array(2).fill(document.querySelector('[data-key=play]'))) it.click()"
        )
    )
    assert [type(move) for move in one.log().game.moves[5:]] == [moves.Make, moves.Make, moves.Pass]


def test_lost_answers_a_failed_save_and_a_server_that_is_gone(table):
    tapper = table(*NAMES)
    page = tapper.page
    tapper.draft("rpfrrm")
    tapper.begin(0, "r", "C2")
    page.route("**/do", lambda route: (route.fetch(), route.abort()))
    tapper.key("confirm")
    page.wait_for_selector("#trouble:has-text('Not connected')")
    tapper.changing(lambda: page.unroute("**/do"))
    assert (len(makes(tapper.log().game)), page.is_visible("#trouble")) == (1, False)

    tapper.begin(1, "f", "G4")
    text = tapper.file.read_text()
    tapper.file.write_text(text + "  - {")
    tapper.key("confirm")
    page.wait_for_selector("#sheet >> text=NOT SAVED")
    tapper.file.write_text(text)
    tapper.changing(lambda: page.click("#sheet button:text-is('Try again')"))
    tapper.server.stop()
    page.wait_for_selector("#trouble:has-text('fce record --web')")


def test_a_game_against_a_bot(table):
    tapper = table("--seed", 3, "--set", "end.rounds=3", command="play")
    page, told = tapper.page, ""
    page.wait_for_selector("#prompt:has-text('You pick')")
    while not page.query_selector("[data-key=result]"):
        prompt, told = page.inner_text("#prompt"), told + page.inner_text("#says")
        if page.query_selector("[data-key=done]"):
            tapper.changing(lambda: tapper.key("done"))
        elif "must Make" in prompt:
            page.click(".due .cube:not(.none, [data-key$=P])")
            page.click("#board .cell.legal")
            tapper.confirm()
        elif "mark" in prompt:
            page.click(".table .cube:enabled")
            tapper.confirm()
        else:

            def pick(wanted=2 if "2 cubes" in prompt else 1):
                for done in range(wanted):
                    done and page.wait_for_selector("[data-key=cancel]")
                    page.click(".table .cube:enabled")

            tapper.changing(pick)
    log = tapper.log()
    assert (replay(log.game).state.ending.key, codes(log)) == ("rounds", [])
    assert "planner makes" in told
