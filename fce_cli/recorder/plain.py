"""The plain prompt, for small terminals."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from fce_cli.recorder import hints
from fce_cli.recorder.pages import review_advice, score_sheet
from fce_cli.recorder.screen import echo, offered
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.recorder.sitting import Sitting
from fce_cli.system.keyboard import typed_ahead
from fce_cli.views.text import wrapped

Show = Callable[[Iterable[str]], None]


def printed(session: Session, answer: Answer) -> list[str]:
    """All that is said in answer to the line just entered, but for how to accept an offer."""
    recording = session.recording
    lines = [text for at in answer.written for text in echo(recording, recording.steps[at - 1])]
    remarks = [*answer.remarks, *([answer.offer.why] if answer.offer else [])]
    lines += (*(text for remark in remarks for text in wrapped(remark)), *answer.page)
    just_ended = answer.written and not recording.state_before(answer.written[0]).ending
    if just_ended and recording.state.ending and len(recording.steps) in answer.written:
        lines += ("", *score_sheet(recording).text(session.colour))
        lines += (text for advice in review_advice(recording) for text in wrapped(advice))
    return lines


def run_prompt(sitting: Sitting, show: Show) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` its history)

    show(["Type ? for help, map to see the table, and quit to leave."])
    while sitting.answer.outcome is not Outcome.QUIT:
        show(line for advice in _advice(sitting) for line in wrapped(advice))
        show(wrapped(hints.prompt(sitting.session.recording.moment())))
        try:
            line = input("> ").strip()
        except EOFError:
            show([""])
            return
        for answer in _answers(sitting, line):
            show(printed(sitting.session, answer))
        with suppress(EOFError):
            while sitting.held and typed_ahead():  # the rest of a paste
                sitting.waiting += filter(None, [input().strip()])


def _answers(sitting: Sitting, line: str) -> Iterator[Answer]:
    outcome = sitting.answer.outcome
    if line == "!" and outcome is Outcome.ILLEGAL:
        yield from sitting.force()
    elif line.lower() in ("y", "yes") and sitting.has_offer():
        yield from sitting.accept()
    elif line.lower() == "drop" and sitting.waiting:
        sitting.drop_waiting()
        yield sitting.answer
    else:
        yield from sitting.enter(line or (sitting.held if outcome is Outcome.NOT_SAVED else ""))


def _advice(sitting: Sitting) -> Iterator[str]:
    answer = sitting.answer
    if answer.offer and answer.offer.lines:
        yield f"Type y to enter {offered(answer.offer)}."
    if answer.outcome is Outcome.ILLEGAL:
        yield "Not recorded. Type it again, or type ! to record it as played."
    elif answer.outcome is Outcome.NOT_SAVED:
        yield "Press Enter to try again."
    if sitting.waiting:
        yield sitting.waiting_line()
        yield 'Enter goes on with them, and "drop" drops them.'
