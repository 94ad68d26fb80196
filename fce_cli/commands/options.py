"""Options that several commands share."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from fce_cli.commands.console import Failure, warn, warn_of
from fce_cli.game.rules.ruleset import Rules
from fce_cli.logs.log import AsIf
from fce_cli.logs.recognise import LOG, game_file
from fce_cli.reading.problems import Problem
from fce_cli.rulesets.assignments import lines_lost, parse_assignment
from fce_cli.rulesets.drafts import unused_drafts
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.rule_files import OWN_RULES, RuleFile, rules_with_warnings
from fce_cli.system.files import Target
from fce_cli.views.formats.text import located, wrapped

Command = Callable[..., Any]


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
    rules, warnings, _ = rules_with_warnings(source)
    warn_of(source, warnings)
    return rules


def with_named_rules(named: str | None, as_if: AsIf) -> AsIf:
    """For a command that takes its rule set as an argument too."""
    if named is None:
        return as_if
    if as_if.rules:
        raise Failure("Name the rule set once: as R, or with --rules.")
    return as_if._replace(rules=named_rules(named))


def default_rules(new_log: Target | None = None) -> Rules:
    """Those in this folder's fce.yaml. Any other that may have been meant gets a warning."""
    own, used = Path(OWN_RULES), RuleFile(built_in())
    if why := _why_unused(own):
        warn(wrapped(f"warning: {why} The standard rules are used."))
    elif own.is_file() and own.stat().st_size:
        warn([f"Using the rules in {OWN_RULES}. For the standard ones, name them: standard."])
        used = rules_with_warnings(OWN_RULES)
        warn_of(OWN_RULES, used.warnings)
    known = {os.path.realpath(file) for file in (OWN_RULES, *used.files)}
    folders = (*(new_log.path.parents if new_log else ()), *Path.cwd().parents)
    for other in dict.fromkeys(folder / OWN_RULES for folder in folders):
        if os.path.isfile(other) and os.path.realpath(other) not in known:
            only = "since only the one in the current folder is. To use it, name it with --rules"
            warn(located(str(other), None, f"warning: These rules are not used, {only}."))
    return used.rules


def _why_unused(own: Path) -> str:
    if own.is_file():
        is_log = game_file(own) == LOG
        cause = "has players or moves, so it is a game log. If it holds rules, take those out."
        return f"{own} {cause}" if is_log else ""
    if os.path.lexists(own):
        return f"{own} is a folder, or a link to a file that is not there."
    for misnamed in ("fce.yml", f"{own}.txt"):
        if os.path.isfile(misnamed):
            return f"{misnamed} is not used. To make it the default, call it {own}."
    return ""


def chosen_rules(as_if: AsIf, new_log: Target | None = None, seats_vary: bool = False) -> Rules:
    """The rules for a command that reads no log."""
    base = as_if.rules or default_rules(new_log)
    rules, known = as_if.applied_to(base), idle_keys(base)
    idle = [Problem(None, text) for key, text in idle_keys(rules).items() if key not in known]
    warn_of("--set", [*idle, *(Problem(None, it) for it in lines_lost(base, as_if.assignments))])
    if not (new_log or seats_vary):  # a log has its own number of players
        warn(line for text in unused_drafts(rules).values() for line in wrapped(f"warning: {text}"))
    return rules


def rule_words() -> list[str]:
    """The options that would give another command the rules of this one."""
    given = click.get_current_context().params
    source = given.get("named") or given["source"]
    settings = (word for each in given["assignments"] for word in ("--set", each))
    return [*(("--rules", source) if source else ()), *settings]


full_option = click.option("--full", is_flag=True, help="Show every figure, as JSON always does.")
