import click

from fce_cli.commands.console import check_output, save
from fce_cli.commands.options import chosen_rules, output_option, rule_options
from fce_cli.logs.log import AsIf
from fce_cli.views.sheet import sheet_page


@click.command()
@output_option("The web page to write.", required=True)
@rule_options
def sheet(output: str, as_if: AsIf) -> None:
    """Write a printable map, score sheet and move form.

    Open the file in a browser and print it. It fits A4 and Letter.

    \b
    Example:
      fce sheet -o sheet.html
    """
    check_output(output, ".html")
    save(output, sheet_page(chosen_rules(as_if)))
