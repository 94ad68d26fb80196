from collections import deque

import click

from fce_cli.bots.studies.run import NotWrittenError, Run
from fce_cli.bots.studies.simulation import Match
from fce_cli.bots.studies.worth_playing import Trials
from fce_cli.commands import INTERRUPTED
from fce_cli.commands.console import Failure, warn
from fce_cli.commands.match_options import USUAL_BOTS, match_options, playing, status_of
from fce_cli.commands.options import chosen_rules, full_option, rule_options
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.log import AsIf
from fce_cli.views.figures.game_rows import game_rows
from fce_cli.views.figures.stats import group_json, simulation_document
from fce_cli.views.figures.worth_playing import trials_document, trials_json
from fce_cli.views.formats.document import rendered


@click.command()
@match_options
@click.option("--out", metavar="DIR", help="Write each game as a log in this folder.")
@click.option(
    "--strategies", is_flag=True, help="Ask if one idea wins, if skill does, and how much is luck."
)
@full_option
@rule_options
@result_options("text", "markdown", "csv", "json")
def simulate(
    games: int,
    seed: int,
    bots: tuple[str, str],
    jobs: int,
    out: str | None,
    strategies: bool,
    full: bool,
    as_if: AsIf,
    output: Output,
) -> int:
    """Let bots play, and print the stats of their games.

    Two different bots swap seats each game. Ctrl-C prints the figures so far.

    \b
    Examples:
      fce simulate --strategies --games 500
      fce simulate --games 2000 --seed 1 --set sacrifice=cube
    """
    style = output.style
    if strategies:
        if out is not None or full or style == "csv" or bots != USUAL_BOTS:
            raise Failure("--strategies chooses its own bots, and has no --out, --full or CSV.")
        return _try_strategies(Trials(chosen_rules(as_if), games, seed, jobs), output)
    match = Match(chosen_rules(as_if), bots, seed, out is not None, style == "csv")
    run = Run([match], games, jobs)
    summaries = (game for batch in run.batches(playing, out) for game in batch.summaries)
    try:
        if style == "csv":
            output.show(game_rows(summaries))
            warn([run.heading()])
            return status_of(run)
        deque(summaries, maxlen=0)
    except NotWrittenError as error:
        raise Failure(str(error)) from None
    if style == "json":
        output.show_json(run.about() | {"groups": list(map(group_json, run.groups))})
    else:
        document = simulation_document(run.groups[0], full or style == "markdown")
        output.show(rendered([*document, run.heading()], style))
    return status_of(run)


def _try_strategies(trials: Trials, output: Output) -> int:
    trials.run(playing)
    if output.style == "json":
        output.show_json(trials_json(trials))
    else:
        output.show(rendered(trials_document(trials), output.style))
    if trials.interrupted:
        warn(["Interrupted. These figures are of the games so far."])
    return INTERRUPTED if trials.interrupted else 0
