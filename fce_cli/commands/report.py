import os
import sys
from collections import deque

import click

from fce_cli.analysis.groups import Selection, Survey
from fce_cli.commands.console import check_output, save, with_warnings
from fce_cli.commands.options import output_option, rule_options
from fce_cli.commands.surveying import selection_options, status_of, surveyed
from fce_cli.logs.log import AS_WRITTEN, AsIf, load_log
from fce_cli.views.game_page import game_page
from fce_cli.views.stats_page import stats_page


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@output_option("The web page to write.", required=True)
@selection_options
@rule_options
def report(paths: tuple[str, ...], output: str, selection: Selection, as_if: AsIf) -> None:
    """Write one game, or many, as a web page.

    One log gives a page that steps through the game. Several logs, a folder,
    or any option that chooses games gives charts of the stats.

    \b
    Examples:
      fce report friday.yaml -o friday.html
      fce report games/ -o season.html
    """
    check_output(output, ".html")
    if len(paths) == 1 and not os.path.isdir(paths[0]) and selection == Selection():
        log = with_warnings(load_log(paths[0], as_if))
        save(output, game_page(log, None if as_if == AS_WRITTEN else load_log(paths[0])))
        return
    survey = Survey(selection)
    deque(surveyed(paths, as_if, survey), maxlen=0)
    save(output, stats_page(survey.groups(), survey.left_out))
    sys.exit(status_of(survey))
