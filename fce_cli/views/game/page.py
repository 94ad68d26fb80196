"""One game as a web page. Every position is computed here; the page only shows them."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Any

from markupsafe import Markup

from fce_cli.bots.studies.review import Review
from fce_cli.english import sentence
from fce_cli.game.play.result import by_terrain_and_source
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Step, replay, steps
from fce_cli.game.rules.grid import union
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.ledger import BySeat
from fce_cli.logs.feedback import QUESTIONS, opinions
from fce_cli.logs.log import Log
from fce_cli.rulesets.changes import changes_in_words
from fce_cli.rulesets.loading import built_in, for_seats
from fce_cli.rulesets.versions import label
from fce_cli.views.formats.templating import isolated, render
from fce_cli.views.game import review as review_words
from fce_cli.views.game.findings import as_sentence, explanation
from fce_cli.views.game.map_svg import board_data, drawing
from fce_cli.views.game.position import (
    due_in_words,
    supplies_in_words,
    supplies_shown,
    tiles_placed,
)
from fce_cli.views.game.scores import ScoreSheet
from fce_cli.views.game.story import cubes_in_words, round_headings, told

CHART_WIDTH, CHART_HEIGHT = 400, 150


def game_page(log: Log, review: Review | None = None) -> str:
    title = ", ".join(filter(None, (" v ".join(log.game.players), ScoreSheet(log).as_if())))
    return render("game.html", title=title, replay=replay_of(log, "", review))


def replay_of(log: Log, anchor: str, review: Review | None = None) -> Markup:
    """The body of a game's page. Within a season's page, it has an `anchor`."""
    game, played = log.game, list(steps(log.game))
    whole = replay(game)
    sheet = ScoreSheet(log, whole)
    frames = [_frame(log, game.opening, None), *(_frame(log, step.state, step) for step in played)]
    headings = round_headings(played, log)
    html = render(
        "replay.html",
        anchor=anchor,
        players=game.players,
        about=_about(log),
        house_rules=changes_in_words(for_seats(built_in(), game.rules.seats), game.rules),
        notes=log.data.get("notes"),
        feedback=[(it.player, QUESTIONS[it.question].text, it.answer) for it in opinions(log.data)],
        sheet=sheet,
        lit=[" ".join(game.rules.grid.names(row.cells)) for row in sheet.shown()],
        map=drawing(whole.state.board),
        moves=[_move(log, step, headings.get(step.number)) for step in played],
        paper=[
            {"text": f"{as_sentence(found, game.players)} {found.rule}", "cells": found.cells}
            for found in whole.findings
            if found.move is None
        ],
        final=frames[-1],
        sources=[
            (at, title)
            for at, title in enumerate(by_terrain_and_source(game.opening))
            if any(any(frame["points"][at]) for frame in frames)
        ],
        frames=[frames[0], *(_news(old, new) for old, new in pairwise(frames))],
        chart=_score_chart(log, played) if played else None,
        review=review and _review(review, log, sheet),
    )
    return Markup(html)


def _about(log: Log) -> list[str]:
    minutes = log.minutes()
    about = [
        log.data.get("date"),
        f"Rules: {label((log.as_played or log.game).rules)}",
        sentence(log.origin()),
        minutes is not None and f"{minutes:.0f} minutes",
        *(f"{key}: {value}" for key, value in log.data.get("meta", {}).items()),
    ]
    return [text for text in about if text]


def _frame(log: Log, state: State, step: Step | None) -> dict[str, Any]:
    offer, findings, cells = (
        state.round.offer,
        step.findings if step else [],
        state.rules.grid.cells,
    )
    faulty = union(cells.get(name, 0) for finding in findings for name in finding.cells)
    allowed = any(log.allowance(finding) is not None for finding in findings)
    due = f"On offer: {cubes_in_words(offer, state.rules)}. " if offer else ""
    due += ("" if state.ending else "Next: ") + due_in_words(state, log.game)
    return {
        **board_data(
            state.board,
            latest=tiles_placed(step),
            faulty=0 if allowed else faulty,
            allowed=faulty if allowed else 0,
            legal=union(finding.free for finding in findings),
            paid=union(finding.paid for finding in findings),
        ),
        "supply": supplies_shown(state),
        "ranks": state.dominion,
        "marks": state.marks,
        "totals": totals(state),
        "points": list(by_terrain_and_source(state).values()),
        "round": state.round_number() or 0,
        "due": isolated(due, log.game.players),
    }


def _news(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """A frame holds only what has changed, so that a season's games fit in one file."""
    return {key: value for key, value in new.items() if value != old[key]}


