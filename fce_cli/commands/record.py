import gc
import io
import os
import sys
from contextlib import ExitStack

import click

from fce_cli.commands import FINDINGS, WRONG
from fce_cli.commands.console import Failure, show, use_colour, warn, with_warnings
from fce_cli.commands.options import rule_options
from fce_cli.commands.record_from import type_up
from fce_cli.commands.record_start import check_resumable, editable, new_revision, with_position
from fce_cli.english import counted
from fce_cli.logs.log import AsIf
from fce_cli.logs.logfile import LogFile, locked
from fce_cli.logs.new_log import is_new
from fce_cli.logs.revision import NotSavedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.session import Outcome, Session
from fce_cli.recorder.terminal import screen
from fce_cli.recorder.terminal.keyboard import Keyboard
from fce_cli.recorder.terminal.pages import review_advice, score_sheet
from fce_cli.recorder.terminal.piped import piped_entries, run_pipe
from fce_cli.recorder.terminal.plain import run_prompt
from fce_cli.system import windows
from fce_cli.views.formats.document import as_text
from fce_cli.views.formats.text import printable, wrapped

_STATUS = {Outcome.DONE: 0, Outcome.NOT_SAVED: WRONG}


@click.command()
@click.argument("file", metavar="LOG")
@click.option("--players", nargs=2, metavar="A B", help="The players; A is Active in round 1.")
@rule_options
@click.option(
    "--track",
    type=click.Choice(["full", "map"], case_sensitive=False),
    help="map records only Makes and marks.",
)
@click.option(
    "--from", "typed", metavar="FILE", help="Type up a whole game from a spreadsheet or text."
)
@click.option("--join", is_flag=True, help="Start from a position, or score a paper sheet.")
@click.option("--append", is_flag=True, help="Add piped lines to a log that already has moves.")
@click.option("--no-time", is_flag=True, help="Keep no time or date, when typing up an old game.")
@click.option("--plain", is_flag=True, help="Use the plain prompt, not the live screen.")
def record(
    file: str,
    players: tuple[str, str] | None,
    as_if: AsIf,
    track: str | None,
    typed: str | None,
    join: bool,
    append: bool,
    no_time: bool,
    plain: bool,
) -> None:
    """Start a log, or resume it.

    Type each move in shorthand or plain words; ? shows how. Every entry is
    saved at once.

    \b
    Examples:
      fce record friday.yaml --players Sol Luna
      fce record saturday.yaml --players Sol Luna --set turns=2
      fce record sunday.yaml --players Sol Luna --from form.csv
    """
    if typed is not None and (join or append):
        raise Failure("--from starts at the game's first move, so leave out --join and --append.")
    entries = None if _someone_types(plain) else piped_entries(sys.stdin, warn)
    timed = entries is None and not no_time and typed is None
    try:
        if entries is None and not is_new(file):
            file = editable(file)
        with ExitStack() as locks:
            locks.enter_context(locked(file))
            if typed is not None:
                sys.exit(type_up(file, typed, players, as_if, track, entries is None))
            if is_new(file):
                opened = LogFile(new_revision(file, players, as_if, track, timed, entries))
            else:
                opened = LogFile.open(file)
                check_resumable(opened.revision.log, players, as_if, track)
            if entries is not None and (moves := opened.revision.log.entries) and not append:
                raise Failure(
                    f"{file} already has {counted(len(moves), 'move')}. To add these "
                    "lines after them, use --append. If they are the whole game, use --from FILE."
                )
            opened.save(with_position(opened, entries) if join else opened.revision)
            session = Session(Recording(opened), timed, locks)
            with_warnings(session.recording.log)
            if entries is None:
                _sit(keyboard := Keyboard(session, use_colour()), plain)
                sys.exit(WRONG if keyboard.unsaved else 0)
            outcome = run_pipe(session, entries, show, warn, use_colour(), plain)
    except NotSavedError as error:
        raise Failure(str(error)) from None
    sys.exit(_STATUS.get(outcome, FINDINGS))


def _someone_types(plain: bool) -> bool:
    if not sys.stdin or sys.stdin.isatty():
        return bool(sys.stdin)
    typing = windows.typing_in_git_bash() or (plain and "MSYSTEM" in os.environ)
    if typing and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape")
    return typing


def _sit(keyboard: Keyboard, plain: bool) -> None:
    session = keyboard.session
    capable = (
        sys.stdin.isatty()
        and sys.stdout.isatty()
        and os.environ.get("TERM") not in ("dumb", "unknown")
    )
    try:
        if capable and not plain and screen.fits(session.recording, *os.get_terminal_size()):
            from fce_cli.recorder.terminal.live import (
                LiveScreen,  # prompt_toolkit is slow to import
            )

            gc.freeze()  # or a search of all that has been imported would delay some entry
            LiveScreen(keyboard).run()
            if session.recording.state.ending:
                show(as_text(score_sheet(session.recording).document(keyboard.colour)))
                show(map(printable, review_advice(session.recording)))
        else:
            run_prompt(keyboard, show)
    finally:
        for recording in (*(earlier for earlier, _ in session.earlier), session.recording):
            has = f"{recording.log.file} has {counted(len(recording.steps), 'move')}"
            show(wrapped(f"{has}." if keyboard.unsaved else f"{has}, all saved."))
        for line in keyboard.unsaved:
            show(wrapped(f"This entry was NOT SAVED: {line}"))
        if keyboard.waiting:
            show(["These lines were still waiting, and were not entered:"])
            show(printable(line) for line in (keyboard.held, *keyboard.waiting) if line)
