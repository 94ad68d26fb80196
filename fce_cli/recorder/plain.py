"""The plain prompt, for small terminals."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from fce_cli.recorder import hints
from fce_cli.recorder.screen import echo, help_lines, score_sheet, table_lines
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.views.text import wrapped

Show = Callable[[Iterable[str]], None]


def answered(session: Session, line: str, colour: bool) -> tuple[Answer, list[str]]:
    """The answer to a line, and all that is printed for it."""
    recording = session.recording
    was_over = recording.state.ending
    answer = session.answer(line)
    lines = [
        text for number in answer.written for text in echo(recording, recording.steps[number - 1])
    ]
    lines += (text for remark in answer.remarks for text in wrapped(remark))
    if answer.outcome is Outcome.HELP:
        lines += help_lines(recording)
    elif answer.outcome is Outcome.MAP:
        lines += table_lines(recording, "", colour)
    elif answer.outcome is Outcome.SCORE or (recording.state.ending and not was_over):
        lines += ("", *score_sheet(recording).text(colour))
    return answer, lines


def run_prompt(session: Session, colour: bool, show: Show) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` its history)

    show(["Type ? for help, map to see the table, and quit to leave."])
    kept, outcome = "", Outcome.DONE
    while outcome is not Outcome.QUIT:
        show(wrapped(hints.prompt(session.recording.moment())))
        try:
            line = input("> ").strip()
        except EOFError:
            show([""])
            return
        if line == "!" and outcome is Outcome.ILLEGAL:
            line = f"{kept} !"
        elif not line and outcome is Outcome.NOT_SAVED:
            line = kept
        if line:
            answer, lines = answered(session, line, colour)
            kept, outcome = line, answer.outcome
            if outcome is Outcome.ILLEGAL:
                lines.append("Not recorded. Type it again, or type ! to record it as played.")
            elif outcome is Outcome.NOT_SAVED:
                lines.append("Press Enter to try again.")
            show(lines)
