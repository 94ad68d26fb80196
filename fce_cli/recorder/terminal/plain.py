"""The plain prompt, for small terminals."""

import time
from collections.abc import Iterator
from contextlib import suppress

from fce_cli.recorder.language.examples import prompt
from fce_cli.recorder.language.writing import in_quotes
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.terminal.keyboard import Keyboard
from fce_cli.recorder.terminal.pages import at_the_end
from fce_cli.recorder.terminal.screen import disputed, echo
from fce_cli.system.keyboard import typed_ahead
from fce_cli.views.formats.text import Printer, wrapped


def printed(session: Session, answer: Answer, page: list[str], colour: bool) -> list[str]:
    """All that is said in answer to the line just entered, but for how to accept a repair."""
    recording = session.recording
    lines = [text for at in answer.written for text in echo(recording, recording.steps[at - 1])]
    remarks = [*answer.remarks, *([answer.repair.why] if answer.repair else [])]
    remarks += disputed(answer, recording)
    lines += (*(text for remark in remarks for text in wrapped(remark)), *page)
    just_ended = answer.written and not recording.steps[answer.written[0] - 1].before.ending
    if just_ended and recording.state.ending and len(recording.steps) in answer.written:
        lines += ("", *at_the_end(recording, colour))
    return lines


def run_prompt(keyboard: Keyboard, show: Printer) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` its history)

    show(["Type ? for help, map to see the table, and quit to leave."])
    show(printed(keyboard.session, keyboard.answer, [], keyboard.colour))
    while keyboard.answer.outcome is not Outcome.QUIT:
        while keyboard.session.is_watched() and not keyboard.answer.refused:
            time.sleep(1)
            show(printed(keyboard.session, next(keyboard.tick()), [], keyboard.colour))
        show(line for advice in _advice(keyboard) for line in wrapped(advice))
        show(wrapped(prompt(keyboard.session.moment())))
        try:
            line = input("> ").strip()
        except EOFError:
            show([""])
            return
        for answer in _answers(keyboard, line):
            show(printed(keyboard.session, answer, keyboard.page, keyboard.colour))
        with suppress(EOFError):
            while keyboard.held and typed_ahead():  # the rest of a paste
                keyboard.waiting += filter(None, [input().strip()])


def _answers(keyboard: Keyboard, line: str) -> Iterator[Answer]:
    outcome = keyboard.answer.outcome
    if line == "!" and outcome is Outcome.ILLEGAL:
        yield from keyboard.force()
    elif line.lower() in ("y", "yes") and keyboard.has_repair():
        yield from keyboard.accept()
    elif line.lower() == "drop" and keyboard.waiting:
        keyboard.drop_waiting()
        yield keyboard.answer
    elif line.lower() == "drop" and (keyboard.held or keyboard.refused):
        keyboard.drop_refused()
        yield keyboard.answer
    else:
        yield from keyboard.enter(line or (keyboard.held if outcome is Outcome.NOT_SAVED else ""))


def _advice(keyboard: Keyboard) -> Iterator[str]:
    answer = keyboard.answer
    if answer.repair and answer.repair.requests:
        yield f"Type y to enter {in_quotes(answer.repair, keyboard.session.recording)}."
    if answer.outcome is Outcome.ILLEGAL:
        yield 'Not recorded. Type it again, or ! to record it as played, or "drop".'
    elif answer.outcome is Outcome.NOT_SAVED:
        yield "Press Enter to try again."
    yield from keyboard.notices('type "drop" to drop it')
    if keyboard.waiting:
        yield keyboard.waiting_line()
        yield 'Enter goes on with them, and "drop" drops them.'
