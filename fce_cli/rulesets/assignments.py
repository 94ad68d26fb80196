"""KEY=VALUE, as for --set."""

import json
from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise
from typing import Any

from fce_cli.english import counted
from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading.problems import Problem, Problems, UnreadableError
from fce_cli.reading.spelling import name_key
from fce_cli.reading.tidy import Tidier
from fce_cli.reading.tree import parse
from fce_cli.rulesets.lines import dropped_lines, with_lines_listed
from fce_cli.rulesets.loading import built_in, changed, or_raise, tidied
from fce_cli.rulesets.schema import rules_form
from fce_cli.rulesets.search import advice
from fce_cli.rulesets.settings import Settings, merged, words_for
from fce_cli.rulesets.versions import named_after

_ALL = "all"


def with_settings(rules: Rules, assignments: Sequence[str]) -> Rules:
    """The rules after each KEY=VALUE."""
    if not assignments:
        return rules
    changes: Settings = {}
    problems = Problems("--set " + " --set ".join(assignments))
    for assignment in assignments:
        so_far = merged(rules.given, changes)
        for steps in _for_each_terrain(_steps(assignment), so_far):
            more = _changes(steps, assignment, so_far)
            changes = _overlaid(changes, with_lines_listed(more, so_far, (), problems))
    return named_after(rules, or_raise(changed(rules.given, changes, (), problems), problems))


def lines_lost(rules: Rules, assignments: Sequence[str]) -> list[str]:
    """A warning for each list of lines that drops some of the rules' own."""
    return list(
        filter(None, (dropped_lines(parse_assignment(it), rules.given) for it in assignments))
    )


def parse_assignment(assignment: str) -> Settings:
    """As far as it can be read without the rules that it changes."""
    steps = _steps(assignment)
    if _first_index(steps) is None:
        return _read(steps, assignment.partition("=")[2], assignment)
    value = _plain_value(assignment)
    for step in reversed(steps):
        value = {step: value}
    return dict(value)


def _steps(assignment: str) -> list[str]:
    problems, (key, equals, _) = Problems(f"--set {assignment}"), assignment.partition("=")
    if not equals or not key.strip():
        raise problems.fatal(None, "Write KEY=VALUE, such as scoring.bonus_cell=3.")
    if key.strip().split(".")[0].lower() == "extends":
        raise problems.fatal(None, "Choose the rule set to start from with --rules.")
    return key.strip().split(".")


def _for_each_terrain(steps: list[str], settings: Settings) -> list[list[str]]:
    if list(map(name_key, steps[:2])) != ["terrains", _ALL] or _ALL in settings["terrains"]:
        return [steps]
    return [["terrains", name, *steps[2:]] for name in settings["terrains"]]


def _first_index(steps: list[str]) -> int | None:
    """Where the key goes into a list."""
    pairs = enumerate(pairwise(steps), 1)
    lists = ("lines", "makes", "draft", "draft_3", "draft_4")
    for at, (name, step) in pairs:
        if name_key(name) in lists and step.isdecimal():
            return at
    return None


def _changes(steps: list[str], assignment: str, settings: Settings) -> Settings:
    """A list is replaced whole, so a change to one of its entries gives the whole list."""
    if (at := _first_index(steps)) is None:
        return _read(steps, assignment.partition("=")[2], assignment)
    path, problems = list(map(name_key, steps[:at])), Problems(f"--set {assignment}")
    owner = settings
    if path[0] == "terrains" and len(path) == 3:
        terrain = settings["terrains"].get(words_for(settings["terrains"]).get(path[1]), {})
        owner = terrain if path[2] in terrain else settings
    elif path[0] == "scoring":
        owner = settings["scoring"]
    whole = part = deepcopy(owner.get(path[-1], []))
    for depth, step in enumerate(steps[at:], at + 1):
        place = _place(part, step, ".".join(steps[: depth - 1]), depth == len(steps), problems)
        if depth < len(steps):
            part = part[place] if isinstance(part, list) else part.get(place)
        elif isinstance(part, list):
            value = _plain_value(assignment)
            part[place : place + 1] = [] if value is None else [value]
        else:
            part[place] = _plain_value(assignment)
    return _read(steps[:at], json.dumps(whole), assignment)


def _place(part: object, step: str, name: str, may_add: bool, problems: Problems) -> Any:
    if isinstance(part, dict):
        return name_key(step)
    if not isinstance(part, list):
        raise problems.fatal(None, f"{name} has no items. Give it a whole value.")
    if not (step.isdecimal() and len(step) < 9 and 1 <= int(step) <= len(part) + may_add):
        has = counted(len(part), "item")
        raise problems.fatal(None, f"{name} has {has}, counted from 1, and none called {step}.")
    return int(step) - 1


def _plain_value(assignment: str) -> Any:
    problems = Problems(f"--set {assignment}")
    root = parse(f"value: {assignment.partition('=')[2]}", problems)
    value = Tidier(problems, in_rules=True).tidy(root, {"kind": "label"}, ())
    problems.raise_errors()
    return value["value"]


def _read(steps: list[str], value: str, assignment: str) -> Settings:
    problems = Problems(f"--set {assignment}")
    if steps[0].lower() == "map":
        rows = value.replace("/", "\n").split("\n")
        value = "|\n" + "".join(f"  {row.strip()}\n" for row in rows)
    lines = "".join(" " * depth + f"{step!r}:\n" for depth, step in enumerate(steps))
    try:
        changes: Settings = tidied(parse(f"{lines[:-1]} {value}", problems), (), problems)
        is_key = name_key(steps[0]) in rules_form()["properties"]
        if len(steps) > 1 and not (problems.sound() or is_key):
            raise problems.fatal(None, advice(_with_terrains(steps), ".".join(steps)))
        problems.raise_errors()
    except UnreadableError as error:  # its lines are those of YAML that the user never saw
        unplaced = [Problem(None, problem.message) for problem in error.problems]
        raise UnreadableError(error.file, unplaced) from None
    return changes


def _with_terrains(steps: list[str]) -> list[str]:
    """People leave out the first step, as in `river.cubes=14`."""
    terrain = words_for(built_in().settings["terrains"]).get(name_key(steps[0]))
    return ["terrains", terrain, *steps[1:]] if terrain else steps


def _overlaid(under: Settings, over: Settings) -> Settings:
    result = dict(under)
    for key, value in over.items():
        both = isinstance(value, dict) and isinstance(under.get(key), dict)
        result[key] = _overlaid(under[key], value) if both else value
    return result
