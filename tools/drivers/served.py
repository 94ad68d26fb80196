"""`fce record --web` and `fce play --web`, as real servers on the loopback address."""

import json
import os
import signal
import subprocess
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tools.drivers.hands import Taps
from tools.drivers.helpers import FCE


class Served:
    def __init__(self, *arguments, program=FCE):
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"BROWSER": "true"},
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        self.parts = urlsplit(self.address)

    def ask(self, path, body=None, headers=(), secret=None):
        """The status, the body and the headers."""
        link = HTTPConnection(self.parts.netloc, timeout=20)
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **dict(headers)}
        link.request("POST" if data else "GET", (secret or self.parts.path) + path, data, headers)
        reply = link.getresponse()
        return reply.status, reply.read().decode(), reply.headers

    def post(self, path, **body):
        return json.loads(self.ask(path, body)[1])

    def tap(self, page, key, **entered):
        """`page` is the last answer."""
        sent = {"page": page["page"], "seen": page["serial"], "file": page["file"]}
        tap = {"id": os.urandom(4).hex(), "key": key, "enters": "", "entered": entered}
        return self.post("tap", behind=[], **tap, **sent)

    def stop(self):
        """The status, and all that was printed after the address."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        self.process.wait(20)
        return self.process.returncode, self.process.stdout.read() + self.process.stderr.read()


class Finger(Taps):
    """Real touches on a page in Chromium."""

    def __init__(self, page):
        self.page, self.chromium = page, page.context.new_cdp_session(page)
        self.settle()

    skips_news = True

    def settle(self):
        self.page.wait_for_selector("body[data-waiting='0']")
        if self.skips_news and self.page.query_selector("[data-skip]"):
            self.page.keyboard.press("Escape")
        return self

    def within(self):
        return ".sheet" if self.page.query_selector(".sheet") else "main"

    def shown(self):
        shown = f"{self.within()} [data-key]:not([disabled])"
        return self.page.eval_on_selector_all(shown, "all => all.map(it => it.dataset.key)")

    def place(self, selector):
        target = self.page.locator(selector).first
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def place_of(self, name):
        """On a small phone, another player's row is behind a tab."""
        if name.startswith(("make:", "ranks:", "cubes:")):
            tab = f"[data-seat='{name.split(':')[1]}'][aria-pressed=false]"
            if self.page.is_visible(tab):
                self.touch(self.place(tab))
        return self.place(f"{self.within()} [data-key='{self.key(name)}']")

    def touch(self, *places, later=0.0):
        """Its clock is set, so that a slow machine does not turn a double tap into two."""
        self.clock = (self.clock + later) if later else max(time.time(), self.clock) + 1
        steps = [("touchStart", places[:1]), *(("touchMove", [it]) for it in places[1:])]
        for kind, points in (*steps, ("touchEnd", [])):
            event = {"type": kind, "touchPoints": list(points), "timestamp": self.clock}
            self.chromium.send("Input.dispatchTouchEvent", event)
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.taps += 1
        return self

    clock = 0.0

    def tap(self, name, **entered):
        for field, text in entered.items():
            self.page.fill(f"[name={field}]", text)
        return self.touch(self.place_of(name)).settle()

    def double_tap(self, name, apart):
        place = self.place_of(name)
        return self.touch(place).settle().touch(place, later=apart).settle()

    def drag(self, *cells):
        return self.touch(*(self.place(f"#view [data-cell={it}]") for it in cells)).settle()

    @property
    def words(self):
        return self.page.inner_text("body")
