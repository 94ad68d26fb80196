"""One game as a web page. Every position is computed here; the page only shows them."""

from math import ceil
from typing import Any

from fce_cli.game.position import Pair
from fce_cli.game.replay import Step, replay, steps
from fce_cli.game.sources import totals
from fce_cli.game.state import State
from fce_cli.logs.log import Log
from fce_cli.rulesets.loading import label
from fce_cli.views.findings import as_sentence, explanation
from fce_cli.views.map_svg import drawing, letters_of
from fce_cli.views.position import due_in_words, tiles_placed
from fce_cli.views.scores import ScoreSheet
from fce_cli.views.story import cubes_in_words, told
from fce_cli.views.templating import render

CHART_WIDTH, CHART_HEIGHT = 400, 170


def game_page(log: Log) -> str:
    game, played = log.game, list(steps(log.game))
    whole = replay(game)
    sheet = ScoreSheet(log, whole)
    standings = _standings(log, played)
    frames = [_frame(log, game.opening, None), *(_frame(log, step.state, step) for step in played)]
    return render(
        "game.html",
        players=game.players,
        about=_about(log),
        notes=log.data.get("notes"),
        sheet=sheet,
        lit=[" ".join(game.rules.grid.names(row.cells)) for row in sheet.rows],
        map=drawing(whole.state.board),
        moves=[_move(log, step) for step in played],
        paper=[
            {"text": f"{as_sentence(found, game.players)} {found.rule}", "cells": found.cells}
            for found in whole.findings
            if found.move is None
        ],
        frames=frames,
        chart=_chart(standings, "move" if game.map_only else "round") if played else None,
    )


def _about(log: Log) -> list[str]:
    minutes = log.minutes()
    about = [
        log.data.get("date"),
        f"Rules: {label((log.as_played or log.game).rules)}",
        log.source != "table" and f"A {log.source} game",
        minutes is not None and f"{minutes:.0f} minutes",
        *(f"{key}: {value}" for key, value in log.data.get("meta", {}).items()),
    ]
    return [text for text in about if text]


def _frame(log: Log, state: State, step: Step | None) -> dict[str, Any]:
    names, offer = state.rules.grid.names, state.round.offer
    faulty = [cell for finding in step.findings for cell in finding.cells] if step else []
    return {
        "map": letters_of(state.board),
        "latest": names(tiles_placed(step)),
        "faulty": faulty,
        "supply": state.supply,
        "ranks": state.dominion,
        "marks": state.marks,
        "totals": totals(state),
        "x": (step.number if step else 0) if log.game.map_only else state.round.number,
        "due": (f"On offer: {cubes_in_words(offer, state.rules)}. " if offer else "")
        + ("" if state.ending else "Next: ")
        + due_in_words(state, log.game),
    }


def _move(log: Log, step: Step) -> dict[str, Any]:
    findings = []
    for finding in step.findings:
        reason = log.allowance(finding)
        why = explanation(finding) if reason is None else f"Allowed: {reason}"
        text = f"{as_sentence(finding, log.game.players)} {why}"
        findings.append({"text": text, "allowed": reason is not None})
    return {
        "number": step.number,
        "round": 0 if log.game.map_only else step.state.round.number,
        "text": told(step, log),
        "noted": "note" in log.entries[step.number - 1],
        "findings": findings,
    }


def _standings(log: Log, played: list[Step]) -> list[Pair]:
    """The totals at the start, and after each round or, without rounds, each move."""
    if log.game.map_only or not played:
        return [totals(log.game.opening), *(totals(step.state) for step in played)]
    return [totals(log.game.opening), *played[-1].state.standings()]


def _chart(standings: list[Pair], unit: str) -> dict[str, Any]:
    everything = [total for pair in standings for total in pair]
    low, high = min(0, *everything), max(1, *everything)
    tick = ceil((high - low) / 20) * 5
    low, high = low // tick * tick, ceil(high / tick) * tick
    across = CHART_WIDTH / max(1, len(standings) - 1)

    def height(total: int) -> float:
        return round(CHART_HEIGHT * (high - total) / (high - low), 1)

    return {
        "unit": unit,
        "width": CHART_WIDTH,
        "height": CHART_HEIGHT,
        "across": across,
        "lines": [
            " ".join(
                f"{at * across:.1f},{height(pair[player])}" for at, pair in enumerate(standings)
            )
            for player in (0, 1)
        ],
        "levels": [(total, height(total)) for total in range(low, high + 1, tick)],
        "places": range(0, len(standings), ceil(len(standings) / 10)),
    }
