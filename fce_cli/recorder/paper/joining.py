"""Ask for a position, a question at a time, and let it be corrected."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.play.result import result
from fce_cli.game.referee.replay import Game, replay
from fce_cli.game.rules.ranges import range_of
from fce_cli.game.scoring.sources import scored_along_the_way
from fce_cli.game.table.moves import Award
from fce_cli.game.table.position import ahead
from fce_cli.logs.edit import Edit
from fce_cli.logs.log import Log, read_log
from fce_cli.logs.revision import Value
from fce_cli.logs.write import log_text
from fce_cli.reading.pictures import rows_of, tidy_picture
from fce_cli.reading.problems import UnreadableError, quoted
from fce_cli.reading.spelling import as_integer, name_key
from fce_cli.recorder.core.header import changes_to_join
from fce_cli.recorder.core.judging import RefusedError, Trial
from fce_cli.recorder.language.amendments import read_range
from fce_cli.recorder.language.cubes import read_tally
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import Join
from fce_cli.views.formats.text import Printer, wrapped
from fce_cli.views.game.position import impossible_tiles, position_lines

Ask = Callable[[str], str]  # it raises EOFError when there is no more
_NOBODY = ("-", "?", "nobody", "none")


class Question(NamedTuple):
    topic: str  # what to type to be asked it again
    text: str
    take: Callable[[str], None]


def _is_yes(answer: str, advice: str) -> bool:
    if name_key(answer) not in ("y", "yes", "n", "no"):
        raise RefusedError(advice)
    return name_key(answer).startswith("y")


class Interview:
    def __init__(self, log: Log, ask: Ask, show: Printer, colour: bool) -> None:
        self._log, self._ask, self._show, self._colour = log, ask, show, colour
        self._game = game = log.game
        self._rules, self._moment = game.rules, Moment(Trial(game, game.referee()))
        self._given: dict[str, Any] = deepcopy(log.data.get("position", {}))
        self._over = self._played_out = False
        self._scored: dict[tuple[int, str], int] = {}  # by player and source
        board = game.opening.board
        self._rows = [
            "".join(self._sign(board.terrain_at(cell), cell) for cell in row)
            for row in game.rules.grid.rows
        ]
        self._first_rows = list(self._rows)
        # A position that the log already has goes straight to being corrected.
        self._answered = [each.text for each in self._questions()] if self._given else []

    def _sign(self, terrain: int | None, cell: int) -> str:
        empty = "*" if cell & self._rules.bonus_cells else "."
        return empty if terrain is None else self._rules.terrains[terrain].letter

    def run(self) -> tuple[list[Edit], list[Value]]:
        """The changes to make to the log."""
        letters = ", ".join(f"{kind.letter.lower()} {kind.title}" for kind in self._rules.terrains)
        self._say(f"Give the position between two rounds. The terrains are {letters}.")
        self._say('Type - for none, and "back" for the question before.')
        while True:
            while question := next(self._open(), None):
                self._put(question)
            if self._confirmed():
                return changes_to_join(self._log, self._join())

    def _join(self) -> Join:
        scored = [Award(seat, points, title) for (seat, title), points in self._scored.items()]
        stopped = self._over and bool(self._cells_of(".*")) and not self._played_out
        return Join(self._position(), stopped, scored)

    def _say(self, text: str) -> None:
        self._show(wrapped(text))

    def _open(self) -> Iterator[Question]:
        return (each for each in self._questions() if each.text not in self._answered)

    def _put(self, question: Question) -> None:
        answer = self._ask(question.text).strip()
        if name_key(answer) in ("back", "undo", "oops"):
            self._answered = self._answered[:-1]
            return
        before = deepcopy((self._given, self._rows))
        try:
            question.take(answer)
            self._read()
            self._answered.append(question.text)
        except (RefusedError, UnreadableError) as error:
            self._given, self._rows = before
            why = error.problems[0].message if isinstance(error, UnreadableError) else str(error)
            self._say(why)

    def _confirmed(self) -> bool:
        game = self._read()
        state = replay(game._replace(moves=list(self._join().scored))).state
        self._show(["", *position_lines(state, game, self._colour, 0)])
        for warning in impossible_tiles(game.opening.board):
            self._say(f"warning: {warning}")
        if state.ending:
            self._say(result(state, game.players))
        topics = dict.fromkeys(re.sub("[0-9]+", "N", each.topic) for each in self._questions())
        self._say(f'To correct it, type {listing(topics, "or")}. To keep it, type "ok".')
        try:
            topic = re.sub(r"^(?:row)? ?([0-9]+)$", r"row \1", name_key(self._ask("Keep it?")))
        except EOFError:
            return True
        again = [each.text for each in self._questions() if topic in (each.topic, each.topic[:-1])]
        self._answered = [text for text in self._answered if text not in again]
        return topic in ("", "ok", "y", "yes", "keep")

    def _position(self) -> dict[str, Any]:
        """Without what later corrections have made meaningless."""
        given, covered = deepcopy(self._given), self._covered_bonus_cells()
        bonus = {
            name: [cell for cell in cells if cell in covered]
            for name, cells in given.get("bonus", {}).items()
        }
        given |= {"bonus": bonus} | ({} if self._needs_range() else {"range": None})
        if self._over and self._played_out and self._rules.last_round:
            given["round"] = self._rules.last_round + 1
        position: dict[str, Any] = {"map": tidy_picture("\n".join(self._rows))}
        was = self._log.data.get("position")
        if was and "map" not in was and self._rows == self._first_rows:
            position = {}
        for key, value in given.items():
            value = {k: v for k, v in value.items() if v} if isinstance(value, dict) else value
            position |= {key: value} if value and key != "map" else {}
        return position

    def _read(self) -> Game:
        head = {key: value for key, value in self._log.data.items() if key != "moves"}
        return read_log(log_text(head | {"position": self._position()}), "position").game

    def _cells_of(self, signs: str) -> int:
        rows = zip(self._rows, self._rules.grid.rows, strict=True)
        return sum(
            cell
            for row, cells in rows
            for sign, cell in zip(row, cells, strict=True)
            if sign in signs
        )

    def _covered_bonus_cells(self) -> list[str]:
        return self._rules.grid.names(self._rules.bonus_cells & ~self._cells_of(".*"))

    def _goes_on(self) -> bool:
        return not self._over and bool(self._cells_of(".*"))

    def _take_over(self, answer: str) -> None:
        self._over = _is_yes(answer, 'Type "yes" to score it as it is, or "no" to record the rest.')

    def _take_played_out(self, answer: str) -> None:
        self._played_out = _is_yes(answer, 'Type "yes", or "no" if the players stopped early.')

    def _take_points(self, seat: int, title: str, answer: str) -> None:
        points = 0 if answer == "-" else as_integer(answer)
        if not isinstance(points, int):
            raise RefusedError(f"{quoted(answer)} is no whole number. Type - for none.")
        self._scored[seat, title] = points

    def _needs_range(self) -> bool:
        line = self._rules.line_terrain
        tiles = 0 if line is None else self._cells_of(self._rules.terrains[line].letter)
        return bool(tiles and self._goes_on() and not range_of(self._rules.grid, tiles))

    def _questions(self) -> Iterator[Question]:
        """Later ones depend on earlier answers."""
        rules, players = self._rules, self._game.players
        for row, cells in enumerate(rules.grid.rows):
            text = f"Row {row + 1}, {counted(len(cells), 'letter')} with . for empty:"
            yield Question(f"row {row + 1}", text, partial(self._take_row, row))
        one, other = self._moment.letters([0]), self._moment.letters([len(rules.terrains) - 1])
        for topic, key in (("ranks", "dominion"), ("cubes", "supply")):
            for name in players:
                text = f"{name}'s {topic}, as in 2{one} 1{other}:"
                yield Question(topic, text, partial(self._take_tally, key, name))
        yield Question("marks", "The terrains marked for Energy:", self._take_marks)
        for cell in self._covered_bonus_cells():
            text = f"Who put the first tile on the bonus cell {cell}?"
            yield Question("bonus", text, partial(self._take_bonus, cell))
        for kind in rules.terrains:
            ranks = [
                self._given.get("dominion", {}).get(name, {}).get(kind.name, 0) for name in players
            ]
            if kind.tie.remembers and any(ranks) and ahead(ranks) is None:
                text = f"Who was last ahead in {kind.title}?"
                yield Question("ranks", text, partial(self._take_leader, kind.name))
        for title in [] if self._log.has_play() else scored_along_the_way(rules):
            for seat, name in enumerate(players):
                text = f"{name}'s points for {title} so far:"
                yield Question("points", text, partial(self._take_points, seat, title))
        if self._cells_of(".*") and not self._log.has_play():
            yield Question("over", "Is the game over? (yes or no)", self._take_over)
        if self._over and rules.last_round and not self._game.map_only:
            text = f"Was round {rules.last_round}, the last, played to its end? (yes or no)"
            yield Question("over", text, self._take_played_out)
        if self._needs_range():
            text = "The two ends of the range being built, or else of the last one:"
            yield Question("range", text, self._take_range)
        if self._goes_on() and not self._game.map_only:
            yield Question(
                "discards", "The discard pile:", partial(self._take_tally, "discard", "")
            )
            yield Question("round", "The number of the round about to start:", self._take_round)
            yield Question("round", "Who is Active in it?", self._take_active)

    def _take_row(self, row: int, answer: str) -> None:
        signs = "".join(rows_of(tidy_picture(re.sub("[-_]", ".", answer.replace(",", "")))))
        length = len(self._rows[row])
        signs = "." * length if signs == "." else signs
        if len(signs) != length:
            raise RefusedError(f"That is {counted(len(signs), 'cell')}, and the row has {length}.")
        cells = zip(signs, self._rules.grid.rows[row], strict=True)
        self._rows[row] = "".join(
            self._sign(None if sign in ".*" else self._moment.terrain(sign), cell)
            for sign, cell in cells
        )

    def _take_tally(self, key: str, name: str, answer: str) -> None:
        if answer == "?":
            self._say("That is taken as none, which may make the score or later findings wrong.")
        counts = zip(self._rules.terrains, read_tally(answer.strip("?"), self._moment), strict=True)
        tally = {kind.name: count for kind, count in counts if count}
        self._given[key] = self._given.get(key, {}) | {name: tally} if name else tally

    def _take_marks(self, answer: str) -> None:
        counts = zip(self._rules.terrains, read_tally(answer, self._moment), strict=True)
        self._given["energy"] = [kind.name for kind, count in counts for _ in range(count)]

    def _player(self, answer: str) -> str | None:
        if name_key(answer) in _NOBODY:
            return None
        return self._game.players[self._moment.player(answer)]

    def _take_bonus(self, cell: str, answer: str) -> None:
        owner, claims = self._player(answer), self._given.setdefault("bonus", {})
        for name in self._game.players:
            others = [each for each in claims.get(name, []) if each != cell]
            claims[name] = [*others, cell] if name == owner else others

    def _take_leader(self, terrain: str, answer: str) -> None:
        self._given.setdefault("ahead", {})[terrain] = self._player(answer)

    def _take_range(self, answer: str) -> None:
        ends, grid = re.findall(r"[a-zA-Z][0-9]+", answer), self._rules.grid
        if not ends and name_key(answer) not in _NOBODY:
            raise RefusedError("Type two cells, as in: c5 e5")
        found = read_range(ends[0], ends[-1], self._moment) if ends else None
        self._given["range"] = found and [grid.name[found.start], grid.name[found.end]]

    def _take_round(self, answer: str) -> None:
        number = 1 if answer in ("-", "?") else as_integer(answer)
        if not isinstance(number, int) or number < 1:
            raise RefusedError(f"{quoted(answer)} is no round's number. Type ? to count from 1.")
        self._given["round"] = number

    def _take_active(self, answer: str) -> None:
        self._given["active"] = self._game.players[self._moment.player(answer)]
