"""What `stats` and `report` share: choosing logs and reading them into groups."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial, wraps
from typing import Any

import click

from fce_cli.analysis.groups import Selection, Survey
from fce_cli.analysis.labels import Condition, label_key
from fce_cli.analysis.order import doubts
from fce_cli.analysis.summary import Summary, summarise_file
from fce_cli.commands import WRONG
from fce_cli.commands.console import complain, logs_in, warn, warn_of, with_progress
from fce_cli.commands.options import Command
from fce_cli.logs.log import AsIf
from fce_cli.reading.problems import UnreadableError, did_you_mean, quoted
from fce_cli.system.pool import over_files
from fce_cli.views.formats.text import wrapped


def selection_options(command: Command) -> Command:
    """Adds --by, --where and --include-stopped, which reach the command as `selection`."""

    @click.option(
        "--by",
        metavar="LABEL",
        multiple=True,
        help="Split the groups by players, date, month, ending or a meta label.",
    )
    @click.option(
        "--where",
        metavar="TEST",
        multiple=True,
        help='Take only some games, such as players=Sol or "date>=2026-03".',
    )
    @click.option("--include-stopped", is_flag=True, help="Count games that were stopped early.")
    @wraps(command)
    def selecting(
        by: tuple[str, ...], where: tuple[str, ...], include_stopped: bool, **others: Any
    ) -> Any:
        try:
            conditions = tuple(map(Condition.parse, where))
        except ValueError as cause:
            raise click.BadParameter(str(cause), param_hint="--where") from None
        selection = Selection(tuple(map(label_key, by)), conditions, include_stopped)
        return command(selection=selection, **others)

    return selecting


def read_into(
    survey: Survey, paths: Sequence[str], as_if: AsIf, take: Callable[[Summary, str], None]
) -> None:
    """`take` is given each chosen game, with what became of it."""
    files, survey.passed_over, _ = logs_in(paths, keep_empty=False)
    with closing(over_files(partial(summarise_file, as_if=as_if), files)) as games:
        for game, fate in survey.take(map(_told, with_progress(games, len(files), "Reading"))):
            take(game, fate)
    for key in survey.unknown_labels() if files else ():
        hint = did_you_mean(key, sorted(survey.labels))
        warn(wrapped(f"warning: No log has the label {quoted(key)}. {hint}"))
    for doubt in doubts(survey.groups()):
        warn(wrapped(f"warning: {doubt}"))


def _told(game: Summary | UnreadableError) -> Summary | UnreadableError:
    if isinstance(game, UnreadableError):
        complain(game)
    else:
        warn_of(game.file, game.warnings)
    return game


def status_of(survey: Survey) -> int:
    return WRONG if survey.left_out["unreadable"] else 0
