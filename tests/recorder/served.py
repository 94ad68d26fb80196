"""`fce record --web` and `fce play --web`, as real servers on the loopback address."""

import json
import os
import signal
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.helpers import FCE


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

    def scene(self):
        return json.loads(self.ask("scene")[1])

    def do(self, ask, **more):
        sent = {"id": os.urandom(4).hex(), "version": self.scene()["version"], "ask": ask}
        return json.loads(self.ask("do", sent | more)[1])

    def stop(self):
        """The status, and all that was printed after the address."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        self.process.wait(20)
        return self.process.returncode, self.process.stdout.read() + self.process.stderr.read()


class Tapper:
    """A page, and a count of the taps on it."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, selector):
        self.taps += 1
        self.page.click(selector)

    def key(self, key):
        self.tap(f"[data-key='{key}']")

    def cell(self, name):
        self.tap(f"#board [data-cell={name}]")

    def changing(self, act):
        """Do something that changes the game, and wait for the page to show it."""
        version = self.page.get_attribute("main", "data-version")
        act()
        self.page.wait_for_selector(f"main:not([data-version='{version}'])")

    def confirm(self):
        self.changing(lambda: self.key("confirm"))

    def draft(self, letters):
        for letter in letters.upper():
            self.key("restore" if letter == "X" else f"cube-{letter}")
        self.confirm()

    def begin(self, player, letter, *cells):
        self.key(f"supply-{player}-{letter.upper()}")
        for name in cells:
            self.cell(name)
        for name in cells[-1:]:
            self.page.wait_for_selector(f"#board [data-cell={name}]:is(.chosen, .faulty)")

    def make(self, player, letter, *cells):
        self.begin(player, letter, *cells)
        self.confirm()

    def submit(self, item, **fields):
        """Fill in one of the menu's forms."""
        self.tap("#menu")
        self.tap(f"#sheet button:text-is('{item}')")
        for name, value in fields.items():
            field = self.page.locator(f"#sheet [name='{name}']")
            is_choice = field.evaluate("field => field.tagName") == "SELECT"
            field.select_option(label=value) if is_choice else field.fill(str(value))
        self.changing(lambda: self.tap("#sheet form .main"))
