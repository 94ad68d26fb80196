"""Findings and errors, as text and as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from fce_cli.english import listing, sentence
from fce_cli.game.referee.findings import Finding
from fce_cli.logs.log import Log
from fce_cli.reading.problems import Problem
from fce_cli.views.formats.text import located, shortened, when, wrapped
from fce_cli.views.game.maps import Highlights, map_lines

MOST_CELLS_LISTED = 24
MOST_CELLS_IN_BRIEF = 6


def explanation(finding: Finding) -> str:
    """The rule, and what would have been legal."""
    parts = [finding.rule]
    if finding.assumed:
        parts.append("(This rests on an assumed ruling.)")
    if finding.board and (finding.free or finding.paid):
        names = finding.board.grid.names
        if finding.free:
            verb = "cells were" if finding.free.bit_count() > 1 else "cell was"
            parts.append(f"Legal {verb} {_some(names(finding.free))}.")
        if finding.paid:
            parts.append(f"Legal for a sacrifice: {_some(names(finding.paid))}.")
    return " ".join(parts)


def _some(cells: list[str]) -> str:
    if len(cells) > MOST_CELLS_LISTED:
        cells = [*cells[:MOST_CELLS_LISTED], f"{len(cells) - MOST_CELLS_LISTED} more"]
    return listing(cells)


def message(finding: Finding) -> str:
    return f"{finding.what}. {explanation(finding)}"


def _what(finding: Finding, players: tuple[str, ...]) -> str:
    """With a capital, unless it starts with a name."""
    return finding.what if finding.what.startswith(players) else sentence(finding.what)


def in_brief(finding: Finding, players: tuple[str, ...]) -> str:
    """For a move that was just tried: what is wrong, the rule, and a few cells that would do."""
    cells = finding.board.grid.names(finding.free) if finding.board else []
    legal = f" Legal: {listing(cells)}." if cells else ""
    if len(cells) > MOST_CELLS_IN_BRIEF:
        legal = f" {cells[0]} would do, for one."
    return f"{_what(finding, players)}. {finding.rule}{legal}"


def as_sentence(finding: Finding, players: tuple[str, ...]) -> str:
    return f"{_what(finding, players)} [{finding.code}]."


def headline(finding: Finding, players: tuple[str, ...]) -> str:
    parts = [when(move=finding.move, round=finding.round)]
    if finding.player is not None and not finding.what.startswith(players[finding.player]):
        parts.append(players[finding.player])
    place = ", ".join(filter(None, parts))
    return f"{place}: {finding.what} [{finding.code}]".removeprefix(": ")


def pointed_map(finding: Finding, colour: bool) -> list[str]:
    """The map as it stood, with the cells at fault and the legal ones."""
    if not finding.board:
        return []
    cells = sum({finding.board.grid.cells.get(name, 0) for name in finding.cells})
    keys = ((cells, "[ ] at fault"), (finding.free, "+ legal"), (finding.paid, "$ for a sacrifice"))
    key = "   ".join(words for marked, words in keys if marked)
    return [
        *map_lines(finding.board, colour, Highlights(cells, finding.free, finding.paid)),
        f"    {key}",
    ]


def finding_lines(log: Log, findings: Iterable[Finding], colour: bool) -> Iterator[str]:
    pointed = False
    for finding in findings:
        reason, title = log.allowance(finding), headline(finding, log.game.players)
        if reason is not None:
            yield from located(log.file, log.line(finding), f"allowed: {title}")
            yield from wrapped(f"The table agreed: {reason}", "  ")
            continue
        yield from located(log.file, log.line(finding), title)
        yield from wrapped(explanation(finding), "  ")
        if not pointed and (picture := pointed_map(finding, colour)):
            pointed = True
            yield from ("", *picture, "")


def finding_json(log: Log, finding: Finding) -> dict[str, Any]:
    reason = log.allowance(finding)
    names = log.game.rules.grid.names
    return {
        "move": finding.move,
        "line": log.line(finding),
        "code": finding.code,
        "message": message(finding),
        "round": finding.round,
        "player": None if finding.player is None else log.game.players[finding.player],
        "cells": list(finding.cells),
        "legal": names(finding.free),
        "legal_with_sacrifice": names(finding.paid),
        "assumed": finding.assumed,
    } | ({} if reason is None else {"reason": reason})


def problem_lines(file: str, problems: Iterable[Problem], kind: str = "error") -> Iterator[str]:
    for problem in problems:
        yield from located(file, problem.line, f"{kind}: {problem.message}")
        if problem.text:
            yield f"  | {shortened(problem.text, 76)}"


def problems_json(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [problem._asdict() for problem in problems]
