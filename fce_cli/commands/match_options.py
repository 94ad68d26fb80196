"""What the commands that let bots play share."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

import click

from fce_cli.bots.players.roster import BOTS
from fce_cli.bots.studies.run import Run, Series
from fce_cli.commands import INTERRUPTED
from fce_cli.commands.console import warn, with_progress
from fce_cli.commands.options import Command
from fce_cli.english import counted
from fce_cli.logs.new_log import SEEDS
from fce_cli.system.pool import cores
from fce_cli.views.figures.trust import line_up

USUAL_BOTS = ("planner", "planner")


def games_option(usual: int, about: str = "How many games") -> Callable[[Command], Command]:
    return click.option(
        "--games", metavar="N", type=click.IntRange(1), default=usual, help=f"{about} [{usual}]."
    )


seed_option = click.option(
    "--seed",
    metavar="S",
    type=int,
    default=lambda: secrets.randbelow(SEEDS),
    help="The same seed gives the same games. By default one is picked.",
)
_bots_option = click.option(
    "--bots",
    nargs=2,
    metavar="A B",
    type=click.Choice(list(BOTS), case_sensitive=False),
    default=USUAL_BOTS,
    help="One A among Bs: random, saver, novice, planner (the default) or expert.",
)
jobs_option = click.option(
    "--jobs",
    metavar="J",
    type=click.IntRange(1, 256),
    default=cores,
    help="How many processes. By default, one for each core.",
)


def match_options(command: Command) -> Command:
    return games_option(1000)(seed_option(_bots_option(jobs_option(command))))


def roughly(seconds: float) -> str:
    return (
        counted(round(seconds) or 1, "second") if seconds < 120 else f"{seconds / 60:,.0f} minutes"
    )


def new_run(jobs: int) -> Run:
    return Run(jobs, partial(with_progress, label="Playing", few=2))


def seed_and_bots(*series: Series) -> str:
    seeds = " and ".join(dict.fromkeys(str(each.match.seed) for each in series))
    seats = max(each.match.rules.seats for each in series)
    return f"Seed {seeds}, {line_up(series[0].match.bots, seats)}."


def about(run: Run, series: Series) -> dict[str, Any]:
    return {"seed": series.match.seed, "bots": series.match.bots, "interrupted": run.interrupted}


def status_of(run: Run, series: Series) -> int:
    if run.interrupted:
        warn([f"Interrupted after {series.played():,} of {series.games:,} games."])
    return INTERRUPTED if run.interrupted else 0


def status_of_trials(run: Run) -> int:
    if run.interrupted:
        warn(["Interrupted. These figures are of the games so far."])
    return INTERRUPTED if run.interrupted else 0
