"""What `record` and `play` share: where the lines come from, and the screen that shows them."""

import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial, wraps
from typing import Any

import click

from fce_cli.commands import FINDINGS, WRONG
from fce_cli.commands.console import Failure, show, use_colour, warn
from fce_cli.commands.options import Command
from fce_cli.english import counted
from fce_cli.logs.log import Log
from fce_cli.logs.new_log import last_rematch
from fce_cli.recorder.lookups import at_the_end
from fce_cli.recorder.session import Outcome, Session
from fce_cli.recorder.terminal import screen
from fce_cli.recorder.terminal.keyboard import Keyboard
from fce_cli.recorder.terminal.piped import Entries, piped_entries, run_pipe
from fce_cli.recorder.terminal.plain import run_prompt
from fce_cli.recorder.terminal.questionnaire import Questionnaire
from fce_cli.system import windows
from fce_cli.system.shell import Advice, command_line
from fce_cli.system.signals import interrupt_deferred, on_closing
from fce_cli.views.formats.text import printable, wrapped
from fce_cli.views.rendering import as_text

Opener = Callable[[Sequence[str] | None], Session]  # given the names, if they were missing
Web = Callable[[Opener, bool, ExitStack, bool], None]  # see `serve`

_NOT_IN_A_BROWSER = {"typed": "--from", "append": "--append", "plain": "--plain"}
_STATUS = {Outcome.DONE: 0, Outcome.NOT_SAVED: WRONG}


def web_options(command: Command) -> Command:
    """Adds --web, --phone and --port, which reach the command as `web`, or None."""

    @click.option("--web", "in_browser", is_flag=True, help="Tap the moves in a browser.")
    @click.option("--phone", is_flag=True, help="The same, also for a phone on this network.")
    @click.option(
        "--port", metavar="N", type=click.IntRange(0, 65535), help="For --web or --phone."
    )
    @wraps(command)
    def with_web(in_browser: bool, phone: bool, port: int | None, **others: Any) -> Any:
        if not (in_browser or phone):
            if port is not None:
                raise Failure("--port is for --web or --phone.")
            return command(web=None, **others)
        for name, option in _NOT_IN_A_BROWSER.items():
            if others.get(name) not in (None, False):
                raise Failure(f"{option} is for the keyboard. Leave it out, or leave out --web.")
        from fce_cli.commands.browser import serve  # Flask is slow to import

        return command(web=partial(serve, port=port, phone=phone), **others)

    return with_web


def piped_lines(plain: bool) -> Entries | None:
    """None when somebody types."""
    return None if _someone_types(plain) else piped_entries(sys.stdin, warn)


def check_appendable(log: Log, advice: str = "") -> None:
    if log.entries:
        raise Failure(
            f"{log.file} already has {counted(len(log.entries), 'move')}. "
            f"To add these lines after them, use --append.{advice}"
        )


def later_game(session: Session, command: str) -> list[str]:
    """For somebody who runs the same command again, and means the rematch."""
    later = session.recording.state.ending and last_rematch(session.recording.log.file)
    said = f"The game in {session.recording.log.file} is over. To go on with its rematch:"
    return [Advice(said, command_line(command, later))] if later else []


def converse(session: Session, entries: Entries | None, plain: bool, joined: bool = False) -> int:
    """Returns the exit status. A sheet that was `joined` is followed by its players' feedback."""
    if entries is None:
        keyboard, recording = Keyboard(session, use_colour()), session.recording
        if joined and recording.state.ending and "feedback" not in recording.log.data:
            keyboard.asking = Questionnaire(session.moment())
        _sit(keyboard, plain)
        return WRONG if keyboard.unsaved or keyboard.refused else 0
    return _STATUS.get(run_pipe(session, entries, show, warn, use_colour(), plain), FINDINGS)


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
        on_closing(keyboard.leave)
        if capable and not plain and screen.fits(session.recording, *os.get_terminal_size()):
            from fce_cli.recorder.terminal.live import (
                LiveScreen,  # prompt_toolkit is slow to import
            )

            gc.freeze()  # or a search of all that has been imported would delay some entry
            LiveScreen(keyboard).run()
            if session.recording.state.ending:
                show(as_text(at_the_end(session.recording), keyboard.colour))
        else:
            run_prompt(keyboard, show)
    finally:
        with interrupt_deferred():
            keyboard.leave()
        lost = dict.fromkeys((*keyboard.unsaved, *(each.text for each in keyboard.refused)))
        for said in session.on_leaving(all_saved=not (lost or keyboard.waiting)):
            show(wrapped(said))
        for line in lost:
            show(wrapped(f"This entry was NOT SAVED: {line}"))
        if keyboard.waiting:
            show(["These lines were still waiting, and were not entered:"])
            show(map(printable, keyboard.waiting))
