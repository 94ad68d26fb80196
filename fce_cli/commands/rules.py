from pathlib import Path

import click

from fce_cli.commands.console import Failure
from fce_cli.commands.options import chosen_rules, rule_options, with_named_rules
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.log import AsIf
from fce_cli.reading.problems import quoted
from fce_cli.views.rendering import as_text
from fce_cli.views.rules.rule_file import rule_file
from fce_cli.views.rules.rulebook import chosen_rulings, only_nearest, rulebook, rulebook_json


@click.command()
@click.argument("named", metavar="[R]", required=False)
@click.option("--about", metavar="TOPIC", help="Show one topic, terrain or key, such as ties.")
@rule_options
@result_options(
    "text", "json", written="yaml", help_text="With .yaml, write a rule file to start from."
)
def rules(named: str | None, about: str | None, as_if: AsIf, output: Output) -> None:
    """Show a rule set, with what is stated and what is assumed.

    R is standard (the default), sky-fire, or a rule file.

    \b
    Examples:
      fce rules --about ties
      fce rules --set turns=2 -o two-turns.yaml
    """
    chosen = chosen_rules(with_named_rules(named, as_if))
    shown = chosen_rulings(chosen, about)
    if not shown:
        raise Failure(f'No ruling is about {quoted(about)}. "fce rules" shows them all.')
    if about is not None and output.style == "yaml":
        raise Failure("A rule file holds every setting. Leave out --about.")
    if output.file and output.style == "yaml":
        output.show_text(rule_file(chosen, Path(output.file.name).stem))
    elif output.style == "json":
        output.show_json(rulebook_json(chosen, shown))
    else:
        doubt = only_nearest(about, shown) if about else ()
        output.show(as_text([*doubt, *rulebook(chosen, shown, about is not None)], output.colour))
