"""Every mix of some settings' values, such as `turns=2,3` with `terrains.river.cubes=12..18`."""

import re
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading.problems import Problems, UnreadableError
from fce_cli.rulesets.assignments import parse_assignment, with_settings
from fce_cli.rulesets.settings import flattened

MOST_MIXES = 500
_RANGE = re.compile(r"(-?[0-9]{1,9}) ?\.\. ?(-?[0-9]{1,9})")


class Mix(NamedTuple):
    settings: dict[str, Any]
    rules: Rules | None
    why_not: str = ""


def mixes(base: Rules, typed: Sequence[str]) -> list[Mix]:
    """A key that takes none of its values is an error. An impossible mix is only listed."""
    axes: dict[str, list[Sequence[object]]] = {}
    for each in typed:
        key, equals, values = (part.strip() for part in each.partition("="))
        if not (key and equals and values):
            raise Problems(each).fatal(None, "Write KEY=VALUES, such as turns=2,3 or turns=1..4.")
        if key.lower() in map(str.lower, axes):
            raise Problems(each).fatal(None, f"{key} is given twice. List its values with commas.")
        if key.lower().startswith("draft") and "[" not in values:
            raise Problems(each).fatal(None, 'Put each draft in brackets: "draft=[1,2,2,1],[3,3]".')
        axes[key] = [_run(part, each) for part in _parts(values)]
    if (count := prod(sum(map(len, runs)) for runs in axes.values())) > MOST_MIXES:
        message = f"That is {count:,} mixes, and the limit is {MOST_MIXES}. Try fewer values."
        raise Problems(" ".join(typed)).fatal(None, message)
    settings = [_settings(key, runs) for key, runs in axes.items()]
    return [_mix(base, dict(zip(axes, mix, strict=True))) for mix in product(*settings)]


def _parts(values: str) -> list[str]:
    """Apart at the commas that are not inside brackets, or at spaces as PowerShell passes them."""
    if re.fullmatch(r"[-\w.]+( [-\w.]+)+", values) and not re.search(r"\.( |$)| \.", values):
        return values.split()
    parts, depth = [""], 0
    for sign in values:
        depth += (sign in "[{") - (sign in "]}")
        if sign == "," and not depth:
            parts.append("")
        else:
            parts[-1] += sign
    return [part.strip() for part in parts if part.strip()] or [values]


def _run(part: str, typed: str) -> Sequence[object]:
    if not (ends := _RANGE.fullmatch(part)):
        return [part]
    if int(ends[1]) > int(ends[2]):
        raise Problems(typed).fatal(None, f"Put the lower end first: {ends[2]}..{ends[1]}.")
    return range(int(ends[1]), int(ends[2]) + 1)


def _settings(key: str, runs: list[Sequence[object]]) -> list[tuple[str, Any]]:
    """Each value as typed, and as read."""
    found: list[tuple[str, Any]] = []
    errors = []
    for value in dict.fromkeys(str(value) for run in runs for value in run):
        try:
            read = dict(flattened(parse_assignment(f"{key}={value}")))
        except UnreadableError as error:
            errors.append(UnreadableError(f"{key}={value}", error.problems))
            read = {}
        is_leaf = len(read) == 1 and next(iter(read)).count(".") == key.count(".")
        found.append((value, next(iter(read.values())) if is_leaf else value))
    if len(errors) == len(found):
        raise errors[0]
    return found


def _mix(base: Rules, values: dict[str, tuple[str, Any]]) -> Mix:
    settings = {key: read for key, (_, read) in values.items()}
    try:
        return Mix(
            settings, with_settings(base, [f"{k}={text}" for k, (text, _) in values.items()])
        )
    except UnreadableError as error:
        return Mix(settings, None, " ".join(problem.message for problem in error.problems))
