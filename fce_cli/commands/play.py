import sys
from contextlib import ExitStack

import click

from fce_cli.bots.players.roster import BOTS
from fce_cli.commands.console import Failure, warn, with_warnings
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
from fce_cli.commands.record_start import check_resumable
from fce_cli.logs.log import AS_WRITTEN, AsIf, Log, load_log
from fce_cli.logs.logfile import LogFile, locked
from fce_cli.logs.revision import NotSavedError
from fce_cli.reading.problems import nearest, quoted
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.on_screen.session import ScreenSession
from fce_cli.recorder.on_screen.set_up import (
    fork_of,
    new_game,
    seated,
    sides_taken,
    unfinished_game,
    unused_name,
    usual_seats,
)
from fce_cli.system.files import Target
from fce_cli.system.shell import Advice, command_line
from fce_cli.views.formats.text import wrapped


@click.command(cls=WithPlayers)
@click.argument("file", metavar="[LOG]", required=False)
@click.option(
    "--players",
    "named",
    metavar="A B...",
    help=f"Two to four names, or the bots {', '.join(BOTS)} [You planner].",
)
@rule_options
@click.option(
    "--seed",
    metavar="S",
    type=click.IntRange(0),
    help="The same seed gives the same draws.",
)
@click.option("--fork", "old", metavar="OLD", help="Play on from a move of another log.")
@click.option("--to", metavar="N", type=click.IntRange(0), help="How many of its moves to take.")
@click.option("--append", is_flag=True, help="Add piped lines to a log that already has moves.")
@click.option("--plain", is_flag=True, help="Use the plain prompt, not the live screen.")
@web_options
def play(
    file: str | None,
    named: str | None,
    as_if: AsIf,
    seed: int | None,
    old: str | None,
    to: int | None,
    append: bool,
    plain: bool,
    web: Web | None,
) -> None:
    """Play on screen, against a bot or each other.

    It draws the cubes, and takes only legal moves. Name a log to resume it.

    \b
    Examples:
      fce play
      fce play try.yaml --players Sol expert --set turns=2
      fce play again.yaml --fork friday.yaml --to 120 --players Sol planner
    """
    entries = None if web else piped_lines(plain)
    players, file = players_and_log(named, file, may_seat_bot=entries is None)
    target = Target.of(file) if file else unused_name()
    if old is None and to is not None:
        raise Failure("--to is for --fork.")
    if old is not None and as_if != AS_WRITTEN:
        raise Failure("A fork keeps its game's rules. Leave out --rules and --set.")
    if old is not None and not target.is_blank():
        raise Failure(
            f"{target.name} already exists. Give the fork a new name, or resume without --fork."
        )
    timed, locks = entries is None, ExitStack()
    left = unfinished_game() if timed and not (file or old) else None

    def open_game(_: object) -> ScreenSession:
        if old is not None:
            source = load_log(old)
            opened = LogFile(target, fork_of(source, to, target.name, players, seed, timed))
            warn(wrapped(sides_taken(source, opened.revision.log)) if players else [])
        elif target.is_blank():
            rules = chosen_rules(as_if, target)
            seats = players or usual_seats(rules)
            opened = LogFile(target, new_game(target.name, seats, rules, seed, timed))
        else:
            opened = LogFile.open(target)
            _check_resumable(opened.revision.log, players, as_if, seed)
            if entries is not None and not append:
                check_appendable(opened.revision.log)
        _warn_of_near_bots(players or ())
        opened.save(opened.revision)
        with_warnings(opened.revision.log)
        session = ScreenSession(Recording(opened), timed, locks, paced=timed)
        session.news += later_game(session, "play") if timed else []
        if left:
            said = "This is a new game. To go on with the last one:"
            session.news.append(Advice(said, command_line("play", left)))
        return session

    try:
        with locks:
            locks.enter_context(locked(target))
            if web:
                web(open_game, True, locks, False)
            else:
                sys.exit(converse(open_game(None), entries, plain))
    except (NotSavedError, RefusedError) as error:
        raise Failure(str(error)) from None


def _check_resumable(
    log: Log, seats: tuple[str, ...] | None, as_if: AsIf, seed: int | None
) -> None:
    if log.source != "screen":
        said = f"{log.file} is {log.origin() or 'a game at a table'}, and stays as it is."
        fork = command_line("play", "--fork", log.file)
        raise Failure(Advice(f"{said} To play on from it, run:", fork))
    if "seed" not in log.data or log.game.map_only:
        raise Failure(
            f"{log.file} cannot be resumed: a screen game has a seed, and tracks the cubes."
        )
    if seed not in (None, log.data["seed"]):
        raise Failure(
            f"{log.file} has the seed {log.data['seed']}. To resume it, leave out --seed."
        )
    check_resumable(log, tuple(seated(seats)[0]) if seats else None, as_if, None)


def _warn_of_near_bots(seats: tuple[str, ...]) -> None:
    for seat in seats:
        if name_key(seat) not in BOTS and (bot := nearest(seat, BOTS, 0.8)):
            warn(
                wrapped(f"warning: {quoted(seat)} is taken for a person. The bot is {quoted(bot)}.")
            )
