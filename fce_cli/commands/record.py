import io
import os
import sys
from contextlib import suppress

import click

from fce_cli.commands import FINDINGS, WRONG
from fce_cli.commands.console import Failure, show, use_colour, warn, with_warnings
from fce_cli.commands.options import chosen_rules, rule_options
from fce_cli.commands.tidy import write_tidied
from fce_cli.game.english import counted
from fce_cli.logs.edit import LayoutError, check_layout
from fce_cli.logs.log import AS_WRITTEN, AsIf, Log, load_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.spelling import name_key
from fce_cli.recorder import screen
from fce_cli.recorder.logfile import NotSavedError, locked, tidy_offer
from fce_cli.recorder.new_log import create, first_text, is_new
from fce_cli.recorder.piped import Entries, names_from, piped_entries, run_pipe
from fce_cli.recorder.plain import run_prompt
from fce_cli.recorder.recording import Recording
from fce_cli.recorder.session import Outcome, Session
from fce_cli.rulesets.loading import built_in, label
from fce_cli.system import windows
from fce_cli.views.text import wrapped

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
@click.option("--append", is_flag=True, help="Add piped lines to a log that already has moves.")
@click.option("--no-time", is_flag=True, help="Keep no time or date, when typing up an old game.")
@click.option("--plain", is_flag=True, help="Use the plain prompt, not the live screen.")
def record(
    file: str,
    players: tuple[str, str] | None,
    as_if: AsIf,
    track: str | None,
    append: bool,
    no_time: bool,
    plain: bool,
) -> None:
    """Start a log, or resume it.

    Type each move in shorthand; ? shows how. Every entry is saved at once.

    \b
    Examples:
      fce record friday.yaml --players Sol Luna
      fce record saturday.yaml --players Sol Luna --set turns=2
    """
    entries = None if _someone_types(plain) else piped_entries(sys.stdin, warn)
    timed = entries is None and not no_time
    try:
        if entries is None and not is_new(file):
            file = _editable(file)
        with locked(file):
            if is_new(file):
                _start(file, players, as_if, track, timed, entries)
                players, as_if = None, AS_WRITTEN
            session = Session(Recording(file), timed)
            log = with_warnings(session.recording.log)
            _check_resumable(log, players, as_if, track)
            if entries is None:
                _sit(session, plain)
                sys.exit(WRONG if session.unsaved else 0)
            if log.entries and not append:
                moves = counted(len(log.entries), "move")
                raise Failure(f"{file} already has {moves}. To add to them, use --append.")
            outcome = run_pipe(session, entries, use_colour(), show, warn, plain)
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


def _editable(file: str) -> str:
    """The log, or a tidied copy of it if it cannot be edited in place and the user wants one."""
    log = load_log(file)
    try:
        check_layout(log)
    except LayoutError as error:
        warn(wrapped(tidy_offer(file, str(error))))
        if not click.confirm("Write that copy now, and record in it?", err=True):
            sys.exit(WRONG)
        return write_tidied(log, None)
    return file


def _start(
    file: str,
    players: tuple[str, str] | None,
    as_if: AsIf,
    track: str | None,
    dated: bool,
    entries: Entries | None,
) -> None:
    rules = chosen_rules(as_if)
    names = players or (_ask_names() if entries is None else names_from(entries, rules))
    if names is None:
        raise Failure("Name the players, as in: --players Sol Luna")
    create(file, first_text(file, names, rules, track == "map", dated))


def _ask_names() -> tuple[str, str]:
    names: list[str] = []
    for question in ("First player's name (Active in round 1)", "Second player's name"):
        while name_key(name := click.prompt(question)) in ("", *map(name_key, names)):
            show(["Each player needs a name of their own."])
        names.append(name)
    return names[0], names[1]


def _has_rules(log: Log, as_if: AsIf) -> bool:
    """The options that started a log fit it, even those that cannot be applied twice."""
    for base in (built_in(), log.game.rules):
        with suppress(UnreadableError):
            if as_if.applied_to(base).settings == log.game.rules.settings:
                return True
    return False


def _check_resumable(
    log: Log, players: tuple[str, str] | None, as_if: AsIf, track: str | None
) -> None:
    game, leave_out = log.game, "To resume it, leave out"
    if players and list(map(name_key, players)) != list(map(name_key, game.players)):
        raise Failure(
            f"{log.file} is a game of {' and '.join(game.players)}. {leave_out} --players."
        )
    if not _has_rules(log, as_if):
        rules = label(game.rules)
        raise Failure(f"{log.file} has other rules: {rules}. {leave_out} --rules and --set.")
    if track and (track == "map") != game.map_only:
        raise Failure(f"{log.file} was not started with --track {track}. {leave_out} --track.")
    try:
        check_layout(log)
    except LayoutError as error:
        raise Failure(tidy_offer(log.file, str(error))) from None


def _sit(session: Session, plain: bool) -> None:
    recording, colour = session.recording, use_colour()
    capable = (
        sys.stdin.isatty()
        and sys.stdout.isatty()
        and os.environ.get("TERM") not in ("dumb", "unknown")
    )
    try:
        if capable and not plain and screen.fits(recording, *os.get_terminal_size()):
            from fce_cli.recorder.live import LiveScreen  # prompt_toolkit is slow to import

            LiveScreen(session, colour).run()
            if recording.state.ending:
                show(screen.score_sheet(recording).text(colour))
        else:
            run_prompt(session, colour, show)
    finally:
        has = f"{recording.log.file} has {counted(len(recording.steps), 'move')}"
        show(wrapped(f"{has}." if session.unsaved else f"{has}, all saved."))
        for line in session.unsaved:
            show(wrapped(f"This entry was NOT SAVED: {line}"))
