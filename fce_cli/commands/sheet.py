import click

from fce_cli.commands.options import chosen_rules, rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.log import AsIf
from fce_cli.views.rules.sheet import sheet_page


@click.command()
@result_options(written="html", help_text="The web page to write.")
@rule_options
def sheet(output: Output, as_if: AsIf) -> None:
    """Write a printable map, score sheet, move form and players' rules.

    Open the file in a browser and print it. It fits A4 and Letter.

    \b
    Example:
      fce sheet -o sheet.html
    """
    source = click.get_current_context().params["source"]
    options = [("--rules", source)] if source else []
    options += [("--set", assignment) for assignment in as_if.assignments]
    output.show_text(sheet_page(chosen_rules(as_if), options))
