"""Shorthand from a pipe."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from fce_cli.game.position import Position
from fce_cli.game.replay import Game
from fce_cli.game.rules import Rules
from fce_cli.game.state import State
from fce_cli.reading.decode import encoding_doubt, encoding_of
from fce_cli.reading.problems import clipped
from fce_cli.reading.typography import visible
from fce_cli.recorder import hints
from fce_cli.recorder.language.command_words import command_of
from fce_cli.recorder.language.entries import read_entry
from fce_cli.recorder.language.shorthand import read_shorthand
from fce_cli.recorder.language.vocabulary import Moment, RefusedError
from fce_cli.recorder.plain import Show, printed
from fce_cli.recorder.screen import offered
from fce_cli.recorder.session import LONGEST_LINE, Outcome, Session
from fce_cli.views.text import wrapped

Entries = Iterator[tuple[int, str]]
_ADVICE = (
    'The lines before it are saved. Mend the file, then run "fce record {} --from FILE", '
    "which lists every error at once and adds only what is missing."
)


def piped_entries(stream: Any, warn: Show) -> Entries:
    """The lines with their numbers, without blanks and comments, each as soon as it arrives."""
    raw = stream.buffer if stream else io.BytesIO()
    raw = raw if hasattr(raw, "peek") else io.BufferedReader(raw)
    # A line cannot wait for the rest of the text, so each is decoded alone. Only UTF-16 and
    # UTF-32 must be known beforehand, to find where a line ends. Latin-1 passes bytes through.
    encoding = encoding_of(raw.peek())
    wide = encoding.startswith(("utf-16", "utf-32"))
    lines = io.TextIOWrapper(raw, encoding if wide else "latin-1", "replace")
    warned = False
    for number, line in enumerate(iter(partial(lines.readline, LONGEST_LINE + 1), ""), 1):
        if len(line) > LONGEST_LINE:  # the rest of it may never end, so it is not read
            yield number, line
            return
        if not wide:
            data = line.encode("latin-1")
            encoding = encoding_of(data)
            line = data.decode(encoding, "surrogateescape")
            if not warned and (doubt := encoding_doubt(line, encoding)):
                warn(wrapped(f"Line {number}: warning: {doubt.message}"))
                warned = True
        if visible(line).strip()[:1] not in ("", "#"):
            yield number, line.strip()


def names_from(entries: Entries, rules: Rules) -> tuple[str, str] | None:
    """The first two lines answer the questions for names, unless they are already moves."""
    names = [line for _, line in islice(entries, 2)]
    if len(names) < 2 or len(names[1]) > LONGEST_LINE:
        return None
    state = State(Position(rules))
    moment = Moment(Game(("", ""), state, []), state)
    # A name may well be a verb, so plain words are not tried.
    is_text = command_of(names[0], moment)[0] in ("note", "end")
    try:
        (read_entry if is_text else read_shorthand)(names[0], moment)
    except RefusedError:
        return None if any(sign in "".join(names) for sign in ":/|") else (names[0], names[1])
    return None


def run_pipe(session: Session, entries: Entries, show: Show, warn: Show, prompts: bool) -> Outcome:
    """Stops at the first line that is not taken, and returns why."""
    while True:
        if prompts:
            show([*wrapped(hints.prompt(session.recording.moment())), "> "])
        number, line = next(entries, (0, "quit"))
        answer = session.answer(line)
        lines = printed(session, answer)
        if answer.offer and answer.offer.lines:
            lines += wrapped(f"To put it right: {offered(answer.offer)}.")
        if answer.refused:
            if answer.outcome is Outcome.ILLEGAL:
                lines.append("To record it as played, end the line with !")
            warn([*wrapped(f"Stopped at line {number}: {clipped(line, 200)}"), *lines])
            warn(wrapped(_ADVICE.format(session.recording.log.file)))
            return answer.outcome
        show(lines)
        if answer.outcome is Outcome.QUIT:
            return Outcome.DONE
