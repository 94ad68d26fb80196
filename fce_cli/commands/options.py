"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from fce_cli.commands.console import warn, warn_of
from fce_cli.game.rules.ruleset import Rules
from fce_cli.logs.log import AsIf
from fce_cli.logs.recognise import LOG, game_file
from fce_cli.reading.problems import Problem
from fce_cli.rulesets.assignments import parse_assignment
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.loading import built_in, rules_with_warnings

Command = Callable[..., Any]
OWN_RULES = "fce.yaml"


def rule_options(command: Command) -> Command:
    """Adds --rules and --set, which reach the command as `as_if`."""

    @click.option(
        "--rules",
        "source",
        metavar="R",
        help="standard, sky-fire, or a rule file. For new games, the default is fce.yaml.",
    )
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
        as_if = AsIf(None if source is None else named_rules(source), assignments)
        if as_if.rules:  # a mistake is the call's, so it is reported once and not for each log
            as_if.applied_to(as_if.rules)
        return command(as_if=as_if, **others)

    return with_rules


def named_rules(source: str) -> Rules:
    rules, warnings = rules_with_warnings(source)
    warn_of(source, warnings)
    return rules


def default_rules() -> Rules:
    own = Path(OWN_RULES)
    for misnamed in () if own.exists() else ("fce.yml", f"{OWN_RULES}.txt"):
        if Path(misnamed).is_file():
            warn([f"warning: {misnamed} is not used. To make it the default, call it {OWN_RULES}."])
    if not (own.is_file() and own.stat().st_size) or game_file(own) == LOG:
        return built_in()
    warn([f"Using the rules in {OWN_RULES}. For the standard ones, name them: standard."])
    return named_rules(OWN_RULES)


def chosen_rules(as_if: AsIf) -> Rules:
    """The rules for a command that reads no log."""
    base = as_if.rules or default_rules()
    rules, known = as_if.applied_to(base), idle_keys(base)
    idle = [Problem(None, text) for key, text in idle_keys(rules).items() if key not in known]
    warn_of("--set", idle)
    return rules


full_option = click.option("--full", is_flag=True, help="Show every figure, as JSON always does.")
