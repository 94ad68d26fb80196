from collections.abc import Iterator

import click

from fce_cli.commands import WRONG
from fce_cli.commands.console import Failure, complain, logs_in, warn, with_warnings
from fce_cli.commands.options import rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.as_scored import as_scored
from fce_cli.logs.log import AS_WRITTEN, AsIf, load_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.views.formats.text import located
from fce_cli.views.game.evening import Outcome, evening
from fce_cli.views.game.scores import ScoreSheet, csv_header, unscored_json
from fce_cli.views.rendering import rendered


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--tiles", is_flag=True, help="Show what each tile and each row counted for.")
@click.option("--brief", is_flag=True, help="Give only a line for each game, and the findings.")
@rule_options
@result_options("text", "markdown", "csv", "json")
def score(paths: tuple[str, ...], tiles: bool, brief: bool, as_if: AsIf, output: Output) -> int:
    """Show the final map and the scoring breakdown.

    For several games, a line for each comes first. With --rules or --set,
    the totals under the log's own rules are shown too.

    \b
    Examples:
      fce score friday.yaml
      fce score games/ --brief -o evening.md
      fce score friday.yaml --set scoring.dominion=per-rank
    """
    if (tiles or brief) and output.style in ("csv", "json"):
        raise Failure("--tiles and --brief are for text and Markdown. JSON and CSV have every row.")
    if tiles and brief:
        raise Failure("Give --tiles or --brief, not both.")
    unreadable: list[UnreadableError] = []

    def sheets() -> Iterator[ScoreSheet | UnreadableError]:
        for file in logs_in(paths).logs:
            try:
                yield ScoreSheet(with_warnings(as_scored(load_log(file, as_if))))
            except UnreadableError as error:
                complain(error)
                unreadable.append(error)
                yield error

    if output.style in ("csv", "json"):
        _as_data(sheets(), as_if, output)
    else:
        _as_document(sheets(), tiles, brief, output)
    return WRONG if unreadable else 0


def _as_data(sheets: Iterator[ScoreSheet | UnreadableError], as_if: AsIf, output: Output) -> None:
    entries = []
    if output.style == "csv":
        output.show([csv_header(as_if != AS_WRITTEN)])
    for sheet in sheets:
        if isinstance(sheet, UnreadableError):
            entries.append(unscored_json(sheet))
            continue
        warn(line for doubt in sheet.doubts() for line in located(sheet.log.file, None, doubt))
        if output.style == "json":
            entries.append(sheet.json())
        else:
            output.show(sheet.csv())
    if output.style == "json":
        output.show_json(entries)


def _as_document(
    sheets: Iterator[ScoreSheet | UnreadableError], tiles: bool, brief: bool, output: Output
) -> None:
    games, breakdowns = [], []
    for sheet in sheets:
        if isinstance(sheet, UnreadableError):
            games.append(Outcome(sheet.file))
            continue
        games.append(Outcome.of(sheet))
        if not brief:
            breakdowns += sheet.document(tiles)
    is_listed = (brief or len(games) > 1) and any(game.totals for game in games)
    output.show(
        rendered(
            [*(evening(games, brief) if is_listed else ()), *breakdowns],
            output.style,
            output.colour,
        )
    )
