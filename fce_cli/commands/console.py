"""What commands share for printing and for writing files."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, TypeVar

import click

from fce_cli.commands import WRONG
from fce_cli.logs.folders import SUFFIXES
from fce_cli.logs.log import Log
from fce_cli.logs.problems import UnreadableError
from fce_cli.logs.store import write_whole
from fce_cli.views.findings import problem_lines
from fce_cli.views.text import wrapped

Item = TypeVar("Item")


class Failure(click.ClickException):
    exit_code = WRONG

    def show(self, file: IO[Any] | None = None) -> None:
        warn(wrapped(f"Error: {self.message}"))


def use_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def show(lines: Iterable[str]) -> None:
    _write(sys.stdout, lines)


def warn(lines: Iterable[str]) -> None:
    _write(sys.stderr, lines)


def _write(stream: IO[str], lines: Iterable[str]) -> None:
    for line in lines:
        try:
            click.echo(line, stream)
        except OSError as error:
            # From here on, what is printed goes nowhere. A reader that has had enough, such as
            # `head`, changes neither the work done nor the exit status.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            if not isinstance(error, BrokenPipeError):
                raise Failure(f"The output cannot be written: {error.strerror}.") from None


def show_json(data: object) -> None:
    show([json.dumps(data, indent=2)])


def complain(error: UnreadableError) -> None:
    warn(problem_lines(error.file, error.problems))


def with_warnings(log: Log) -> Log:
    warn(problem_lines(log.file, log.warnings(), "warning"))
    return log


def with_progress(
    items: Iterable[Item], length: int, label: str, wanted: bool = True, few: int = 50
) -> Iterator[Item]:
    """A bar on a terminal, unless the items are so few that it would only flash."""
    hidden = not (wanted and length > few and sys.stderr.isatty())
    with click.progressbar(items, length, label, hidden=hidden, file=sys.stderr, width=30) as bar:
        yield from bar


def save(file: str, text: str, replace: bool = True) -> None:
    path = Path(file)
    try:
        if path.is_dir():
            raise Failure(f"{file} is a folder. Name a file to write.")
        if path.exists() and not replace:
            raise Failure(f"{file} already exists. Choose another name, or remove it first.")
        if path.exists() and not path.is_file():  # a device or a pipe cannot be swapped
            path.write_text(text, "utf-8")
        else:
            write_whole(path, text.encode())
    except OSError as error:
        raise Failure(f"{file} cannot be written: {error.strerror}.") from None
    warn(wrapped(f"Wrote {file}"))


def check_output(file: str | None, suffix: str) -> None:
    """Refuse, before any work, a name that would overwrite a log or mislead."""
    given = Path(file or "").suffix.lower()
    if given in (*SUFFIXES, ".txt", ".pdf", ".png", ".html", ".svg") and given != suffix:
        hint = " For a PDF, print it from a browser." * (given == ".pdf")
        raise Failure(f"This writes {suffix[1:].upper()}, so end the name in {suffix}.{hint}")
