"""Hold games on disk until all have been read, when the best log of each is known."""

import pickle
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from zlib import crc32

from fce_cli.analysis.duplicates import Likeness
from fce_cli.analysis.summary import Summary
from fce_cli.reading.spelling import name_key
from fce_cli.rulesets.versions import fingerprint

_MOST_COMPARED = 20


def without_copies(games: Iterator[Summary]) -> Iterator[tuple[Summary, Summary | None]]:
    """Each log in turn, with the one that is kept in its place if it is a copy."""
    try:
        with closing(sqlite3.connect("")) as database:  # no name: a temporary file
            yield from _Shelf(database).sorted_out(games)
    except sqlite3.OperationalError as error:
        raise OSError(f"The folder for temporary files has no room for the logs: {error}") from None


class _Shelf:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute
        database.executescript("""
            PRAGMA cache_size = -500;
            CREATE TABLE logs (id INTEGER PRIMARY KEY, salt, likeness, summary);
            CREATE TABLE merits (merit, id, PRIMARY KEY (merit DESC, id)) WITHOUT ROWID;
            CREATE TABLE keys (key, id, PRIMARY KEY (key, id)) WITHOUT ROWID;
            CREATE TABLE copies (id INTEGER PRIMARY KEY, kept);
        """)

    def sorted_out(self, games: Iterator[Summary]) -> Iterator[tuple[Summary, Summary | None]]:
        for number, game in enumerate(games):
            salt = crc32(f"{game.source} {game.bots} {fingerprint(game.rules)}".encode())
            held = pickle.dumps(game.likeness), pickle.dumps(game._replace(likeness=None))
            self._run("INSERT INTO logs VALUES (?, ?, ?, ?)", (number, salt, *held))
            self._run("INSERT INTO merits VALUES (?, ?)", (_merit(game), number))
        for (number,) in self._run("SELECT id FROM merits ORDER BY merit DESC, id"):
            self._place(number)
        everything = "SELECT summary, kept FROM logs LEFT JOIN copies USING (id) ORDER BY id"
        for summary, kept in self._run(everything):
            yield pickle.loads(summary), None if kept is None else self._summary(kept)

    def _place(self, number: int) -> None:
        """The best logs come first, and a later one is compared only with those that are kept.

        So a short log that fits two games does not make them one.
        """
        salt, likeness = self._likeness(number)
        for other in self._filed_under(key ^ salt for key in likeness.searches()):
            theirs = self._likeness(other)[1]
            copied = self._run("SELECT kept FROM copies WHERE id = ?", (other,)).fetchone()
            if not (copied and likeness.from_start) and likeness.same_game(theirs):
                kept = copied[0] if copied else other
                self._run("INSERT INTO copies VALUES (?, ?)", (number, kept))
                self._lend_labels(number, kept)
                if likeness.final != theirs.final:  # the game's paper sheet may have this map
                    self._file(number, [likeness.final ^ salt])
                return
        self._file(number, [key ^ salt for key in likeness.keys()])  # noqa: SIM118

    def _file(self, number: int, keys: list[int]) -> None:
        for key in keys:
            self._run("INSERT OR IGNORE INTO keys VALUES (?, ?)", (key, number))

    def _filed_under(self, keys: Iterable[int]) -> list[int]:
        """Those under the most keys first."""
        query = f"SELECT id FROM keys WHERE key = ? LIMIT {_MOST_COMPARED}"
        hits: Counter[int] = Counter()
        for key in keys:
            found = [number for (number,) in self._run(query, (key,))]
            hits.update(dict.fromkeys(found, _MOST_COMPARED // max(1, len(found))))
        return [number for number, _ in hits.most_common(_MOST_COMPARED)]

    def _likeness(self, number: int) -> tuple[int, Likeness]:
        query = "SELECT salt, likeness FROM logs WHERE id = ?"
        salt, likeness = self._run(query, (number,)).fetchone()
        return salt, pickle.loads(likeness)

    def _summary(self, number: int) -> Summary:
        (held,) = self._run("SELECT summary FROM logs WHERE id = ?", (number,)).fetchone()
        summary: Summary = pickle.loads(held)
        return summary

    def _lend_labels(self, copy: int, kept: int) -> None:
        """The kept log gets the labels, date and feedback that only its copy has."""
        lender, game = self._summary(copy), self._summary(kept)
        answered = {(name_key(it.player), it.question) for it in game.feedback}
        more = [it for it in lender.feedback if (name_key(it.player), it.question) not in answered]
        if more or lender.meta.keys() - game.meta.keys() or (lender.date and not game.date):
            game = game._replace(meta=lender.meta | game.meta, date=game.date or lender.date)
            game = game.with_feedback([*game.feedback, *more])
            self._run("UPDATE logs SET summary = ? WHERE id = ?", (pickle.dumps(game), kept))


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
