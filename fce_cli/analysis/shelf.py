"""Hold games on disk until all have been read, when the best log of each is known."""

import pickle
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zlib import crc32

from fce_cli.analysis.summary import Summary
from fce_cli.rulesets.loading import fingerprint

_MOST_COMPARED = 20


def without_copies(games: Iterator[Summary]) -> Iterator[tuple[Summary, Summary | None]]:
    """Each log in turn, with the one that is kept in its place if it is a copy."""
    with closing(sqlite3.connect("")) as shelf:  # no name: a temporary file
        shelf.executescript("""
            PRAGMA cache_size = -500;
            CREATE TABLE logs (id INTEGER PRIMARY KEY, game, merit, likeness, summary);
            CREATE INDEX by_game ON logs (game);
            CREATE TABLE keys (key, id, PRIMARY KEY (key, id)) WITHOUT ROWID;
        """)
        for number, game in enumerate(games):
            _shelve(shelf, number, game)
        for number, game_id, summary in shelf.execute("SELECT id, game, summary FROM logs"):
            query = "SELECT id, summary FROM logs WHERE game = ? ORDER BY merit DESC, id LIMIT ?"
            logs = shelf.execute(query, (game_id, _MOST_COMPARED)).fetchall()
            game = pickle.loads(summary)
            if not logs[1:]:
                yield game, None
                continue
            kept = _with_labels_of([pickle.loads(other) for _, other in logs])
            yield (kept, None) if logs[0][0] == number else (game, kept)


def _with_labels_of(logs: list[Summary]) -> Summary:
    """The first log, with the labels and date that only its copies have."""
    meta = {key: value for log in reversed(logs) for key, value in log.meta.items()}
    return logs[0]._replace(meta=meta, date=next((log.date for log in logs if log.date), None))


def _shelve(shelf: sqlite3.Connection, number: int, game: Summary) -> None:
    likeness = game.likeness
    assert likeness
    salt = crc32(f"{game.source} {fingerprint(game.rules)}".encode())
    searches = [key ^ salt for key in likeness.searches()]
    candidates = shelf.execute(
        f"SELECT game, likeness FROM logs JOIN (SELECT id, count(*) AS hits FROM keys "
        f"WHERE key IN ({', '.join('?' * len(searches))}) GROUP BY id "
        f"ORDER BY hits DESC LIMIT {_MOST_COMPARED}) USING (id)",
        searches,
    )
    same = {game_id for game_id, other in candidates if likeness.same_game(pickle.loads(other))}
    game_id = min(same, default=number)
    shelf.executemany("UPDATE logs SET game = ? WHERE game = ?", [(game_id, old) for old in same])
    kept: list[Any] = [likeness, game._replace(likeness=None)]
    shelf.execute(
        "INSERT INTO logs VALUES (?, ?, ?, ?, ?)",
        (number, game_id, _merit(game), *map(pickle.dumps, kept)),
    )
    keys = [(key ^ salt, number) for key in likeness.keys()]  # noqa: SIM118
    shelf.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?)", keys)


def _merit(game: Summary) -> str:
    """The fullest and cleanest log sorts last. Of equals, "game (copy)" has the longer name."""
    assert game.likeness
    likeness, most = game.likeness, 99_999
    ranks = (
        *(likeness.to_the_end, bool(game.ending), likeness.from_start, bool(likeness.draws)),
        *(most - len(game.broken), len(likeness.makes), game.moves, len(game.notes)),
        most - len(game.file),
    )
    return " ".join(f"{max(0, rank):05}" for rank in ranks)
