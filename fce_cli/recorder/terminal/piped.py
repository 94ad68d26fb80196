"""Shorthand from a pipe."""

import io
from collections.abc import Iterator
from typing import Any

from fce_cli.reading.decode import decoded_lines
from fce_cli.reading.problems import clipped
from fce_cli.reading.typography import visible
from fce_cli.recorder.language.examples import prompt
from fce_cli.recorder.language.writing import in_quotes
from fce_cli.recorder.lines import LONGEST_LINE, NOT_TEXT, answer_line
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.terminal.plain import printed
from fce_cli.system.shell import Advice, command_line
from fce_cli.system.signals import interrupt_deferred
from fce_cli.views.formats.text import Printer, wrapped

Entries = Iterator[tuple[int, str]]
_ADVICE = "Mend the file. Then this lists every error at once, and adds only what is missing:"


def piped_entries(stream: Any, warn: Printer) -> Entries:
    """The lines with their numbers, without blanks and comments, each as soon as it arrives."""
    raw: Any = stream.buffer if stream else io.BytesIO()
    raw = raw if hasattr(raw, "peek") else io.BufferedReader(raw)
    warned = False
    for number, line in enumerate(decoded_lines(raw, LONGEST_LINE + 1), 1):
        if line is None or len(line.text) > LONGEST_LINE:  # it is refused, so nothing more is read
            yield number, line.text if line else NOT_TEXT
            return
        if not warned and (doubt := line.doubt()):
            warn(wrapped(f"Line {number}: warning: {doubt.message}"))
            warned = True
        if visible(line.text).strip()[:1] not in ("", "#"):
            yield number, line.text.strip()


def run_pipe(
    session: Session, entries: Entries, show: Printer, warn: Printer, colour: bool, prompts: bool
) -> Outcome:
    """Stops at the first line that is not taken, and returns why."""
    show(printed(session, Answer(Outcome.DONE, written=session.begin()), colour))
    while True:
        if prompts:
            show([*wrapped(prompt(session.moment())), "> "])
        number, line = next(entries, (0, ""))
        if not number:
            return Outcome.DONE
        with interrupt_deferred():
            answer = answer_line(session, line)
        lines = printed(session, answer, colour)
        if answer.repair and answer.repair.requests:
            lines += wrapped(f"To put it right: {in_quotes(answer.repair, session.recording)}.")
        if answer.refused:
            if answer.outcome is Outcome.ILLEGAL:
                lines.append("To record it as played, end the line with !")
            warn([*wrapped(f"Stopped at line {number}: {clipped(line, 200)}"), *lines])
            saved = "The lines before it are saved."
            again = command_line("record", session.recording.log.file, "--from", "FILE")
            advice = Advice(f"{saved} {_ADVICE}", again)
            warn(wrapped(saved if session.moment().is_playing else advice))
            return answer.outcome
        show(lines)
        if answer.outcome is Outcome.QUIT:
            return Outcome.DONE