def _move(log: Log, step: Step, heading: str | None) -> dict[str, Any]:
    findings = []
    for finding in step.findings:
        reason, what = log.allowance(finding), as_sentence(finding, log.game.players)
        text = f"Illegal: {what} {explanation(finding)}"
        text = text if reason is None else f"Allowed by the table: {what} Their reason: {reason}"
        findings.append({"text": text, "allowed": reason is not None})
    return {
        "number": step.number,
        "heading": heading,
        "text": told(step, log),
        "noted": "note" in log.entries[step.number - 1],
        "findings": findings,
    }


def _score_chart(log: Log, played: list[Step]) -> dict[str, Any]:
    """The totals at the start, and after each round or, without rounds, each move."""
    game, opening = log.game, totals(log.game.opening)
    if game.map_only:
        standings: list[tuple[int, BySeat]] = [(step.number, totals(step.state)) for step in played]
    else:
        standings = list(enumerate(played[-1].state.standings(), game.opening.next_number()))
    standings.insert(0, (standings[0][0] - 1 if standings else 0, opening))
    everything = [total for _, pair in standings for total in pair]
    low, high = min(0, *everything), max(1, *everything)
    tick = ceil((high - low) / 20) * 5
    levels = range(low // tick * tick, ceil(high / tick) * tick + 1, tick)
    return _chart(standings, levels, "move" if game.map_only else "round", "")


def _chart(
    points: Sequence[tuple[int, Sequence[float]]], levels: range, unit: str, sign: str
) -> dict[str, Any]:
    first, last = points[0][0], points[-1][0]
    across = CHART_WIDTH / max(1, last - first)

    def height(value: float) -> float:
        return round(CHART_HEIGHT * (levels[-1] - value) / (levels[-1] - levels[0]), 1)

    return {
        "unit": unit,
        "width": CHART_WIDTH,
        "height": CHART_HEIGHT,
        "first": first,
        "across": across,
        "lines": [
            " ".join(f"{(at - first) * across:.1f},{height(pair[side])}" for at, pair in points)
            for side in range(len(points[0][1]))
        ],
        "levels": [(f"{level}{sign}", height(level)) for level in levels],
        "places": range(first, last + 1, ceil((last - first + 1) / 10)),
    }


def _review(review: Review, log: Log, sheet: ScoreSheet) -> dict[str, Any]:
    points = [(number, [100 * each for each in shares]) for number, shares in review.chances]
    return {
        "chart": _chart(points, range(0, 101, 25), "round", "%"),
        "luck": review_words.luck_in_words(review, log),
        "turned": review_words.turning_point(review, sheet),
        "none": review_words.NO_MISTAKES,
        "caveats": review_words.review_caveats(review, sheet),
        "mistakes": [
            {
                "move": mistake.played.number,
                "told": review_words.mistake_in_words(mistake, log),
                "offer": review_words.offer_at(mistake),
                "outcomes": [
                    {
                        "title": title,
                        "map": review_words.moves_tiles(mistake)
                        and drawing(step.state.board, tiles_placed(step)),
                        "supplies": supplies_in_words(step.state, log.game.players),
                    }
                    for title, step in (("As played", mistake.played), ("Better", mistake.better))
                ],
            }
            for mistake in review.mistakes
        ],
    }
