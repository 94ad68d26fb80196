"""How soon the page answers a tap at move 200, in Chromium at a phone's size."""

import shutil
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from fce_cli.game.table.moves import Make
from fce_cli.logs.log import load_log
from fce_cli.logs.write import log_text
from tools.benchmark.timing import Row
from tools.drivers.helpers import SAMPLES
from tools.drivers.served import Served

# From the click to the frame after its answer has been drawn.
TAP = """(selector) => new Promise((done) => {
  const start = performance.now();
  const seen = new MutationObserver(() => {
    if (document.body.dataset.waiting !== "0") return;
    seen.disconnect();
    requestAnimationFrame(() => done(performance.now() - start));
  });
  seen.observe(document.body, { attributes: true });
  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""


def measure(folder):
    log = load_log(str(SAMPLES / "whole-game.yaml"))
    at, make = next(it for it in enumerate(log.game.moves) if it[0] >= 200 and type(it[1]) is Make)
    (folder / "web.yaml").write_text(log_text(log.data | {"moves": log.entries[:at]}))
    letter, server = (
        log.game.rules.terrains[make.terrain].letter,
        Served("record", folder / "web.yaml", "--web"),
    )
    cells = [f"#board [data-cell={name}]" for name in (*make.at, make.extra) if name]
    choosing, recording = [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.goto(server.address)
        page.wait_for_selector("#bar button")
        for _ in range(100):
            choosing.append(page.evaluate(TAP, f"[data-key='make:{make.player}:{letter}']"))
            recording += (page.evaluate(TAP, selector) for selector in cells)
            page.evaluate(TAP, "[data-key^=undo]")
    server.stop()
    for work, times in (("choosing a terrain", choosing), ("saving a tapped cell", recording)):
        slow = quantiles(times, n=20)[-1]
        measured = f"median {median(times):.0f} ms, 95% within {slow:.0f} ms"
        yield Row(f"web: {work}", measured, "within 100 ms", slow <= 100)
