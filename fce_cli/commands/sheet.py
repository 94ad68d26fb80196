from pathlib import Path

import click

from fce_cli.commands.console import Failure, warn_of
from fce_cli.commands.options import chosen_rules, rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.game.play.state import State
from fce_cli.game.table.position import Position
from fce_cli.logs.log import AsIf
from fce_cli.reading.decode import decode, read_bytes
from fce_cli.reading.problems import Problems
from fce_cli.views.rules.pack import pack_page
from fce_cli.views.rules.sheet import sheet_page


@click.command()
@click.option("--pack", is_flag=True, help="For strangers: a whole rulebook, and questions.")
@click.option("--intro", metavar="FILE", help="A text file with your own words, to open the pack.")
@result_options(written="html", also_written="xlsx", help_text="The page or workbook to write.")
@rule_options
def sheet(pack: bool, intro: str | None, output: Output, as_if: AsIf) -> None:
    """Write a printable map, score sheet, move form and players' rules.

    Open the file in a browser and print it. It fits A4 and Letter. With a
    name that ends in .xlsx, it writes just the move form, to be typed in.

    \b
    Examples:
      fce sheet -o sheet.html
      fce sheet --pack --set seats=3 -o pack.html
      fce sheet -o form.xlsx
    """
    if intro is not None and not pack:
        raise Failure("--intro opens the pack, so add --pack.")
    if pack and output.style == "xlsx":
        raise Failure("A workbook holds only the move form. Leave out --pack, or write a .html.")
    rules = chosen_rules(as_if)
    if pack and State(Position(rules)).ending:
        raise Failure("Under these rules the game is over before it starts, so it has no pack.")
    if output.style == "xlsx":
        from fce_cli.views.rules.form_workbook import form_workbook  # openpyxl is slow to import

        output.write(form_workbook(rules))
    elif pack:
        output.show_text(pack_page(rules, "" if intro is None else _text_of(intro)))
    else:
        source = click.get_current_context().params["source"]
        options = [("--rules", source)] if source else []
        options += [("--set", assignment) for assignment in as_if.assignments]
        output.show_text(sheet_page(rules, options))


def _text_of(file: str) -> str:
    problems = Problems(file)
    text = decode(read_bytes(Path(file), problems), problems).text
    warn_of(file, problems.warnings())
    return "\n".join(text.splitlines())
