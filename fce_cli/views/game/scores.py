"""A game's score as text, Markdown, CSV and JSON."""

from collections.abc import Iterator
from typing import Any

from fce_cli.english import counted, sentence
from fce_cli.game.play.result import (
    breakdown,
    result,
    short_breakdown,
    shown_breakdown,
    winner,
    winners,
)
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Replay, replay
from fce_cli.game.scoring.source import ScoreRow
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.ledger import BySeat
from fce_cli.logs.doubts import other_doubts, result_doubt
from fce_cli.logs.log import Log
from fce_cli.reading.problems import UnreadableError
from fce_cli.rulesets.versions import label
from fce_cli.views.formats.document import Block, Heading, Map
from fce_cli.views.formats.tables import Table, csv_line
from fce_cli.views.game.findings import problems_json

ASSUMED = 'How points add up is an assumed ruling: "fce rules" has the keys that change it.'
_COLUMNS = ("file", "player", "source", "item", "tiles", "value", "how", "ranks", "scored_by")


def csv_header(as_if: bool) -> str:
    return csv_line((*_COLUMNS, "points", "as_if") if as_if else (*_COLUMNS, "points"))


def as_if_words(log: Log) -> str | None:
    if not log.as_played:
        return None
    cut = f", which would have ended it after move {len(log.game.moves)}" if log.game.closes else ""
    return f"as if under {label(log.game.rules)}{cut}"


def unscored_json(error: UnreadableError) -> dict[str, Any]:
    return {
        "file": error.file,
        "finished": False,
        "ending": None,
        "winner": None,
        "winners": [],
        "totals": {},
        "errors": problems_json(error.problems),
    }


class ScoreSheet:
    def __init__(self, log: Log, played: Replay | None = None) -> None:
        self.log, self.players = log, log.game.players
        self.state, findings = played or replay(log.game)
        self.totals = totals(self.state)
        self.rows = breakdown(self.state, self.players)
        # Under other rules: how the game really went. Its findings are the ones that were slips.
        self._own_state: State | None = None
        if log.as_played:
            self._own_state, findings = replay(log.as_played)
        self.own_totals = totals(self._own_state) if self._own_state else None
        self.findings = log.counting(findings)
        self.illegal_moves = any(finding.move for finding in self.findings)
        self.doubt = result_doubt(log, self.state)
        self._on_paper = [each.rule for each in findings if each.code == "score-differs"]

    def title(self) -> str:
        source = f" ({self.log.origin()})" if self.log.origin() else ""
        under = as_if_words(self.log) or f"rules: {label(self.state.rules)}"
        return f"{' v '.join(self.players)}{source}, {under}"

    def as_if(self) -> str:
        words = as_if_words(self.log)
        return f"{sentence(words)}." if words else ""

    def result(self) -> str:
        outcome = result(self.state, self.players)
        if self._own_state:
            outcome = (
                f"As played: {result(self._own_state, self.players)} {self.as_if()[:-1]}: {outcome}"
            )
        return f"{outcome} {self.doubt}".rstrip()

    def shown(self) -> list[ScoreRow]:
        return shown_breakdown(self.state, self.players)

    def table(self, in_full: bool = False) -> Table:
        def figures(row: ScoreRow) -> list[object]:
            ranks = ":".join(map(str, row.ranks or ()))
            return [row.label, *("" if it is None else it for it in (row.tiles, row.value)), ranks]

        headers = ["", "Tiles", "Value", "Ranks", "Scored by"]
        if in_full:
            headers.append("How")
            rows = [[*figures(row), row.scorer, row.how, *row.points] for row in self.shown()]
        else:
            short = short_breakdown(self.state, self.players)
            rows = [[*figures(row), row.brief, *row.points] for row in short]
        blanks = [""] * (len(headers) - 2)
        rows.append(["Total", *blanks, "", *self.totals])
        if self.own_totals:
            rows.append(["Own rules", *blanks, "total as played", *self.own_totals])
        align = "lrrr".ljust(len(headers), "l") + "r" * len(self.players)
        return Table([*headers, *self.players], rows, align)

    def remarks(self) -> list[str]:
        remarks = [self.result()]
        if self.findings:
            findings = counted(len(self.findings), "finding")
            remarks.append(f'Scored as played, with {findings} that "fce validate" shows.')
        return [*remarks, *self._on_paper, *other_doubts(self.log, self.state), ASSUMED]

    def doubts(self) -> list[str]:
        return [*filter(None, [self.doubt]), *other_doubts(self.log, self.state)]

    def document(self, tiles: bool = False) -> list[Block]:
        """`tiles` gives all the detail."""
        return [
            Heading(self.title(), self.log.file),
            Map(self.state.board, shows_worth=tiles),
            self.table(in_full=tiles),
            *self.remarks(),
        ]

    def csv(self) -> Iterator[str]:
        as_if = [as_if_words(self.log)] if self.own_totals else []
        for player, name in enumerate(self.players):
            for row in self.rows:
                ranks = row.ranks[player] if row.ranks else None
                about = (row.source, row.label, row.tiles, row.value, row.how, ranks, row.scorer)
                yield csv_line((self.log.file, name, *about, row.points[player], *as_if))
            blanks = [None] * 6
            total = self.totals[player]
            doubt = [None, None, None, self.doubt or None, None, None]  # under "how"
            yield csv_line((self.log.file, name, "total", *doubt, total, *as_if))
            if self.own_totals:
                own = self.own_totals[player]
                yield csv_line((self.log.file, name, "own_rules_total", *blanks, own, None))

    def json(self) -> dict[str, Any]:
        def by_name(pair: BySeat | None) -> dict[str, int] | None:
            return dict(zip(self.players, pair, strict=True)) if pair else None

        def winner_of(state: State | None) -> str | None:
            won = winner(state) if state else None
            return None if won is None else self.players[won]

        state = self.state
        return {
            "file": self.log.file,
            "finished": state.ending is not None,
            "ending": state.ending.key if state.ending else None,
            "winner": winner_of(state),
            "winners": [self.players[seat] for seat in winners(state)],
            "totals": by_name(self.totals),
            "own_rules_totals": by_name(self.own_totals),
            "own_rules_winner": winner_of(self._own_state),
            "as_if": as_if_words(self.log),
            "rules": label(state.rules),
            "source": self.log.source,
            "findings": len(self.findings),
            "doubts": self.doubts(),
            "breakdown": [
                {
                    "source": row.source,
                    "item": row.label,
                    "tiles": row.tiles,
                    "value": row.value,
                    "how": row.how,
                    "ranks": by_name(row.ranks),
                    "points": by_name(row.points),
                    "cells": state.rules.grid.names(row.cells),
                }
                for row in self.rows
            ],
        }
