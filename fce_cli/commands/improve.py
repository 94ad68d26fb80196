import os
import time
from collections.abc import Iterator
from itertools import chain, count

import click

from fce_cli.analysis.figures import DECISIONS
from fce_cli.analysis.goals import Goal
from fce_cli.bots.improving.ideas import ideas_for, keys_kept
from fce_cli.bots.improving.improvement import Improvement
from fce_cli.bots.improving.search import USUAL_GAMES
from fce_cli.commands import INTERRUPTED
from fce_cli.commands.console import Failure, warn
from fce_cli.commands.match_options import games_option, jobs_option, new_run, roughly, seed_option
from fce_cli.commands.options import chosen_rules, rule_options, rule_words, with_named_rules
from fce_cli.commands.output import Output, result_options
from fce_cli.game.rules.ruleset import Rules
from fce_cli.logs.log import AsIf
from fce_cli.system.files import Target, first_unused, why_not_written, write_whole
from fce_cli.views.figures.proposals import (
    Offered,
    improvement_chart,
    improvement_document,
    improvement_json,
    proposal_file,
)


@click.command()
@click.argument("named", metavar="[R]", required=False)
@click.option(
    "--goal",
    "aims",
    metavar="GOAL",
    multiple=True,
    help="Aim at this, such as blocked=0, rounds=15 or decisions=1. May be repeated.",
)
@click.option("--keep", metavar="KEY", multiple=True, help="Leave this key alone. May be repeated.")
@games_option(USUAL_GAMES, "How many games confirm each proposal. The search grows with it")
@seed_option
@jobs_option
@click.option("--out", metavar="DIR", help="Write each proposal as a rule file in this folder.")
@rule_options
@result_options(
    "text", "markdown", "json", written="html", help_text="With .html, also write a web page."
)
def improve(
    named: str | None,
    aims: tuple[str, ...],
    keep: tuple[str, ...],
    games: int,
    seed: int,
    jobs: int,
    out: str | None,
    as_if: AsIf,
    output: Output,
) -> int:
    """Let bots look for rules that would make a better game.

    With no --goal, they aim at more decisions a round, and at fewer blocked
    maps, tied terrains and passed turns. It takes about five minutes on two
    cores. Ctrl-C prints the best so far.

    \b
    Examples:
      fce improve --out proposals
      fce improve mine.yaml --goal rounds=15 --keep scoring
    """
    if named is not None and aims and "=" not in aims[-1]:
        raise Failure(f"Write a goal with = and no spaces, as in: --goal {aims[-1]}={named}")
    rules = chosen_rules(with_named_rules(named, as_if))
    goals = list(_goals(aims, rules))
    found = Improvement(rules, goals, ideas_for(rules, list(_kept(keep, rules))), games, seed)
    if out is not None:
        _make_folder(out)
    run, start = new_run(jobs), time.monotonic()

    def tell(doing: str, done: float) -> None:
        left = (
            f" About {roughly((time.monotonic() - start) * (1 / done - 1))} left." if done else ""
        )
        if not run.interrupted:
            warn([doing + left])

    found.run(run, tell)
    offers = list(_offers(found, out))
    document = list(improvement_document(found, offers))
    output.show_document(document, improvement_json(found, offers))
    if found.interrupted and output.file and not output.file.is_blank():
        # What is there may be from a whole search, which is worth more than this.
        stem, ending = os.path.splitext(output.file.name)
        output.file = Target.of(f"{stem}-unconfirmed{ending}")
    output.write_page(chain(document, improvement_chart(found)))
    return INTERRUPTED if found.interrupted else 0


def _goals(aims: tuple[str, ...], rules: Rules) -> Iterator[Goal]:
    seen = set()
    for typed in aims:
        try:
            goal = Goal.parse(typed, [rules], [DECISIONS])
        except ValueError as cause:
            raise Failure(f"--goal {typed}: {cause}") from None
        if goal.figure.key in seen:
            raise Failure(f"--goal {typed}: That figure already has a goal. Give it only one.")
        seen.add(goal.figure.key)
        yield goal


def _kept(keep: tuple[str, ...], rules: Rules) -> Iterator[str]:
    for typed in keep:
        try:
            yield from keys_kept(typed, rules)
        except ValueError as cause:
            raise Failure(f"--keep {typed}: {cause}") from None


def _make_folder(out: str) -> None:
    """Before the search, so that a mistyped name does not waste it."""
    try:
        os.makedirs(out, exist_ok=True)
    except OSError as error:
        raise Failure(f"The folder {out} cannot be made: {error.strerror}.") from None


def _offers(found: Improvement, out: str | None) -> Iterator[Offered]:
    for number, proposal in enumerate(found.proposals, 1):
        if out is None:
            settings = (word for idea in proposal.ideas for word in ("--set", idea.setting))
            yield Offered(proposal, None, [*rule_words(), *settings], f"pack-{number}.html")
            continue
        # The numbers go on from an earlier run's, so that neither its rules nor its packs are lost.
        target = first_unused(os.path.join(out, f"proposal-{at}.yaml") for at in count(1))
        try:
            write_whole(target, [proposal_file(proposal, found.before.rules).encode()])
        except OSError as error:
            raise Failure(why_not_written(target, error)) from None
        pack = os.path.splitext(target.name)[0] + ".html"
        yield Offered(proposal, target.name, ["--rules", target.name], pack)
