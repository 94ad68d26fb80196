import io
import os
import sys
from contextlib import ExitStack, suppress

import click

from fce_cli.commands import FINDINGS, WRONG
from fce_cli.commands.console import Failure, show, use_colour, warn, warn_of, with_warnings
from fce_cli.commands.options import chosen_rules, rule_options
from fce_cli.commands.tidy import write_tidied
from fce_cli.game.english import counted
from fce_cli.logs.edit import LayoutError, check_layout
from fce_cli.logs.log import AsIf, Log, load_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.spelling import name_key
from fce_cli.recorder import screen, typing_up
from fce_cli.recorder.joining import Interview
from fce_cli.recorder.logfile import LogFile, locked, write
from fce_cli.recorder.new_log import first_version, is_new
from fce_cli.recorder.pages import review_advice, score_sheet
from fce_cli.recorder.piped import Entries, names_from, piped_entries, run_pipe
from fce_cli.recorder.plain import run_prompt
from fce_cli.recorder.recording import Recording
from fce_cli.recorder.session import Outcome, Session
from fce_cli.recorder.sitting import Sitting
from fce_cli.recorder.version import NotSavedError, Version, tidy_offer
from fce_cli.rulesets.loading import built_in, label
from fce_cli.system import windows
from fce_cli.views.findings import problem_lines
from fce_cli.views.text import printable, wrapped

_STATUS = {Outcome.DONE: 0, Outcome.NOT_SAVED: WRONG}
_MEND = (
    "Found {}, so nothing was saved in {}. A later error may come from an earlier one. "
    "Mend the file and run this again. If the table really played a move, end it with !"
)


@click.command()
@click.argument("file", metavar="LOG")
@click.option("--players", nargs=2, metavar="A B", help="The players; A is Active in round 1.")
@rule_options
@click.option(
    "--track",
    type=click.Choice(["full", "map"], case_sensitive=False),
    help="map records only Makes and marks.",
)
@click.option("--from", "typed", metavar="FILE", help="Type up a whole game from a text file.")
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
            file = _editable(file)
        with ExitStack() as locks:
            locks.enter_context(locked(file))
            if typed is not None:
                sys.exit(_type_up(file, typed, players, as_if, track, entries is None))
            if fresh := is_new(file):
                version = _first_version(file, players, as_if, track, timed, entries)
            else:
                version = LogFile(file).saved
                _check_resumable(version.log, players, as_if, track)
            if entries is not None and version.log.entries and not append:
                raise Failure(
                    f"{file} already has {counted(len(version.log.entries), 'move')}. To add these "
                    "lines after them, use --append. If they are the whole game, use --from FILE."
                )
            if fresh or join:
                write(file, (_joined(version, entries) if join else version).data)
            session = Session(Recording(file), timed, use_colour(), locks)
            with_warnings(session.recording.log)
            if entries is None:
                _sit(Sitting(session), plain)
                sys.exit(WRONG if session.unsaved else 0)
            outcome = run_pipe(session, entries, show, warn, plain)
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


def _first_version(
    file: str,
    players: tuple[str, str] | None,
    as_if: AsIf,
    track: str | None,
    dated: bool,
    entries: Entries | None,
) -> Version:
    rules = chosen_rules(as_if)
    names = players or (_ask_names() if entries is None else names_from(entries, rules))
    if names is None:
        raise Failure("Name the players, as in: --players Sol Luna")
    return first_version(file, names, rules, track == "map", dated)


def _joined(version: Version, entries: Entries | None) -> Version:
    log = version.log
    if "start" in log.data or (log.entries and "position" not in log.data):
        raise Failure(f"{log.file} starts at the game's beginning. Give --join a new log.")

    def ask(question: str) -> str:
        if entries is None:
            return input(f"{printable(question)} ")
        _, line = next(entries, (0, None))
        if line is None:
            raise EOFError
        show(wrapped(f"{question} {line}"))
        return line

    try:
        return Interview(version, ask, show, use_colour()).run()
    except EOFError:
        raise Failure("The position was not finished, so nothing was saved.") from None


def _type_up(
    file: str,
    source: str,
    players: tuple[str, str] | None,
    as_if: AsIf,
    track: str | None,
    may_ask: bool,
) -> int:
    lines, warnings = typing_up.read_lines(source)
    saved = None if is_new(file) else LogFile(file)
    if saved:
        log = with_warnings(saved.saved.log)
        _check_resumable(log, None if log.entries else players, as_if, track)
        start = typing_up.head_of(log, players) if log.entries else saved.saved
    else:
        names = None if may_ask else iter(lines)
        start = _first_version(file, players, as_if, track, False, names)
    version, errors, cautions = typing_up.type_up(start, lines, source.lower().endswith(".csv"))
    warn_of(source, [*warnings, *cautions])
    if errors:
        for problem, fix in errors:
            warn([*problem_lines(source, [problem]), *(wrapped(fix, "  ") if fix else ()), ""])
        warn(wrapped(_MEND.format(counted(len(errors), "error"), file)))
        return FINDINGS
    before = len(saved.saved.log.entries) if saved else 0
    try:
        version = typing_up.joined(saved.saved, version.log) if saved and before else version
    except typing_up.OtherGameError as error:
        raise Failure(f"{file} is not the start of {source}: {error}. It is unchanged.") from None
    if not saved:
        write(file, version.data)
    elif version.data != saved.saved.data:
        saved.save(version)
    moves, result = len(version.log.entries), score_sheet(Recording(version)).result()
    added = f"{moves - before or 'none'} of them new" if before else "all saved"
    show(wrapped(f"{file} has {counted(moves, 'move')}, {added}. {result}"))
    return 0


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


def _sit(sitting: Sitting, plain: bool) -> None:
    session = sitting.session
    capable = (
        sys.stdin.isatty()
        and sys.stdout.isatty()
        and os.environ.get("TERM") not in ("dumb", "unknown")
    )
    try:
        if capable and not plain and screen.fits(session.recording, *os.get_terminal_size()):
            from fce_cli.recorder.live import LiveScreen  # prompt_toolkit is slow to import

            LiveScreen(sitting).run()
            if session.recording.state.ending:
                show(score_sheet(session.recording).text(session.colour))
                show(map(printable, review_advice(session.recording)))
        else:
            run_prompt(sitting, show)
    finally:
        for recording in (*(earlier for earlier, _ in session.earlier), session.recording):
            has = f"{recording.log.file} has {counted(len(recording.steps), 'move')}"
            show(wrapped(f"{has}." if session.unsaved else f"{has}, all saved."))
        for line in session.unsaved:
            show(wrapped(f"This entry was NOT SAVED: {line}"))
        if sitting.waiting:
            show(["These lines were still waiting, and were not entered:"])
            show(printable(line) for line in (sitting.held, *sitting.waiting) if line)
