"""The public Python API. It speaks in names, and hides the engine's numbers."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from fce_cli.game.play.result import by_source, winner, winners
from fce_cli.game.referee import replay as engine
from fce_cli.game.referee.findings import Finding as RefereeFinding
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.ledger import BySeat
from fce_cli.logs.as_scored import as_scored
from fce_cli.logs.doubts import other_doubts, result_doubt
from fce_cli.logs.log import AsIf, Log, load_log
from fce_cli.reading.problems import UnreadableError
from fce_cli.rulesets.rule_files import load_rules
from fce_cli.views.game.findings import message

__all__ = ["Finding", "Game", "Position", "Score", "UnreadableError", "load"]


@dataclass(frozen=True)
class Finding:
    code: str
    message: str
    move: int | None
    line: int | None
    cells: tuple[str, ...]
    reason: str | None  # why the table allowed it


@dataclass(frozen=True)
class Score:
    totals: dict[str, int]
    sources: dict[str, dict[str, int]]
    winner: str | None
    ending: str | None
    doubts: tuple[str, ...] = ()
    winners: tuple[str, ...] = ()


class Position:
    """A game as the referee has it after some or all of its moves."""

    def __init__(self, log: Log, played: engine.Replay) -> None:
        self._state = played.state
        found = [_finding(log, finding) for finding in played.findings]
        self.findings = [finding for finding in found if finding.reason is None]
        self.allowed = [finding for finding in found if finding.reason is not None]
        players, state, won = log.game.players, played.state, winner(played.state)

        def by_name(pair: BySeat) -> dict[str, int]:
            return dict(zip(players, pair, strict=True))

        self.score = Score(
            totals=by_name(totals(state)),
            sources={source: by_name(pair) for source, pair in by_source(state).items()},
            winner=None if won is None else players[won],
            winners=tuple(players[seat] for seat in winners(state)),
            ending=state.ending.key if state.ending else None,
            doubts=tuple(filter(None, (result_doubt(log, state), *other_doubts(log, state)))),
        )

    def legal_cells(self, terrain: str, *, sacrifice: bool = False) -> list[str]:
        """Where the terrain's next tile may go for free or, if asked, only for a sacrifice."""
        board, names = self._state.board, [kind.name for kind in self._state.rules.terrains]
        if terrain.casefold() not in names:
            raise ValueError(f"{terrain!r} is not one of the terrains {names}")
        reach = board.paid if sacrifice else board.free
        return board.grid.names(reach(names.index(terrain.casefold())))


class Game:
    """A log that has been read. Get one from `load`."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self.players = log.game.players
        self.move_count = len(log.game.moves)

    def replay(self, to: int | None = None) -> Position:
        """The position after move `to`, by default the one that is scored."""
        game = (as_scored(self._log) if to is None else self._log).game
        if to is not None and to != self.move_count:
            if not 0 <= to < self.move_count:
                raise ValueError(f"there is no move {to}; the log has {self.move_count}")
            game = game._replace(moves=game.moves[:to], paper=engine.Paper())
        return Position(self._log, engine.replay(game))


def load(
    path: str | os.PathLike[str],
    *,
    rules: str | os.PathLike[str] | None = None,
    settings: Sequence[str] = (),
) -> Game:
    """Read a log, as if under `--rules` and `--set` where given. Raises `UnreadableError`."""
    as_if = AsIf(None if rules is None else load_rules(os.fspath(rules)), tuple(settings))
    return Game(load_log(os.fspath(path), as_if))


def _finding(log: Log, finding: RefereeFinding) -> Finding:
    line, reason = log.line(finding), log.allowance(finding)
    return Finding(finding.code, message(finding), finding.move, line, finding.cells, reason)
