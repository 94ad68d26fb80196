"""Shorthand from a pipe."""

import codecs
import io
from collections.abc import Iterator
from itertools import islice
from typing import Any

from fce_cli.game.replay import Game
from fce_cli.game.rules import Rules
from fce_cli.game.state import State
from fce_cli.recorder.plain import Show, answered
from fce_cli.recorder.session import Outcome, Session
from fce_cli.recorder.shorthand import read_entry
from fce_cli.recorder.words import Moment, RefusedError
from fce_cli.views.text import wrapped

Entries = Iterator[tuple[int, str]]


def piped_entries(stream: Any) -> Entries:
    """The lines with their numbers, without blanks and comments, each as soon as it arrives."""
    raw = stream.buffer if stream else io.BytesIO()
    raw = raw if hasattr(raw, "peek") else io.BufferedReader(raw)
    wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    lines = io.TextIOWrapper(raw, "utf-16" if wide else "latin-1", "replace")
    for number, line in enumerate(lines, 1):
        entry = (line if wide else _decoded(line.encode("latin-1"))).strip()
        if entry and not entry.startswith("#"):
            yield number, entry


def _decoded(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode("cp1252", "surrogateescape")


def names_from(entries: Entries, rules: Rules) -> tuple[str, str] | None:
    """The first two lines answer the questions for names, unless they are already moves."""
    names = [line for _, line in islice(entries, 2)]
    if len(names) < 2:
        return None
    state = State(rules)
    try:
        read_entry(names[0], Moment(Game(("", ""), state, []), state))
    except RefusedError:
        return None if any(sign in "".join(names) for sign in ":/|") else (names[0], names[1])
    return None


def run_pipe(session: Session, entries: Entries, colour: bool, show: Show, warn: Show) -> Outcome:
    """Stops at the first line that is not taken, and returns why."""
    for number, line in entries:
        answer, lines = answered(session, line, colour)
        if answer.outcome in (Outcome.REFUSED, Outcome.ILLEGAL, Outcome.NOT_SAVED):
            if answer.outcome is Outcome.ILLEGAL:
                lines.append("To record it as played, end the line with !")
            warn(wrapped(f"Stopped at line {number}: {line}"))
            warn([*lines, "The lines before it are saved. Send the rest with --append."])
            return answer.outcome
        show(lines)
        if answer.outcome is Outcome.QUIT:
            break
    return Outcome.DONE
