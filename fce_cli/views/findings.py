"""Findings and errors, as text and as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from fce_cli.game.findings import Fault, Finding
from fce_cli.game.words import listing
from fce_cli.logs.log import Log
from fce_cli.logs.problems import Problem
from fce_cli.views.maps import Marks, map_lines
from fce_cli.views.text import located, sentence, shortened, wrapped

MOST_CELLS_LISTED = 24


def explanation(fault: Fault) -> str:
    """The rule, and what would have been legal."""
    parts = [fault.rule]
    if fault.assumed:
        parts.append("(This rests on an assumed ruling.)")
    if fault.board and (fault.free or fault.paid):
        names = fault.board.grid.names
        if fault.free:
            verb = "cells were" if fault.free.bit_count() > 1 else "cell was"
            parts.append(f"Legal {verb} {_some(names(fault.free))}.")
        if fault.paid:
            parts.append(f"Legal for a sacrifice: {_some(names(fault.paid))}.")
    elif fault.board and fault.code in ("off-map", "occupied", "not-adjacent", "pool"):
        parts.append("No cell was legal for this terrain.")
    return " ".join(parts)


def _some(cells: list[str]) -> str:
    if len(cells) > MOST_CELLS_LISTED:
        cells = [*cells[:MOST_CELLS_LISTED], f"{len(cells) - MOST_CELLS_LISTED} more"]
    return listing(cells)


def message(fault: Fault) -> str:
    return f"{fault.what}. {explanation(fault)}"


def as_sentence(fault: Fault, players: tuple[str, str]) -> str:
    """What went wrong, with a capital unless it starts with a name."""
    what = fault.what if fault.what.startswith(players) else sentence(fault.what)
    return f"{what} [{fault.code}]."


def headline(finding: Finding, players: tuple[str, str]) -> str:
    when = [f"move {finding.move}"] * bool(finding.move)
    when += [f"round {finding.round}"] * bool(finding.round)
    if finding.player is not None and not finding.fault.what.startswith(players[finding.player]):
        when.append(players[finding.player])
    return f"{', '.join(when)}{': ' * bool(when)}{finding.fault.what} [{finding.fault.code}]"


def pointed_map(fault: Fault, colour: bool) -> list[str]:
    """The map as it stood, with the cells at fault and the legal ones."""
    if not fault.board:
        return []
    cells = sum({fault.board.grid.cells.get(name, 0) for name in fault.cells})
    keys = ((cells, "[ ] at fault"), (fault.free, "+ legal"), (fault.paid, "$ for a sacrifice"))
    key = "   ".join(words for marked, words in keys if marked)
    return [*map_lines(fault.board, colour, Marks(cells, fault.free, fault.paid)), f"    {key}"]


def finding_lines(log: Log, findings: Iterable[Finding], colour: bool) -> Iterator[str]:
    pointed = False
    for finding in findings:
        reason, title = log.allowance(finding), headline(finding, log.game.players)
        if reason is not None:
            yield from located(log.file, log.line(finding), f"allowed: {title}")
            yield from wrapped(f"The table agreed: {reason}", "  ")
            continue
        yield from located(log.file, log.line(finding), title)
        yield from wrapped(explanation(finding.fault), "  ")
        if not pointed and (picture := pointed_map(finding.fault, colour)):
            pointed = True
            yield from ("", *picture, "")


def finding_json(log: Log, finding: Finding) -> dict[str, Any]:
    fault, reason = finding.fault, log.allowance(finding)
    names = log.game.rules.grid.names
    return {
        "move": finding.move,
        "line": log.line(finding),
        "code": fault.code,
        "message": message(fault),
        "round": finding.round,
        "player": None if finding.player is None else log.game.players[finding.player],
        "cells": list(fault.cells),
        "legal": names(fault.free),
        "legal_with_sacrifice": names(fault.paid),
        "assumed": fault.assumed,
    } | ({} if reason is None else {"reason": reason})


def problem_lines(file: str, problems: Iterable[Problem], kind: str = "error") -> Iterator[str]:
    for problem in problems:
        yield from located(file, problem.line, f"{kind}: {problem.message}")
        if problem.text:
            yield f"  | {shortened(problem.text, 76)}"


def problems_json(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [problem._asdict() for problem in problems]
