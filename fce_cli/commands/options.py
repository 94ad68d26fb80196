"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from fce_cli.game.rules import Rules
from fce_cli.logs.log import AsIf
from fce_cli.rulesets.loading import built_in, load_rules, parse_assignment

Command = Callable[..., Any]


def rule_options(command: Command) -> Command:
    """Adds --rules and --set, which reach the command as `as_if`."""

    @click.option("--rules", "source", metavar="R", help="A built-in rule set, or a rule file.")
    @click.option(
        "--set",
        "assignments",
        metavar="KEY=VALUE",
        multiple=True,
        help="Change one setting, such as scoring.bonus_cell=3. May be repeated.",
    )
    @wraps(command)
    def with_rules(source: str | None, assignments: tuple[str, ...], **others: Any) -> Any:
        for assignment in assignments:
            parse_assignment(assignment)
        as_if = AsIf(None if source is None else load_rules(source), assignments)
        if as_if.rules:
            chosen_rules(as_if)  # a mistake is the call's, so it is reported once and not per log
        return command(as_if=as_if, **others)

    return with_rules


def chosen_rules(as_if: AsIf) -> Rules:
    """The rules for a command that reads no log."""
    return as_if.applied_to(built_in())


full_option = click.option(
    "--full", is_flag=True, help="Show every figure, as the other formats do."
)
