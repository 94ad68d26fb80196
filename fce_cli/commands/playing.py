"""What `simulate` and `compare` share: their options, and a run that Ctrl-C cuts short."""

import secrets
from collections.abc import Iterator
from contextlib import closing
from math import ceil
from typing import Any

import click

from fce_cli.analysis.groups import Group
from fce_cli.analysis.tally import Tally
from fce_cli.analysis.workers import cores, interrupt_deferred
from fce_cli.bots.simulation import BOTS, GAMES_IN_BATCH, Batch, Match, simulate
from fce_cli.commands import INTERRUPTED
from fce_cli.commands.console import warn, with_progress
from fce_cli.commands.options import Command
from fce_cli.logs.rulesets import label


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
            default=("planner", "planner"),
            help="Two of planner (the default), saver and random.",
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


class Run:
    def __init__(self, matches: list[Match], games: int, jobs: int) -> None:
        self._matches, self._games, self._jobs = matches, games, jobs
        self.groups = [
            Group(match.rules, label(match.rules), "simulated", {}, Tally(), among=len(matches))
            for match in matches
        ]
        self.status = 0

    def batches(self) -> Iterator[Batch]:
        """Plays the games. On Ctrl-C it just stops, and the groups hold those played so far."""
        count = ceil(self._games / GAMES_IN_BATCH)
        try:
            with closing(simulate(self._matches, self._games, self._jobs)) as rounds:
                for batches in with_progress(rounds, count, "Playing", few=2):
                    with interrupt_deferred():
                        for group, batch in zip(self.groups, batches, strict=True):
                            group.tally.merge(batch.tally)
                            yield batch
        except KeyboardInterrupt:
            self.status = INTERRUPTED
            warn([f"Interrupted after {self.played():,} of {self._games:,} games."])

    def played(self) -> int:
        return self.groups[0].tally.endings.total()

    def heading(self) -> str:
        seeds = " and ".join(dict.fromkeys(str(match.seed) for match in self._matches))
        return f"Seed {seeds}, {' against '.join(self._matches[0].bots)}."

    def about(self) -> dict[str, Any]:
        match = self._matches[0]
        return {"seed": match.seed, "bots": match.bots, "interrupted": bool(self.status)}
