"""The answers to `--join` so far, kept beside the log in case the terminal is closed."""

import json
from contextlib import suppress

from fce_cli.system.files import Target, write_whole


class KeptAnswers:
    def __init__(self, log: Target) -> None:
        self._file = Target.of(str(log.hidden("join")))
        self._given: list[tuple[str, str]] = []
        self.earlier: list[tuple[str, str]] = []  # each question of last time, with its answer
        with suppress(OSError, ValueError, TypeError):
            pairs = json.loads(self._file.path.read_bytes())
            self.earlier = [(str(question), str(answer)) for question, answer in pairs]

    def again(self, question: str) -> str | None:
        """Last time's answer, for as long as the questions come as they did then."""
        if not self.earlier or self.earlier[0][0] != question:
            self.earlier = []
            return None
        return self.earlier.pop(0)[1]

    def keep(self, question: str, answer: str) -> None:
        self._given.append((question, answer))
        with suppress(OSError):  # the log's own save will tell of that
            write_whole(self._file, [json.dumps([*self._given, *self.earlier]).encode()])

    def drop(self) -> None:
        with suppress(OSError):
            self._file.path.unlink()
