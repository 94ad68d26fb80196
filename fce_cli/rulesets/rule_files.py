"""Read a rule file, and those that it extends."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fce_cli.english import listing
from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading import limits
from fce_cli.reading.decode import decode, read_bytes
from fce_cli.reading.problems import (
    Problem,
    Problems,
    did_you_mean,
    quoted,
)
from fce_cli.reading.tree import Node, field, line_of, parse
from fce_cli.rulesets.idle import idle_keys
from fce_cli.rulesets.loading import BUILT_IN, STANDARD, built_in, built_in_name, tidied
from fce_cli.rulesets.parents import Layer, rules_of
from fce_cli.rulesets.settings import (
    changes_between,
)

OWN_RULES = "fce.yaml"


class RuleFile(NamedTuple):
    rules: Rules
    warnings: Sequence[Problem] = ()
    files: tuple[str, ...] = ()  # itself, and those that it extends


def load_rules(source: str) -> Rules:
    """A built-in rule set by name, or a rule file by path."""
    return rules_with_warnings(source).rules


def rules_with_warnings(source: str) -> RuleFile:
    # The user's own file of that name comes first, but "standard" is always the standard rules.
    is_own_file = source.lower() != STANDARD and os.path.isfile(source)
    if built_in_name(source) in BUILT_IN and not is_own_file:
        return RuleFile(built_in(built_in_name(source)))
    if not Path(source).suffix and not os.path.exists(source):
        message = f"This is no built-in rule set and no file. {did_you_mean(source, BUILT_IN)}"
        raise Problems(source).fatal(None, message)
    problems = Problems(source)
    layer = _read_file(problems, (), {})
    rules = rules_of(layer)
    for steps, message in idle_keys(rules).items():
        problems.warn(problems.line_of(steps), message)
    files = (each.problems.file for each in layer.ancestors if each.name not in BUILT_IN)
    return RuleFile(rules, problems.warnings(), (source, *files))


def _read_file(problems: Problems, extended_by: tuple[str, ...], read: dict[str, Layer]) -> Layer:
    """`read` has those that have been read already, by their real paths."""
    file = problems.file
    text = decode(read_bytes(Path(file), problems), problems).text
    if only_comments(text):
        return Layer(os.path.basename(file), {}, problems)
    root = parse(text, problems, "rule set")
    problems.lines[()] = line_of(root)
    if has_players(root):
        raise problems.fatal(None, "This is a game log, not a rule file.")
    given = tidied(root, (), problems)
    problems.raise_errors()
    named = given.pop("extends", [])
    ancestors: list[Layer] = []
    for name in [named] if isinstance(named, str) else named:
        parent = _extended(name, problems, (*extended_by, file), read)
        ancestors += (each for each in (*parent.ancestors, parent) if each not in ancestors)
    return Layer(os.path.basename(file), given, problems, tuple(ancestors))


def _extended(
    base: str, problems: Problems, chain: tuple[str, ...], read: dict[str, Layer]
) -> Layer:
    if (name := built_in_name(base)) in BUILT_IN:
        changes = changes_between(built_in().given, built_in(name).given)
        return read.setdefault(name, Layer(name, changes, Problems(name)))
    other = os.path.join(os.path.dirname(problems.file), base)
    line = problems.line_of(("extends",))
    if not os.path.isfile(other):
        choices = f"extends takes {listing(BUILT_IN, 'or')}, or a rule file beside this one."
        if os.path.isfile(f"{other}.yaml"):
            choices = f"Did you mean {quoted(f'{base}.yaml')}?"
        raise problems.fatal(line, f"There is no rule set or file {quoted(base)}. {choices}")
    if any(os.path.samefile(other, each) for each in chain):
        circle = " extends ".join(map(os.path.basename, (*chain, other)))
        raise problems.fatal(
            line, f"This goes in a circle: {circle}. One must extend a built-in set."
        )
    if len(chain) > limits.NESTING:
        raise problems.fatal(line, f"More than {limits.NESTING} rule files extend one another.")
    if (path := os.path.realpath(other)) not in read:
        read[path] = _read_file(Problems(other), chain, read)
    return read[path]


def only_comments(text: str) -> bool:
    """Such a rule file changes nothing. An empty one may just not have been saved."""
    lines = [line.strip() for line in text.splitlines() if line.strip() not in ("", "---")]
    return bool(lines) and all(line.startswith("#") for line in lines)


def has_players(root: Node) -> bool:
    """As a log has. A number of players is a rule file's wish."""
    players = field(root, "players")
    return players is not None and not getattr(players[1], "value", "").isdecimal()
