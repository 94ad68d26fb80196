import json
import sys
from collections.abc import Iterable

import click

from fce_cli.analysis.groups import COUNTED, Selection, Survey
from fce_cli.analysis.summary import Remark
from fce_cli.commands.console import Failure, show, warn
from fce_cli.commands.options import format_option, full_option, rule_options
from fce_cli.commands.surveying import selection_options, status_of, surveyed
from fce_cli.logs.log import AsIf
from fce_cli.views.document import as_text, rendered
from fce_cli.views.game_rows import game_rows
from fce_cli.views.stats import group_json, left_out_lines, note_line, stats_document
from fce_cli.views.tables import markdown
from fce_cli.views.text import wrapped


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@selection_options
@full_option
@click.option("--notes", is_flag=True, help="List the logs' notes, with their game and round.")
@rule_options
@format_option("markdown", "csv", "json")
def stats(
    paths: tuple[str, ...], selection: Selection, full: bool, notes: bool, as_if: AsIf, style: str
) -> None:
    """Give figures across games.

    Games under different rules, or from different sources, are never pooled.
    CSV has one row a game.

    \b
    Examples:
      fce stats games/
      fce stats games/ --by place --where players=Sol --full
    """
    if notes and style == "csv":
        raise Failure("CSV has one row a game, and no room for --notes. Use another format.")
    survey = Survey(selection)
    games = surveyed(paths, as_if, survey, progress=not (notes and sys.stdout.isatty()))
    if style == "csv":
        show(game_rows(game for game, fate in games if fate == COUNTED))
        warn(as_text(left_out_lines(survey.left_out, full)))
        sys.exit(status_of(survey))

    # Taking the notes, even when none are wanted, is what reads the logs.
    noted = (
        (game.file, note)
        for game, fate in games
        for note in (game.notes if notes and fate != "duplicate" else ())
    )
    if style == "json":
        _show_json(noted, survey)
    else:
        for file, note in noted:
            line = note_line(file, note)
            show([f"- {markdown(line)}"] if style == "markdown" else wrapped(line, "", "  "))
        show([""] * notes)
        show(
            rendered(
                stats_document(survey.groups(), survey.left_out, full or style == "markdown"), style
            )
        )
    sys.exit(status_of(survey))


def _show_json(noted: Iterable[tuple[str, Remark]], survey: Survey) -> None:
    """The notes are written as they come, so they go first."""
    show(["{", '  "notes": ['])
    held = ""
    for file, note in noted:
        show([f"{held},"] * bool(held))
        held = "    " + json.dumps({"file": file, **note._asdict()})
    rest = {"groups": list(map(group_json, survey.groups())), "left_out": survey.left_out}
    show([*[held] * bool(held), "  ],", json.dumps(rest, indent=2).removeprefix("{\n")])
