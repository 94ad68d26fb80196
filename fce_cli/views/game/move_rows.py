"""A game's moves as data, a row each."""

import json
from collections.abc import Iterable, Iterator, Sequence
from tempfile import TemporaryFile
from typing import Any

from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import DEEDS
from fce_cli.game.play.events import Made
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.seating import ORDINALS
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.kinds import PartType, parts_of, values_of
from fce_cli.game.table.moves import Adjust, Draft, Draw, Make, Mark, Pick
from fce_cli.logs.log import Log
from fce_cli.logs.write import entry_of
from fce_cli.views.formats.tables import csv_line
from fce_cli.views.game.scores import as_if_words
from fce_cli.views.game.story import action

_SHARED_COLUMNS = {PartType.TERRAIN: "terrain", PartType.CELL: "cells", PartType.CELLS: "cells"}
COLUMNS = (
    *("file", "move", "round", "player", "action", "terrain", "cells", "extra", "erased"),
    *("cubes", "ranks", "time", "first_player", "first_total", "second_player", "second_total"),
    *("finding", "allowed", "note", "text", "source", "as_if"),
    *(it.key for kind in DEEDS for it in parts_of(kind)[1:] if it.holds not in _SHARED_COLUMNS),
)


def seat_columns(players: Sequence[str], points: Sequence[int]) -> dict[str, Any]:
    columns: dict[str, Any] = {}
    for seat, name, total in zip(ORDINALS, players, points, strict=False):
        columns |= {f"{seat}_player": name, f"{seat}_total": total}
    return columns


def move_rows(log: Log, played: Sequence[Step]) -> Iterator[dict[str, Any]]:
    players = log.game.players
    for step, entry in zip(played, log.entries, strict=False):
        yield dict.fromkeys(COLUMNS) | {
            "file": log.file,
            "move": step.number,
            "round": step.state.round_number(),
            "player": entry.get("player"),
            "action": step.move.key,
            "terrain": [],
            "cells": [],
            "erased": [],
            **_details(step, log),
            "time": entry.get("time"),
            **seat_columns(players, totals(step.state)),
            "finding": [finding.code for finding in step.findings],
            "allowed": entry.get("allowed"),
            "note": entry.get("note"),
            "text": action(step, log),
            "source": log.source,
            "as_if": as_if_words(log),
            "totals": dict(zip(players, totals(step.state), strict=True)),
        }


def _details(step: Step, log: Log) -> dict[str, Any]:
    move, name = step.move, log.game.rules.cube_name
    if isinstance(move, (Draw, Pick, Draft)):
        cubes = sum(move.shares, ()) if isinstance(move, Draft) else move.cubes
        return {"terrain": list(map(name, cubes)), "cubes": len(cubes)}
    if isinstance(move, Make) and isinstance(made := step.events[-1], Made):
        return {
            "terrain": [name(move.terrain)],
            "cells": list(move.at),
            "extra": move.extra,
            "erased": list(move.erased),
            "cubes": max(made.cubes, step.before.price_of(move).cubes),
            "ranks": made.ranks,
        }
    if isinstance(move, Deed):
        entry, details = entry_of(move, log.game.rules, log.game.players), dict[str, Any]()
        for part, _ in values_of(move)[1:]:
            value = entry[part.key]
            if column := _SHARED_COLUMNS.get(part.holds):
                details.setdefault(column, []).extend(value if isinstance(value, list) else [value])
            else:
                details[part.key] = value
        return details
    if isinstance(move, Adjust):
        return {"cells": [cell for cell, _ in move.cells]}
    return {"terrain": [name(move.terrain)]} if isinstance(move, Mark) else {}


def as_csv(rows: Iterable[dict[str, Any]]) -> Iterator[str]:
    """The columns are known only at the end, so rows wait on disk and not in memory."""
    columns = dict.fromkeys(COLUMNS)
    with TemporaryFile("w+", encoding="ascii") as waiting:
        for row in rows:
            del row["totals"]
            columns |= dict.fromkeys(row)
            waiting.write(json.dumps(row) + "\n")
        waiting.seek(0)
        yield csv_line(columns)
        for row in map(json.loads, waiting):
            cells = map(row.get, columns)
            yield csv_line(", ".join(each) if isinstance(each, list) else each for each in cells)
