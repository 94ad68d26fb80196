"""`fce record` in a real pseudo-terminal."""

import contextlib
import os
import time

import pexpect
import pyte

from tools.drivers.helpers import FCE


class Terminal:
    def __init__(self, file, *options, size=(24, 80), command="record", **environment):
        self.screen = pyte.Screen(size[1], size[0])
        self.drawn_at = 0  # when the program last wrote to it
        self._stream = pyte.Stream(self.screen)
        environment = {"TERM": "xterm-256color", "NO_COLOR": "", **environment}
        self.process = pexpect.spawn(
            FCE[0],
            [*FCE[1:], command, str(file), *options],
            dimensions=size,
            env=os.environ | environment | {"PROMPT_TOOLKIT_NO_CPR": "1"},
            encoding="utf-8",
        )
        self.process.delaybeforesend = None

    def shows(self, *texts):
        """Wait for the screen to hold these, and return it."""
        deadline = time.monotonic() + 30
        while True:
            output = ""
            with contextlib.suppress(pexpect.TIMEOUT, pexpect.EOF):
                while True:
                    output += self.process.read_nonblocking(65536, timeout=0.03)
                    self.drawn_at = time.perf_counter()
            self._stream.feed(output)
            shown = "\n".join(self.screen.display)
            if all(text in shown for text in texts):
                return shown
            assert time.monotonic() < deadline, shown

    def type(self, keys, *texts):
        self.process.send(keys)
        return self.shows(*texts)

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def leave(self, keys):
        self.process.send(keys)
        self.process.expect(pexpect.EOF)
        self._stream.feed(self.process.before)
        self.process.close()
        return self.process.exitstatus

    def colours(self):
        cells = [cell for row in self.screen.buffer.values() for cell in row.values()]
        return {colour for cell in cells for colour in (cell.fg, cell.bg)} - {"default"}
