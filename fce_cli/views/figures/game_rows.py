"""CSV with one row a game."""

import json
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import Any

from fce_cli.analysis.figures import figures_for
from fce_cli.analysis.summary import Summary
from fce_cli.game.rules.ruleset import Rules
from fce_cli.rulesets.loading import fingerprint, told_apart
from fce_cli.views.formats.tables import csv_line

_HEAD = (
    *("file", "rules", "source", "date", "first_player", "second_player"),
    *("first_total", "second_total", "winner", "ending", "moves", "findings"),
)


def game_rows(games: Iterable[Summary], where: str | None = None) -> Iterator[str]:
    """The columns are known only at the end, so rows wait on disk and not in memory."""
    labels: dict[str, None] = {}
    figures: dict[str, None] = {}
    rule_sets: dict[str, Rules] = {}
    caveats = {"where": where} if where else {}

    def noted(rules: Rules) -> int:
        key = fingerprint(rules)
        rule_sets.setdefault(key, rules)
        return list(rule_sets).index(key)

    with TemporaryFile("w+", encoding="ascii") as waiting:
        for game in games:
            meta = {f"meta.{key}": value for key, value in game.meta.items()}
            labels.update(dict.fromkeys(meta))
            figures.update((figure.key, None) for figure in figures_for(game.rules))
            row = _head(game) | meta | {key: round(value, 4) for key, value in game.facts.items()}
            row["rules"] = noted(game.played_under or game.rules)
            if game.played_under:
                row["as_if"], caveats["as_if"] = noted(game.rules), ""
            waiting.write(json.dumps(row) + "\n")
        columns = [*_HEAD, *labels, *figures, *caveats]
        names = list(told_apart(rule_sets.values()).values())
        yield csv_line(columns)
        waiting.seek(0)
        for row in map(json.loads, waiting):
            row |= {"rules": names[row["rules"]], "where": where}
            if "as_if" in row:
                row["as_if"] = f"as if under {names[row['as_if']]}"
            yield csv_line(row.get(column) for column in columns)


def _head(game: Summary) -> dict[str, Any]:
    winner = None if game.facts["draws"] else int(not game.facts["first_player_wins"])
    values = (
        *(game.file, None, game.source, game.date, *game.players, *game.totals),
        *(
            None if winner is None else game.players[winner],
            game.ending,
            game.moves,
            len(game.broken),
        ),
    )
    return dict(zip(_HEAD, values, strict=True))
