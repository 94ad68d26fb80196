import os

import click

from fce_cli.bots.studies.run import Run, Series
from fce_cli.bots.studies.simulation import Batch, Match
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
from fce_cli.commands.options import chosen_rules, full_option, rule_options, rule_words
from fce_cli.commands.output import Output, result_options
from fce_cli.logs.log import AsIf
from fce_cli.system.files import Target, why_not_written, write_whole
from fce_cli.system.shell import command_line
from fce_cli.views.figures.game_rows import GameRows
from fce_cli.views.figures.stats import group_json, simulation_document
from fce_cli.views.figures.worth_playing import trials_document, trials_json
from fce_cli.views.rendering import rendered


@click.command()
@match_options
@click.option("--out", metavar="DIR", help="Write each game as a log in this folder.")
@click.option("--strategies", is_flag=True, help="Ask why the game may be dull.")
@full_option
@rule_options
@result_options(
    "text",
    "markdown",
    "csv",
    "json",
    written="html",
    default_written=False,
    help_text="Write the result to a file. With --strategies, .html gives a web page.",
)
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

    The first bot moves on a seat each game. Ctrl-C prints the figures so far.

    \b
    Examples:
      fce simulate --strategies --games 500
      fce simulate --games 2000 --seed 1 --set sacrifice=cube
    """
    style = output.style
    if strategies:
        if out is not None or style == "csv" or bots != USUAL_BOTS:
            raise Failure("--strategies chooses its own bots, and has no --out or CSV.")
        return _try_strategies(
            Trials(chosen_rules(as_if), games, seed), new_run(jobs), output, full
        )
    if style == "html":
        raise Failure(
            "Only --strategies writes a page here. For these games, use --out and report."
        )
    match = Match(chosen_rules(as_if), bots, seed, out is not None, style == "csv")
    series = Series(match, games)
    rows = GameRows() if style == "csv" else None
    run = new_run(jobs)

    def keep(batch: Batch) -> None:
        for name, text in batch.logs.items():
            _write_log(Target.of(os.path.join(out or "", name)), text.encode())
        if rows:
            for game in batch.summaries:
                rows.add(game)

    run.play([series], keep=keep)
    if rows:
        output.show(rows.lines())
        warn([seed_and_bots(series)])
    elif style == "json":
        output.show_json(about(run, series) | {"groups": [group_json(series.group)]})
    else:
        document = simulation_document(series.group, full or style == "markdown")
        output.show(rendered([*document, seed_and_bots(series)], style))
    return status_of(run, series)


def _try_strategies(trials: Trials, run: Run, output: Output, full: bool) -> int:
    trials.run(run)
    improve = command_line("improve", *rule_words())
    document = trials_document(trials, improve, full or output.style != "text")
    output.show_all(list(document), trials_json(trials))
    return status_of_trials(run)


def _write_log(target: Target, data: bytes) -> None:
    name, path = target
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not (target.is_blank() or (path.exists() and data.startswith(path.read_bytes()))):
            raise Failure(f"{name} already holds another game. Choose another folder or seed.")
        write_whole(target, [data], durable=False)
    except OSError as error:
        raise Failure(why_not_written(target, error)) from None
