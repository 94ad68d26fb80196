import sys
from collections import deque

import click

from fce_cli.analysis import comparison
from fce_cli.bots.simulation import Match
from fce_cli.commands.console import Failure, check_output, save, show, show_json
from fce_cli.commands.options import format_option, output_option, rule_options
from fce_cli.commands.playing import Run, match_options
from fce_cli.logs.log import AsIf
from fce_cli.logs.rulesets import load_rules, with_settings
from fce_cli.views.comparison import comparison_document, comparison_json
from fce_cli.views.document import rendered


@click.command()
@click.argument("first", metavar="R1")
@click.argument("second", metavar="[R2]", required=False)
@match_options
@click.option("--second-seed", metavar="S", type=int, help="Another seed for the second side.")
@rule_options
@output_option("Also write the comparison as a web page.")
@format_option("markdown", "json")
def compare(
    first: str,
    second: str | None,
    games: int,
    seed: int,
    bots: tuple[str, str],
    jobs: int,
    second_seed: int | None,
    as_if: AsIf,
    output: str | None,
    style: str,
) -> None:
    """Show what a rule change does to bots' games.

    Both sides play N games on the same seeds. The second side is R2 (or
    --rules), or else R1, and --set changes that side.

    \b
    Example:
      fce compare standard --set terrains.river.island_bonus=3 --games 2000
    """
    check_output(output, ".html")
    if second is not None and as_if.rules:
        raise Failure("Name the second side once: as R2, or with --rules.")
    before = load_rules(first)
    after = with_settings(as_if.rules or load_rules(second or first), as_if.assignments)
    other_seed = seed if second_seed is None else second_seed
    run = Run([Match(before, bots, seed), Match(after, bots, other_seed)], games, jobs)
    deque(run.batches(), maxlen=0)

    old, new = run.groups
    differences = comparison.compare(old, new)
    if style == "json":
        show_json(
            run.about() | {"second_seed": other_seed} | comparison_json(old, new, differences)
        )
    else:
        show(rendered([*comparison_document(old, new, differences), run.heading()], style))
    if output is not None:
        from fce_cli.views.stats_page import comparison_page  # Jinja is slow to import

        save(output, comparison_page(old, new, differences, run.heading()))
    sys.exit(run.status)
