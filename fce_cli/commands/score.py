import sys

import click

from fce_cli.commands import WRONG
from fce_cli.commands.console import complain, show, show_json, use_colour, with_warnings
from fce_cli.commands.options import format_option, rule_options
from fce_cli.logs.folders import find_logs
from fce_cli.logs.log import AS_WRITTEN, AsIf, load_log
from fce_cli.logs.problems import UnreadableError
from fce_cli.views.scores import CSV_HEADER, ScoreSheet, unscored_json


@click.command()
@click.argument("paths", metavar="LOG...", nargs=-1, required=True)
@rule_options
@format_option("markdown", "csv", "json")
def score(paths: tuple[str, ...], as_if: AsIf, style: str) -> None:
    """Show the final map and the scoring breakdown.

    With --rules or --set, the totals under the log's own rules are shown too.

    \b
    Examples:
      fce score friday.yaml
      fce score friday.yaml --set scoring.dominion=per-rank
    """
    entries, status, gap = [], 0, False
    show([CSV_HEADER] * (style == "csv"))
    for file in find_logs(paths):
        try:
            log = with_warnings(load_log(file, as_if))
            sheet = ScoreSheet(log, own=None if as_if == AS_WRITTEN else load_log(file))
        except UnreadableError as error:
            complain(error)
            status = WRONG
            entries.append(unscored_json(error))
            continue
        if style == "json":
            entries.append(sheet.json())
        elif style == "csv":
            show(sheet.csv())
        else:
            show([""] * gap)
            show(sheet.markdown() if style == "markdown" else sheet.text(use_colour()))
            gap = True
    if style == "json":
        show_json(entries)
    sys.exit(status)
