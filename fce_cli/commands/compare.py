from itertools import chain

import click

from fce_cli.bots.studies.comparing import Comparison
from fce_cli.bots.studies.simulation import Match
from fce_cli.bots.studies.worth_playing import Trials
from fce_cli.commands.console import Failure, warn
from fce_cli.commands.match_options import (
    USUAL_BOTS,
    about,
    match_options,
    new_run,
    seed_and_bots,
    status_of,
    status_of_trials,
)
from fce_cli.commands.options import (
    chosen_rules,
    default_rules,
    full_option,
    named_rules,
    rule_options,
)
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.log import AS_WRITTEN, AsIf
from fce_cli.views.figures.better_game import better_game_document, better_game_json
from fce_cli.views.figures.charts import figure_charts
from fce_cli.views.figures.comparison import SAME_RULES, comparison_document, comparison_json
from fce_cli.views.formats.text import wrapped


@click.command()
@click.argument("first", metavar="[R1]", required=False)
@click.argument("second", metavar="[R2]", required=False)
@match_options
@click.option("--second-seed", metavar="S", type=int, help="Another seed for the second side.")
@click.option(
    "--strategies", is_flag=True, help="Ask which is the better game: decisions, skill and luck."
)
@full_option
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
    strategies: bool,
    full: bool,
    as_if: AsIf,
    output: Output,
) -> int:
    """Show what a rule change does to bots' games.

    Both sides play N games on the same seeds. The second side is R2 (or
    --rules), or else R1, and --set changes that side.

    \b
    Examples:
      fce compare standard --set scoring.tie=first --games 2000
      fce compare standard sky-fire --strategies --games 300
    """
    if second is not None and as_if.rules:
        raise Failure("Name the second side once: as R2, or with --rules.")
    if first is None and as_if == AS_WRITTEN:
        raise Failure("Name two rule sets, or give a change with --set.")
    if strategies and (full or bots != USUAL_BOTS):
        raise Failure("--strategies chooses its own bots, and has no --full.")
    before = default_rules() if first is None else named_rules(first)
    base = as_if.rules or (named_rules(second) if second else before)
    after = chosen_rules(as_if._replace(rules=base))
    other_seed = seed if second_seed is None else second_seed
    if before.settings == after.settings:
        warn(wrapped(f"warning: {SAME_RULES} Name another rule set, or give a change with --set."))
    if strategies:
        sides = Trials(before, games, seed), Trials(after, games, other_seed)
        return _better_game(*sides, jobs, output)
    comparison = Comparison(Match(before, bots, seed), Match(after, bots, other_seed), games)
    comparison.run(run := new_run(jobs))

    how_played = seed_and_bots(*comparison.sides)
    head = about(run, comparison.sides[0]) | {"second_seed": other_seed}
    document = [*comparison_document(comparison, full), how_played]
    output.show_document(document, head | comparison_json(comparison))
    in_full, charts = comparison_document(comparison, True), figure_charts(comparison.groups())
    output.write_page(chain(in_full, [how_played], charts))
    return status_of(run, comparison.sides[0])


def _better_game(before: Trials, after: Trials, jobs: int, output: Output) -> int:
    run = new_run(jobs)
    before.run(run)
    after.run(run)
    output.show_all(list(better_game_document(before, after)), better_game_json(before, after))
    return status_of_trials(run)
