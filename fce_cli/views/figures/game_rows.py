"""CSV with one row a game."""

import json
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Any

from fce_cli.analysis.figures import figures_for
from fce_cli.analysis.summary import Summary
from fce_cli.english import listing
from fce_cli.game.rules.ruleset import Rules
from fce_cli.rulesets.versions import told_apart, version_key
from fce_cli.views.formats.tables import csv_line
from fce_cli.views.game.move_rows import seat_columns

_HEAD = (
    *("file", "rules", "source", "date", "first_player", "second_player"),
    *("first_total", "second_total", "winner", "ending", "moves", "findings"),
)


class GameRows:
    """The columns are known only at the end, so rows wait on disk and not in memory."""

    def __init__(self, where: str | None = None) -> None:
        self._where, self._as_if = where, False
        self._head = dict.fromkeys(_HEAD)
        self._labels: dict[str, None] = {}
        self._figures: dict[str, None] = {}
        self._rule_sets: dict[str, Rules] = {}
        self._waiting = TemporaryFile("w+", encoding="ascii")  # noqa: SIM115

    def _number_of(self, rules: Rules) -> int:
        self._rule_sets.setdefault(key := version_key(rules), rules)
        return list(self._rule_sets).index(key)

    def add(self, game: Summary) -> None:
        meta = {f"meta.{key}": value for key, value in game.meta.items()}
        self._head |= dict.fromkeys(_head(game))
        self._labels.update(dict.fromkeys(meta))
        self._figures.update((figure.key, None) for figure in figures_for(game.rules))
        if game.source == "screen":
            self._labels["bots"], meta["bots"] = None, " ".join(game.bots)
        meta["winners"] = (
            listing(game.players[seat] for seat in game.winners) if game.winners else ""
        )
        if game.doubt:
            self._labels["doubt"], meta["doubt"] = None, game.doubt
        row = _head(game) | meta | {key: round(value, 4) for key, value in game.facts.items()}
        row["rules"] = self._number_of(game.played_under or game.rules)
        if game.played_under:
            row["as_if"], self._as_if = self._number_of(game.rules), True
        self._waiting.write(json.dumps(row) + "\n")

    def lines(self) -> Iterator[str]:
        caveats = [name for name, has in (("where", self._where), ("as_if", self._as_if)) if has]
        columns = [*self._head, *self._labels, *self._figures, "winners", *caveats]
        names = list(told_apart(self._rule_sets.values()).values())
        yield csv_line(columns)
        with self._waiting as waiting:
            waiting.seek(0)
            for row in map(json.loads, waiting):
                row |= {"rules": names[row["rules"]], "where": self._where}
                if "as_if" in row:
                    row["as_if"] = f"as if under {names[row['as_if']]}"
                yield csv_line(row.get(column) for column in columns)


def _head(game: Summary) -> dict[str, Any]:
    return seat_columns(game.players, game.totals) | {
        "file": game.file,
        "source": game.source,
        "date": game.date,
        "winner": game.players[game.winners[0]] if len(game.winners) == 1 else None,
        "ending": game.ending,
        "moves": game.moves,
        "findings": len(game.broken),
    }
