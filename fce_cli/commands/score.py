import click

from fce_cli.commands import WRONG
from fce_cli.commands.console import Failure, complain, logs_in, warn, with_warnings
from fce_cli.commands.options import rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.game.play.result import doubts
from fce_cli.logs.as_scored import as_scored
from fce_cli.logs.log import AS_WRITTEN, AsIf, load_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.views.formats.document import rendered
from fce_cli.views.formats.text import located
from fce_cli.views.game.scores import ScoreSheet, csv_header, unscored_json


@click.command()
@click.argument("paths", metavar="LOG...", nargs=-1, required=True)
@click.option("--tiles", is_flag=True, help="Show on the map what each tile counted for.")
@rule_options
@result_options("text", "markdown", "csv", "json")
def score(paths: tuple[str, ...], tiles: bool, as_if: AsIf, output: Output) -> int:
    """Show the final map and the scoring breakdown.

    With --rules or --set, the totals under the log's own rules are shown too.

    \b
    Examples:
      fce score friday.yaml
      fce score friday.yaml --set scoring.dominion=per-rank
    """
    entries, status, style = [], 0, output.style
    gap: list[str] = []
    if tiles and style in ("csv", "json"):
        raise Failure("--tiles is for text and Markdown. JSON always has each line's cells.")
    if style == "csv":
        output.show([csv_header(as_if != AS_WRITTEN)])
    for file in logs_in(paths).logs:
        try:
            sheet = ScoreSheet(with_warnings(as_scored(load_log(file, as_if))))
        except UnreadableError as error:
            complain(error)
            status = WRONG
            entries.append(unscored_json(error))
            continue
        if style in ("json", "csv"):  # the other formats say this themselves
            warn(line for doubt in doubts(sheet.state) for line in located(file, None, doubt))
        if style == "json":
            entries.append(sheet.json())
        elif style == "csv":
            output.show(sheet.csv())
        else:
            output.show(
                [*gap, *rendered(sheet.document(output.colour and style == "text", tiles), style)]
            )
            gap = [""] if style == "text" else []
    if style == "json":
        output.show_json(entries)
    return status
