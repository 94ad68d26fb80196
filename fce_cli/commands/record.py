import sys
from collections.abc import Sequence
from contextlib import ExitStack

import click

from fce_cli.commands.console import Failure, with_warnings
from fce_cli.commands.front_end import (
    Web,
    check_appendable,
    converse,
    later_game,
    piped_lines,
    web_options,
)
from fce_cli.commands.options import chosen_rules, rule_options
from fce_cli.commands.players import WithPlayers, players_and_log
from fce_cli.commands.record_from import type_up
from fce_cli.commands.record_start import (
    check_resumable,
    editable,
    names_only_its_players,
    new_file,
    save_position,
    take_names,
)
from fce_cli.logs.log import AsIf
from fce_cli.logs.logfile import LogFile, locked
from fce_cli.logs.migration import take_in_missed_file
from fce_cli.logs.revision import NotSavedError
from fce_cli.recorder.core.header import check_joinable
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.session import Session
from fce_cli.rulesets.loading import built_in
from fce_cli.system.files import Target


@click.command(cls=WithPlayers)
@click.argument("file", metavar="LOG", required=False)
@click.option("--players", "named", metavar="A B...", help="Two to four; A is Active in round 1.")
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
@web_options
def record(
    file: str | None,
    named: str | None,
    as_if: AsIf,
    track: str | None,
    typed: str | None,
    join: bool,
    append: bool,
    no_time: bool,
    plain: bool,
    web: Web | None,
) -> None:
    """Start a log, or resume it.

    Type each move in shorthand or plain words; ? shows how. Every entry is
    saved at once.

    \b
    Examples:
      fce record friday.yaml --players Sol Luna
      fce record friday.yaml --phone
      fce record saturday.yaml --players Sol Luna --set turns=2
      fce record sunday.yaml --players Sol Luna --from form.csv
    """
    players, file = players_and_log(named, file)
    if file is None:
        raise click.UsageError("Name the log, as in: fce record friday.yaml --players Sol Luna")
    if typed is not None and (join or append):
        raise Failure("--from starts at the game's first move, so leave out --join and --append.")
    entries = None if web else piped_lines(plain)
    timed, locks = entries is None and not no_time and typed is None, ExitStack()

    target = Target.of(file)
    rules = chosen_rules(as_if, target) if target.is_blank() and typed is None else built_in()

    def open_game(names: Sequence[str] | None) -> Session:
        if target.is_blank():
            target.hidden("missed").unlink(missing_ok=True)  # it was another game's
            dated = timed and bool(web or not join)  # or else the date is asked for
            opened = new_file(target, names or players, rules, track, dated, entries)
        else:
            opened = LogFile.open(target)
            renames = names_only_its_players(opened.revision.log)
            check_resumable(opened.revision.log, None if renames else players, as_if, track)
            if players and renames:
                take_names(opened, players)
        if entries is not None and not append:
            check_appendable(opened.revision.log, " If they are the whole game, use --from FILE.")
        take_in_missed_file(opened)
        if join and web:
            check_joinable(opened.revision.log)
        if join and not web:
            save_position(opened, entries, timed)
        else:
            opened.save(opened.revision)
        if not names:  # those come on another thread, and a new log has no warnings
            with_warnings(opened.revision.log)
        session = Session(Recording(opened), timed, locks)
        session.news += later_game(session, "record") if entries is None else []
        return session

    try:
        if entries is None and not (web or target.is_blank()):
            target = editable(target)
        with locks:
            locks.enter_context(locked(target))
            if typed is not None:
                sys.exit(type_up(target, typed, players, as_if, track, entries is None))
            if web:
                web(open_game, bool(players) or not target.is_blank(), locks, join)
            else:
                sys.exit(converse(open_game(None), entries, plain, join))
    except (NotSavedError, RefusedError) as error:
        raise Failure(str(error)) from None
