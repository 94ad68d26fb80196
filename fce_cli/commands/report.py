import os

import click

from fce_cli.analysis.groups import Selection, Survey
from fce_cli.analysis.notable import Listing
from fce_cli.commands.console import Failure, warn, with_warnings
from fce_cli.commands.options import rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.commands.review import reviewed
from fce_cli.commands.selection import read_into, selection_options, status_of
from fce_cli.logs.as_scored import as_scored
from fce_cli.logs.log import AsIf, load_log
from fce_cli.views.figures.season_page import season_page
from fce_cli.views.game.page import game_page


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@result_options(written="html", help_text="The web page to write.")
@click.option("--review", is_flag=True, help="Add a bot's review to one game's page.")
@selection_options
@rule_options
def report(
    paths: tuple[str, ...], output: Output, review: bool, selection: Selection, as_if: AsIf
) -> int:
    """Write one game, or many, as a web page.

    One log gives a page that steps through the game. Several logs, a folder,
    or any option that chooses games gives the story of a season, with charts
    and each game's replay.

    \b
    Examples:
      fce report friday.yaml -o friday.html
      fce report games/ -o season.html
    """
    if len(paths) == 1 and not os.path.isdir(paths[0]) and selection == Selection():
        log = with_warnings(as_scored(load_log(paths[0], as_if)))
        output.show_text(game_page(log, reviewed(log) if review else None))
        return 0
    if review:
        raise Failure("--review is for one game. Name one log, with no --by or --where.")
    survey = Survey(selection, as_if.words())
    listing = Listing()
    read_into(survey, paths, as_if, listing.add)
    output.show_text(season_page(survey, listing, as_if))
    if status := status_of(survey):
        warn(["The page leaves out what could not be read."])
    return status
