"""What the commands that let bots play share."""

import secrets
from collections.abc import Iterable
from typing import Any

import click

from fce_cli.bots.players.roster import BOTS
from fce_cli.bots.studies.run import Run
from fce_cli.commands import INTERRUPTED
from fce_cli.commands.console import warn, with_progress
from fce_cli.commands.options import Command
from fce_cli.system.pool import cores

USUAL_BOTS = ("planner", "planner")


def match_options(command: Command) -> Command:
    options = (
        click.option(
            "--games",
            metavar="N",
            type=click.IntRange(1),
            default=1000,
            help="How many games [1000].",
        ),
        click.option(
            "--seed",
            metavar="S",
            type=int,
            default=lambda: secrets.randbelow(1_000_000),
            help="The same seed gives the same games. By default one is picked.",
        ),
        click.option(
            "--bots",
            nargs=2,
            metavar="A B",
            type=click.Choice(list(BOTS), case_sensitive=False),
            default=USUAL_BOTS,
            help="Two of random, saver, novice, planner (the default) and expert.",
        ),
        click.option(
            "--jobs",
            metavar="J",
            type=click.IntRange(1, 256),
            default=cores,
            help="How many processes. By default, one for each core.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def playing(items: Iterable[Any], length: int) -> Iterable[Any]:
    return with_progress(items, length, "Playing", few=2)


def status_of(run: Run) -> int:
    if run.interrupted:
        warn([f"Interrupted after {run.played():,} of {run.games:,} games."])
    return INTERRUPTED if run.interrupted else 0
