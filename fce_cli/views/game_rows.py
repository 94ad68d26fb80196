"""CSV with one row a game."""

import json
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import Any

from fce_cli.analysis.figures import figures_for
from fce_cli.analysis.summary import Summary
from fce_cli.game.scoring import ahead
from fce_cli.logs.rulesets import label
from fce_cli.views.tables import csv_line

_HEAD = (
    *("file", "rules", "source", "date", "first_player", "second_player"),
    *("first_total", "second_total", "winner", "ending", "moves", "findings"),
)


def game_rows(games: Iterable[Summary]) -> Iterator[str]:
    """The columns are known only at the end, so rows wait on disk and not in memory."""
    labels: dict[str, None] = {}
    figures: dict[str, None] = {}
    with TemporaryFile("w+", encoding="ascii") as waiting:
        for game in games:
            meta = {f"meta.{key}": value for key, value in game.meta.items()}
            labels.update(dict.fromkeys(meta))
            figures.update((figure.key, None) for figure in figures_for(game.rules))
            facts = {key: round(value, 4) for key, value in game.facts.items()}
            waiting.write(json.dumps(_head(game) | meta | facts) + "\n")
        columns = [*_HEAD, *labels, *figures]
        yield csv_line(columns)
        waiting.seek(0)
        for row in map(json.loads, waiting):
            yield csv_line(row.get(column) for column in columns)


def _head(game: Summary) -> dict[str, Any]:
    winner = ahead(game.totals)
    values = (
        *(game.file, label(game.rules), game.source, game.date, *game.players, *game.totals),
        *(
            None if winner is None else game.players[winner],
            game.ending,
            game.moves,
            len(game.broken),
        ),
    )
    return dict(zip(_HEAD, values, strict=True))
