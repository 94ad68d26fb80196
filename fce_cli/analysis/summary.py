"""All that stats needs of one log, small enough to pass between processes."""

from collections.abc import Sequence
from typing import NamedTuple

from fce_cli.analysis.duplicates import Likeness
from fce_cli.analysis.facts import Coverage, Facts, Played, facts_of
from fce_cli.game.play.endings import BLOCKED
from fce_cli.game.play.result import winners
from fce_cli.game.play.state import Count, State
from fce_cli.game.referee.replay import first_player, paper_findings, replay
from fce_cli.game.rules.grid import Cell, Cells, each
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.board import Board
from fce_cli.game.table.ledger import BySeat
from fce_cli.game.table.moves import Draw, Make, UnknownDraw
from fce_cli.logs.as_scored import as_scored
from fce_cli.logs.doubts import result_doubt, uncounted
from fce_cli.logs.feedback import Opinion, game_rating, opinions
from fce_cli.logs.log import AsIf, Log, load_log
from fce_cli.reading.problems import Problem, UnreadableError


class Remark(NamedTuple):
    """A note in a log. Closing notes have no move."""

    move: int | None
    round: int | None
    text: str


Unreached = tuple[tuple[str, str], ...]  # each terrain that touches an empty cell, and its fault


class Summary(NamedTuple):
    file: str
    rules: Rules
    source: str
    players: tuple[str, ...]  # whoever really went first, and then round the table
    meta: dict[str, str]
    ending: str | None
    totals: BySeat
    winners: Sequence[int]  # by their places in those
    moves: int
    facts: Facts
    date: str | None = None
    broken: Sequence[str] = ()
    allowed: Sequence[str] = ()
    notes: Sequence[Remark] = ()
    warnings: Sequence[Problem] = ()
    likeness: Likeness | None = None
    played_under: Rules | None = None  # if `rules` are not the log's own
    tiles: Sequence[Cells] = ()  # on the final map
    unreached: Sequence[tuple[Cell, Unreached]] = ()  # if it was blocked
    bots: tuple[str, ...] = ()  # in a screen game
    is_fork: bool = False
    doubt: str = ""  # why its result may be wrong, which is one or both of the next two
    is_uncounted: bool = False
    has_missed: bool = False
    ended_sooner: bool = False  # under other rules than its own
    winner_changed: bool = False  # by other rules than its own
    feedback: Sequence[Opinion] = ()

    def rating(self) -> float | None:
        return game_rating(self.feedback, self.meta.get("rating"))

    def with_feedback(self, feedback: Sequence[Opinion]) -> "Summary":
        """The game's rating is also a label, to filter and group by."""
        rating = game_rating(feedback, self.meta.get("rating"))
        label = {"rating": f"{round(rating, 3):g}"} if rating else {}
        return self._replace(feedback=feedback, meta=self.meta | label)


def summarise_file(file: str, as_if: AsIf) -> Summary | UnreadableError:
    try:
        return summarise(as_scored(load_log(file, as_if)))
    except UnreadableError as error:
        return error


def summarise(log: Log) -> Summary:
    game, referee = log.game, log.game.referee()
    state, notes = referee.state, []
    found: list[tuple[str, bool]] = []  # each finding's code, and whether it was allowed
    for number, (move, entry) in enumerate(zip(game.moves, log.entries, strict=False), 1):
        for finding in referee.play(move):
            found.append((finding.code, "allowed" in entry))
        if "note" in entry:
            notes.append(Remark(number, state.round_number(), entry["note"]))
    if game.closes:
        state.close_round()
    winner_changed = False
    found += ((finding.code, False) for finding in paper_findings(game, state))
    if log.as_played:  # a move that only other rules forbid was no slip
        own_state, own = replay(log.as_played)
        winner_changed = winners(own_state) != winners(state)
        found = [(finding.code, log.allowance(finding) is not None) for finding in own]
    if log.data.get("notes"):
        notes.append(Remark(None, None, log.data["notes"]))

    final, first, covers = totals(state), first_player(log.as_played or game), _coverage(log, state)
    order = game.rules.seating.round_from[first]
    facts = facts_of(Played(game.moves, state, first), covers)
    if (minutes := log.minutes()) is not None:
        facts["minutes"] = minutes
    meta = {
        label: ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        for label, value in log.data.get("meta", {}).items()
    }
    return Summary(
        file=log.file,
        rules=game.rules,
        source=log.source,
        players=tuple(game.players[seat] for seat in order),
        meta=meta,
        ending=state.ending.key if state.ending else None,
        totals=tuple(final[seat] for seat in order),
        winners=sorted(map(order.index, winners(state))),
        moves=len(game.moves),
        facts=facts,
        date=log.data.get("date"),
        broken=[code for code, allowed in found if not allowed],
        allowed=[code for code, allowed in found if allowed],
        notes=notes,
        warnings=log.warnings(),
        likeness=Likeness.of(game, state, covers.from_start),
        played_under=log.as_played.rules if log.as_played else None,
        tiles=state.board.tiles,
        unreached=_unreached(state.board) if state.ending is BLOCKED else (),
        bots=tuple(sorted(log.bots.values())),
        ended_sooner=game.closes,
        winner_changed=winner_changed,
        is_fork="fork" in log.data,
        doubt=result_doubt(log, state),
        is_uncounted=bool(uncounted(log, state)),
        has_missed=bool(log.missed()),
    ).with_feedback(opinions(log.data))


def _unreached(board: Board) -> list[tuple[Cell, Unreached]]:
    def why(cell: Cell) -> Unreached:
        near = (at for at, tiles in enumerate(board.tiles) if tiles & board.grid.around(cell))
        return tuple((board.rules.cube_title(at), board.why_not(at, cell).code) for at in near)

    return [(cell, why(cell)) for cell in each(board.empty)]


def _coverage(log: Log, state: State) -> Coverage:
    game, position = log.game, log.data.get("position", {})
    joined_late = bool(position.keys() - {"active"})
    has_rounds = not game.map_only and any(type(move) in (Draw, UnknownDraw) for move in game.moves)
    lost = state.count is Count.LOST
    return Coverage(
        from_start=not joined_late and (has_rounds or any(type(m) is Make for m in game.moves)),
        rounds=has_rounds,
        cubes=not lost and (has_rounds or (not game.map_only and "supply" in position)),
        draws=has_rounds and not any(type(move) is UnknownDraw for move in game.moves),
        energy=not lost or game.rules.energy_from_value,
    )
