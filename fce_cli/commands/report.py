import os
from collections import deque

import click

from fce_cli.analysis.groups import Selection, Survey
from fce_cli.commands.console import with_warnings
from fce_cli.commands.options import rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.commands.selection import selection_options, status_of, surveyed
from fce_cli.logs.log import AsIf, load_log
from fce_cli.views.game_page import game_page
from fce_cli.views.stats_page import stats_page


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@result_options(written="html", help_text="The web page to write.")
@selection_options
@rule_options
def report(paths: tuple[str, ...], output: Output, selection: Selection, as_if: AsIf) -> int:
    """Write one game, or many, as a web page.

    One log gives a page that steps through the game. Several logs, a folder,
    or any option that chooses games gives charts of the stats.

    \b
    Examples:
      fce report friday.yaml -o friday.html
      fce report games/ -o season.html
    """
    if len(paths) == 1 and not os.path.isdir(paths[0]) and selection == Selection():
        output.show_text(game_page(with_warnings(load_log(paths[0], as_if))))
        return 0
    survey = Survey(selection, as_if.words())
    deque(surveyed(paths, as_if, survey), maxlen=0)
    output.show_text(stats_page(survey))
    return status_of(survey)
