"""The plain prompt, for small terminals."""

import time
from collections.abc import Iterator
from contextlib import suppress

from fce_cli.recorder.lookups import at_the_end
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.terminal.keyboard import Keyboard, Keys
from fce_cli.recorder.terminal.screen import disputed, echo
from fce_cli.system.keyboard import typed_ahead
from fce_cli.views.formats.text import Printer, wrapped
from fce_cli.views.rendering import as_text

_KEYS = Keys("type", "y", "!", '"drop"')


def printed(session: Session, answer: Answer, colour: bool) -> list[str]:
    """All that is said in answer to the line just entered, but for how to accept a repair."""
    recording = session.recording
    lines = [text for at in answer.written for text in echo(recording, recording.steps[at - 1])]
    remarks = [*answer.remarks, *([answer.repair.why] if answer.repair else [])]
    remarks += disputed(answer, recording)
    lines += (text for remark in remarks for text in wrapped(remark))
    lines += as_text(answer.page, colour)
    just_ended = answer.written and not recording.steps[answer.written[0] - 1].before.ending
    if just_ended and recording.state.ending and len(recording.steps) in answer.written:
        lines += ("", *as_text(at_the_end(recording), colour))
    return lines


def run_prompt(keyboard: Keyboard, show: Printer) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` its history)

    show(["Type ? for help, map to see the table, and quit to leave."])
    show(printed(keyboard.session, keyboard.answer, keyboard.colour))
    while keyboard.answer.outcome is not Outcome.QUIT:
        while keyboard.session.is_watched() and not keyboard.answer.refused:
            time.sleep(1)
            show(printed(keyboard.session, next(keyboard.tick()), keyboard.colour))
        for advice in (*keyboard.cures(_KEYS), *keyboard.notices(_KEYS)):
            show(wrapped(advice))
        show(wrapped(keyboard.prompt()))
        try:
            line = input("> ").strip()
        except EOFError:
            show([""])
            return
        for answer in _answers(keyboard, line):
            show(printed(keyboard.session, answer, keyboard.colour))
        with suppress(EOFError):
            while keyboard.held and typed_ahead():  # the rest of a paste
                keyboard.waiting += filter(None, [input().strip()])


def _answers(keyboard: Keyboard, line: str) -> Iterator[Answer]:
    if line == "!" and keyboard.answer.outcome is Outcome.ILLEGAL:
        yield from keyboard.force()
    elif line.lower() in ("y", "yes") and keyboard.has_repair():
        yield from keyboard.accept()
    elif line.lower() == "drop" and keyboard.has_lines():
        keyboard.drop()
        yield keyboard.answer
    else:
        yield from keyboard.enter(line)
