"""The terminal: printing, colour, progress and errors."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any, TypeVar

import click

from fce_cli.commands import WRONG
from fce_cli.english import counted, listing
from fce_cli.logs.folders import Found, find_logs
from fce_cli.logs.log import Log
from fce_cli.reading.problems import Problem, UnreadableError
from fce_cli.system import windows
from fce_cli.views.formats.text import located, wrapped
from fce_cli.views.game.findings import problem_lines

Item = TypeVar("Item")


class Failure(click.ClickException):
    exit_code = WRONG

    def show(self, file: IO[Any] | None = None) -> None:
        warn(wrapped(self.message, "Error: ", ""))


def use_colour() -> bool:
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and sys.stdout.isatty() and windows.shows_colour()


def show(lines: Iterable[str]) -> None:
    _write(sys.stdout, lines)


def warn(lines: Iterable[str]) -> None:
    _write(sys.stderr, lines)


def warn_while_waiting(text: str) -> None:
    if sys.stderr.isatty():
        warn([text])


def _write(stream: IO[str], lines: Iterable[str]) -> None:
    for line in lines:
        try:
            click.echo(line, stream)
        except OSError as error:
            # From here on, what is printed goes nowhere. A reader that has had enough, such as
            # `head`, changes neither the work done nor the exit status. Windows calls that EINVAL.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            if error.errno not in (errno.EPIPE, errno.EINVAL):
                raise Failure(f"The output cannot be written: {error.strerror}.") from None


def complain(error: UnreadableError) -> None:
    warn(problem_lines(error.file, error.problems))


def warn_of(file: str, warnings: Sequence[Problem]) -> None:
    """One with no line is about the call, so it is given once and not for each log."""
    said = click.get_current_context().meta.setdefault("warned", set())
    warn(problem_lines(file, [each for each in warnings if each not in said], "warning"))
    said.update(each for each in warnings if each.line is None)


def with_warnings(log: Log) -> Log:
    warn_of(log.file, log.warnings())
    return log


def logs_in(paths: Sequence[str], keep_empty: bool = True) -> Found:
    found = find_logs(paths, keep_empty)
    for file in found.passed_over:
        advice = "This was not read. If it is a log, save it as plain text, named .yaml."
        warn(located(file, None, f"warning: {advice}"))
    if found.rule_files:
        names = listing(found.rule_files)
        warn(wrapped(f"Passed over {counted(len(found.rule_files), 'rule file')}: {names}"))
    return found


def with_progress(
    items: Iterable[Item], length: int, label: str, wanted: bool = True, few: int = 50
) -> Iterator[Item]:
    """A bar on a terminal, unless the items are so few that it would only flash."""
    hidden = not (wanted and length > few and sys.stderr.isatty())
    with click.progressbar(items, length, label, hidden=hidden, file=sys.stderr, width=30) as bar:
        yield from bar
