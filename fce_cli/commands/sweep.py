from itertools import chain

import click

from fce_cli.analysis.goals import Goal
from fce_cli.bots.studies.simulation import Match
from fce_cli.bots.studies.sweep import Sweep
from fce_cli.commands import INTERRUPTED
from fce_cli.commands.console import Failure, warn, warn_of
from fce_cli.commands.match_options import match_options, new_run, roughly
from fce_cli.commands.options import chosen_rules, rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.english import counted
from fce_cli.logs.log import AsIf
from fce_cli.reading.problems import Problem
from fce_cli.rulesets.drafts import unused_drafts
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.mixes import mixes
from fce_cli.system.pool import cores
from fce_cli.views.figures.sweep import (
    sweep_chart,
    sweep_csv,
    sweep_document,
    sweep_json,
    sweep_remarks,
)
from fce_cli.views.formats.text import wrapped
from fce_cli.views.rendering import as_text


@click.command()
@click.argument("settings", metavar="KEY=VALUES...", nargs=-1, required=True)
@click.option(
    "--goal",
    "aims",
    multiple=True,  # so that a second one can be refused
    metavar="GOAL",
    help="Name the best row for a figure, such as blocked=0, rounds=15 or level=holder_wins.",
)
@match_options
@rule_options
@result_options(
    "text",
    "markdown",
    "csv",
    "json",
    written="html",
    help_text="With .html, also write a web page.",
)
def sweep(
    settings: tuple[str, ...],
    aims: tuple[str, ...],
    games: int,
    seed: int,
    bots: tuple[str, str],
    jobs: int,
    as_if: AsIf,
    output: Output,
) -> int:
    """Let bots try every mix of some settings.

    VALUES are a list or a range. Each mix gets N games. Ctrl-C prints the
    rows so far.

    \b
    Example:
      fce sweep turns=2,3 terrains.river.cubes=12..14 --games 500 --goal blocked=0
    """
    if len(aims) > 1:
        raise Failure("Give one --goal. Settle one thing with --set, and then sweep for the other.")
    base = chosen_rules(as_if, seats_vary=True)
    tried = mixes(base, settings)
    rule_sets = [mix.rules for mix in tried if mix.rules]
    if not rule_sets:
        raise Failure(f"Every mix is impossible. {tried[0].why_not}")
    try:
        goal = Goal.parse(aims[0], rule_sets) if aims else None
    except ValueError as cause:
        raise Failure(f"--goal {aims[0]}: {cause}") from None
    idle = {text for rules in rule_sets for text in idle_keys(rules).values()}
    idle -= set(idle_keys(base).values())
    unused = [it for rules in rule_sets for it in unused_drafts(rules).values()]
    if len({rules.seats for rules in rule_sets}) == 1:
        idle.update(unused)
    warn_of("sweep", [Problem(None, text) for text in sorted(idle)])

    run = Sweep(tried, Match(base, bots, seed), games)
    time = roughly(run.seconds(goal) / min(jobs, cores()))
    warn(wrapped(f"{len(rule_sets)} x {counted(games, 'game')} will take about {time}."))
    run.run(goal, new_run(jobs))

    document = list(sweep_document(run, goal))
    if output.printed().style == "csv":
        output.printed().show(sweep_csv(run))
        warn(as_text(sweep_remarks(run, goal)))
    else:
        output.show_document(document, sweep_json(run, goal))
    output.write_page(chain(document, sweep_chart(run, goal)))
    if run.interrupted:
        warn([f"Interrupted after {len(run.rows())} of {counted(len(rule_sets), 'row')}."])
    return INTERRUPTED if run.interrupted else 0
