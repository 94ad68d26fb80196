import click

from fce_cli.analysis.groups import COUNTED, Selection, Survey
from fce_cli.analysis.summary import Remark, Summary
from fce_cli.commands.console import Failure, warn
from fce_cli.commands.options import full_option, rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.commands.selection import read_into, selection_options, status_of
from fce_cli.english import counted
from fce_cli.logs.log import AsIf
from fce_cli.views.figures.game_rows import GameRows
from fce_cli.views.figures.stats import (
    caveats,
    left_out_lines,
    note_line,
    survey_document,
    survey_json,
)
from fce_cli.views.formats.document import Heading, Items
from fce_cli.views.rendering import as_text, rendered


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@selection_options
@full_option
@click.option("--notes", is_flag=True, help="List the logs' notes, with their game and round.")
@rule_options
@result_options("text", "markdown", "csv", "json")
def stats(
    paths: tuple[str, ...],
    selection: Selection,
    full: bool,
    notes: bool,
    as_if: AsIf,
    output: Output,
) -> int:
    """Give figures across games.

    Games under different rules, or from different sources, are never pooled.
    CSV has one row a game.

    \b
    Examples:
      fce stats games/
      fce stats games/ --by place --where players=Sol --full
    """
    style, survey = output.style, Survey(selection, as_if.words())
    if notes and style == "csv":
        raise Failure("CSV has one row a game, and no room for --notes. Use another format.")
    if style == "csv":
        rows = GameRows(selection.filter_words())
        read_into(
            survey, paths, as_if, lambda game, fate: rows.add(game) if fate == COUNTED else None
        )
        output.show(rows.lines())
        warn(as_text([*caveats(survey), *left_out_lines(survey, full)]))
        return status_of(survey)

    noted: list[tuple[str, Remark]] = []
    said: dict[tuple[str, str], str] = {}

    def take_notes(game: Summary, fate: str) -> None:
        """A copy may have notes of its own. Those that it shares are given once."""
        original = survey.originals.get(game.file, game.file)
        for note in game.notes if notes else ():
            if said.setdefault((original, note.text), game.file) == game.file:
                noted.append((game.file, note))

    read_into(survey, paths, as_if, take_notes)
    if style == "json":
        listed = [{"file": file, **note._asdict()} for file, note in noted]
        output.show_json(survey_json(survey) | {"notes": listed})
    else:
        document = list(survey_document(survey, full))
        if noted:
            document += [Heading("Notes"), Items([note_line(*note) for note in noted])]
            document.append(f"Listed {counted(len(noted), 'note')}.")
        output.show(rendered(document, style))
    return status_of(survey)
