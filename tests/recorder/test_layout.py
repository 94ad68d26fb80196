"""Every kind of screen in Chromium: nothing is clipped, covered, or off the side."""

import os
from pathlib import Path

import pytest

from tools.drivers.helpers import bot_game, rules_with
from tools.drivers.served import Finger, Served

pytestmark = pytest.mark.slow

SIZES = ((375, 553), (390, 720), (1366, 700))
NAMES = ("Alexandra Montgomery-Smith", "Alexandra Jones", "Wolfgang Amadeus", "Maximiliana")
RAID = "exchanges.Raid={pay: 1, ranks: 1, from: rival}"
FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")
DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Walk(Finger):
    """FCE_PICTURES names a folder in which to keep a picture of each screen."""

    def check(self, name):
        for width, height in (*SIZES[1:], SIZES[0]):
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.evaluate(DRAWN)
            self.faults += (f"{name} at {width}: {it}" for it in self.page.evaluate(FAULTS))
            for scheme in ("dark", "light") if (folder := os.environ.get("FCE_PICTURES")) else ():
                self.page.emulate_media(color_scheme=scheme)
                self.page.screenshot(path=f"{folder}/{self.seats}-{width}-{scheme}-{name}.png")
        return self


@pytest.fixture(params=[2, 4])
def walk(browser, request, tmp_path):
    servers, seats, page = (
        [],
        request.param,
        browser.new_page(has_touch=True, viewport={"width": 375, "height": 553}),
    )

    def opened(command, *options):
        servers.append(Served(command, tmp_path / "g.yaml", "--web", *options))
        page.goto(servers[-1].address)
        finger = Walk(page)
        finger.faults, finger.seats = faults, seats
        return finger

    faults, opened.seats, opened.file = [], seats, tmp_path / "g.yaml"
    page.on("pageerror", faults.append)
    yield opened
    page.close()
    for server in servers:
        server.stop()
    assert not faults, "\n".join(map(str, faults))


def test_recording(walk):
    finger = walk("record", "--set", RAID, "--players", *NAMES[: walk.seats]).check("welcome")
    cubes = "rmmfppddssrr"[: 3 * walk.seats]
    finger.tap("start").draft("x" + cubes[:-1]).check("draft").tap("place:1").check("changing")
    finger.tap("place:1").draft(cubes[-1])
    old = walk.file.read_text()
    finger.make(0, "R").check("making").tap("cell:C3").make(1, "M", "I9").check("illegal")
    finger.make(0, "P").check("question").does("later", "earlier").check("looking")
    finger.does("now", "more").check("more").tap("open:Moves").check("moves").tap("close")
    finger.tap("more").tap("open:Score").check("score").tap("close")
    walk.file.write_text(old)
    finger.page.wait_for_selector(".warning")
    finger.check("warning").tap("seen").draft("r").check("mark").tap("close").tap("undo")
    finger.open("Ranks").check("painting")


def test_playing(walk):
    players = (*["planner"] * (walk.seats - 1), NAMES[0])
    finger = walk("play", "--seed", 3, "--set", RAID, "--players", *players)
    finger.skips_news = False
    finger.page.evaluate(
        "Object.defineProperty(document, 'hidden', {value: true})"
    )  # so news waits
    finger.tap("start")
    assert finger.page.query_selector("[data-skip]")
    finger.check("news")
    finger.skips_news = True
    finger.settle().check("picking").tap("hint").check("hint").tap("close")
    while any(key.startswith("pick") for key in finger.shown()):
        finger.tap("pick")
    finger.check("turn").tap("hint").check("hint-map")


def test_the_end(walk):
    rules = rules_with(
        f"seats={walk.seats}", "end.rounds=3", RAID, "makes=[{cubes: 1, tiles: 1, dominion: 1}]"
    )
    text = bot_game(1, rules, ("random",) * walk.seats)
    for seat, name in enumerate(NAMES):
        text = text.replace(f"random {seat + 1}", name)
    walk.file.write_text(text)
    finger = walk("record").check("result")
    body = finger.page.locator(".body")
    assert body.evaluate("it => it.scrollHeight <= it.clientHeight + 1")
    finger.tap("feedback").check("who").tap("feedback:0").check("feedback").does("close", "close")
    finger.tap("row:0").check("tiles").tap("add").check("comments").does("close", "review")
    finger.page.wait_for_selector(".chart", timeout=100_000)
    finger.check("review").tap("mistake").check("as-played").tap("better").check("better")
