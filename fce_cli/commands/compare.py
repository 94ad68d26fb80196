import click

from fce_cli.analysis import comparison
from fce_cli.bots.studies.run import Series
from fce_cli.bots.studies.simulation import Match
from fce_cli.commands.console import Failure
from fce_cli.commands.match_options import about, match_options, new_run, seed_and_bots, status_of
from fce_cli.commands.options import chosen_rules, default_rules, named_rules, rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.log import AS_WRITTEN, AsIf
from fce_cli.views.figures.comparison import comparison_document, comparison_json
from fce_cli.views.formats.document import rendered


@click.command()
@click.argument("first", metavar="[R1]", required=False)
@click.argument("second", metavar="[R2]", required=False)
@match_options
@click.option("--second-seed", metavar="S", type=int, help="Another seed for the second side.")
@rule_options
@result_options(
    "text", "markdown", "json", written="html", help_text="With .html, also write a web page."
)
def compare(
    first: str | None,
    second: str | None,
    games: int,
    seed: int,
    bots: tuple[str, str],
    jobs: int,
    second_seed: int | None,
    as_if: AsIf,
    output: Output,
) -> int:
    """Show what a rule change does to bots' games.

    Both sides play N games on the same seeds. The second side is R2 (or
    --rules), or else R1, and --set changes that side.

    \b
    Example:
      fce compare standard --set terrains.river.island_bonus=3 --games 2000
    """
    if second is not None and as_if.rules:
        raise Failure("Name the second side once: as R2, or with --rules.")
    if first is None and as_if == AS_WRITTEN:
        raise Failure("Name two rule sets, or give a change with --set.")
    before = default_rules() if first is None else named_rules(first)
    base = as_if.rules or (named_rules(second) if second else before)
    after = chosen_rules(as_if._replace(rules=base))
    other_seed = seed if second_seed is None else second_seed
    matches = Match(before, bots, seed), Match(after, bots, other_seed)
    run, sides = new_run(jobs), [Series(match, games, among=2) for match in matches]
    run.play(sides)

    old, new = (side.group for side in sides)
    differences = comparison.compare(old, new)
    printed = Output(None, output.asked or "text") if output.style == "html" else output
    if printed.style == "json":
        head = about(run, sides[0]) | {"second_seed": other_seed}
        printed.show_json(head | comparison_json(old, new, differences))
    else:
        document = [*comparison_document(old, new, differences), seed_and_bots(*sides)]
        printed.show(rendered(document, printed.style))
    if output.style == "html":
        from fce_cli.views.figures.comparison_page import comparison_page  # Jinja is slow to import

        output.show_text(comparison_page(old, new, differences, seed_and_bots(*sides)))
    return status_of(run, sides[0])
