from pathlib import Path

import click

from fce_cli.commands.console import Failure
from fce_cli.commands.options import chosen_rules, rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.log import AsIf
from fce_cli.rulesets.loading import load_rules
from fce_cli.views.rule_file import rule_file
from fce_cli.views.rulebook import rulebook_json, rulebook_lines


@click.command()
@click.argument("named", metavar="[R]", required=False)
@rule_options
@result_options(
    "text", "json", written="yaml", help_text="With .yaml, write a rule file to start from."
)
def rules(named: str | None, as_if: AsIf, output: Output) -> None:
    """Show a rule set, with what is stated and what is assumed.

    R is a built-in set or a rule file. The default is standard.

    \b
    Examples:
      fce rules
      fce rules --set turns=2 -o two-turns.yaml
    """
    if named is not None:
        if as_if.rules:
            raise Failure("Name the rule set once: as R, or with --rules.")
        as_if = as_if._replace(rules=load_rules(named))
    chosen = chosen_rules(as_if)
    if output.style == "yaml":
        output.show_text(rule_file(chosen, Path(output.file or "").stem))
    elif output.style == "json":
        output.show_json(rulebook_json(chosen))
    else:
        output.show(rulebook_lines(chosen, output.colour))
