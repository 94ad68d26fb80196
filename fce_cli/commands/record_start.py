"""Where `record` starts: a new log, a position, or a log that the call must fit."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import islice

import click

from fce_cli.commands import WRONG
from fce_cli.commands.console import Failure, show, use_colour, warn
from fce_cli.commands.tidy import write_tidied
from fce_cli.english import counted, listing
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.seating import FEWEST_SEATS, ORDINALS
from fce_cli.logs.edit import check_layout
from fce_cli.logs.log import AsIf, Log
from fce_cli.logs.logfile import LogFile
from fce_cli.logs.new_log import first_revision
from fce_cli.logs.revision import tidy_offer
from fce_cli.logs.splice import LayoutError
from fce_cli.reading.problems import UnreadableError
from fce_cli.reading.spelling import name_key
from fce_cli.recorder.core.changes import carry_out
from fce_cli.recorder.core.header import check_joinable
from fce_cli.recorder.core.position import answers_so_far, unfinished_position
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.names import names_in
from fce_cli.recorder.paper.joining import Answers, Interview
from fce_cli.recorder.requests import Delete, LogChange
from fce_cli.recorder.terminal.piped import Entries
from fce_cli.rulesets.loading import built_in, for_seats
from fce_cli.rulesets.versions import label
from fce_cli.system.files import Target
from fce_cli.views.formats.text import printable, wrapped

_SET_UP = ("players", "rules", "track", "start", "position")


def editable(target: Target) -> Target:
    """The log, or a tidied copy of it if it cannot be edited in place and the user wants one."""
    log = LogFile.open(target).revision.log
    try:
        check_layout(log)
    except LayoutError as error:
        warn(wrapped(tidy_offer(target.name, str(error))))
        if not click.confirm("Write that copy now, and record in it?", err=True):
            sys.exit(WRONG)
        return write_tidied(log, None)
    return target


def new_file(
    target: Target,
    players: Sequence[str] | None,
    rules: Rules,
    track: str | None,
    dated: bool,
    entries: Entries | None,
) -> LogFile:
    names = players or (_ask_names() if entries is None else names_in(_two_lines(entries), rules))
    if names is None:
        raise Failure("Name the players, as in: --players Sol Luna")
    return LogFile(target, first_revision(target.name, names, rules, track == "map", dated))


def names_only_its_players(log: Log) -> bool:
    return not (log.entries or log.data.keys() & {"position", "paper", "bots", "feedback"})


def take_names(file: LogFile, players: Sequence[str]) -> None:
    log = file.revision.log
    if list(map(name_key, players)) != list(map(name_key, log.game.players)):
        checked = first_revision(log.file, players, log.game.rules, False, False).log
        file.save(file.revision.changed(values=[(("players",), checked.data["players"])]))
        warn(wrapped(f"{log.file} had no moves, and is now a game of {listing(players)}."))


def save_position(file: LogFile, entries: Entries | None, timed: bool) -> None:
    """Asks for a position. At a keyboard the log has every answer as soon as it is given."""
    recording, log = Recording(file), file.revision.log
    check_joinable(log)
    done = None if "position" in log.data else 0
    if number := unfinished_position(log):
        done = answers_so_far(log, number) if entries is None else 0
        show(wrapped(f"Last time, this stopped after {counted(done, 'answer')}."))

    def save(*requests: LogChange) -> None:
        if said := recording.reload():
            show(wrapped(said))
            if any(recording.log.data.get(key) != log.data.get(key) for key in _SET_UP):
                raise Failure(f"{log.file} was set up anew meanwhile. Run this again.")
        with recording.one_write():
            number = unfinished_position(recording.log)
            for request in (*([Delete(number)] if number else []), *requests):
                carry_out(recording, request)

    def ask(question: str) -> str:
        if entries is None:
            return input(f"{printable(question)} ")
        _, line = next(entries, (0, None))
        if line is None:
            raise EOFError
        show(wrapped(f"{question} {line}"))
        return line

    def keep(answers: Answers) -> None:
        if entries is None:
            save(*answers.position.so_far(answers.given), *answers.besides)

    interview = Interview(log, ask, show, use_colour(), date.today().isoformat() if timed else "")
    try:
        answers = interview.run(done, keep)
        save(answers.position.join(), *answers.besides)
    except EOFError:
        if entries is not None or not interview.has_quit:
            then = "Run this again to go on from here." if entries is None else "Nothing was saved."
            raise Failure(f"The position was not finished. {then}") from None
    if interview.has_quit:
        show(wrapped(f"Your answers are saved in {log.file}. Run this again to go on."))
        sys.exit(0)


def _two_lines(entries: Entries) -> list[str]:
    return [line for _, line in islice(entries, 2)]


def _ask_names() -> list[str]:
    names: list[str] = []
    for seat, ordinal in enumerate(ORDINALS):
        is_optional = seat >= FEWEST_SEATS
        aside = (
            " (Enter if there is none)" if is_optional else "" if seat else " (Active in round 1)"
        )
        question, default = f"{ordinal.title()} player's name{aside}", "" if is_optional else None
        taken = {*map(name_key, names), *([] if is_optional else [""])}
        while name_key(name := click.prompt(question, default, show_default=False)) in taken:
            show(["Each player needs a name of their own."])
        if not name_key(name):
            break
        names.append(name)
    return names


def _has_rules(log: Log, as_if: AsIf) -> bool:
    """The options that started a log fit it, even those that cannot be applied twice."""
    for base in (built_in(), log.game.rules):
        with suppress(UnreadableError):
            if (
                for_seats(as_if.applied_to(base), log.game.rules.seats).settings
                == log.game.rules.settings
            ):
                return True
    return False


def check_resumable(
    log: Log, players: tuple[str, ...] | None, as_if: AsIf, track: str | None
) -> None:
    game, leave_out = log.game, "To resume it, leave out"
    if players and list(map(name_key, players)) != list(map(name_key, game.players)):
        raise Failure(f"{log.file} is a game of {listing(game.players)}. {leave_out} --players.")
    if not _has_rules(log, as_if):
        rules = label(game.rules)
        raise Failure(
            f"{log.file} has other rules: {rules}. {leave_out} --rules and --set. "
            'To change its rules, then type "use" and the rule file in the recorder.'
        )
    if track and (track == "map") != game.map_only:
        raise Failure(f"{log.file} was not started with --track {track}. {leave_out} --track.")
    try:
        check_layout(log)
    except LayoutError as error:
        raise Failure(tidy_offer(log.file, str(error))) from None
