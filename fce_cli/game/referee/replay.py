"""A whole game, and the referee's replay of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fce_cli.english import listing
from fce_cli.game.deeds.every import Move, Turn
from fce_cli.game.play.events import Event, unrolled
from fce_cli.game.play.state import State
from fce_cli.game.referee.findings import Finding
from fce_cli.game.referee.paper_totals import explained
from fce_cli.game.referee.referee import Referee
from fce_cli.game.rules.grid import Cells, each
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table.moves import Pick


class Paper(NamedTuple):
    """What the table wrote down."""

    tiles: tuple[Cells, ...] | None = None
    scores: tuple[tuple[int, int], ...] = ()  # (player, total)


class Game(NamedTuple):
    players: tuple[str, ...]
    opening: State
    moves: Sequence[Move]
    paper: Paper = Paper()
    closes: bool = False  # its last round is over, although the moves do not show it

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def map_only(self) -> bool:
        return self.opening.map_only

    def referee(self) -> Referee:
        return Referee(self.opening.copy(), self.players)


class Replay(NamedTuple):
    state: State
    findings: list[Finding]


class Step(NamedTuple):
    """A move, with its own copy of the referee after it."""

    number: int
    move: Move
    referee: Referee
    events: list[Event]
    findings: list[Finding]
    before: State

    @classmethod
    def of(cls, before: Referee, number: int, move: Move) -> "Step":
        referee = before.copy()
        findings = _located(referee.play(move), referee, number, move)
        events = unrolled(referee.state.history, before.state.history)
        return cls(number, move, referee, events, findings, before.state)

    @property
    def state(self) -> State:
        return self.referee.state


def replay(game: Game) -> Replay:
    referee = game.referee()
    findings: list[Finding] = []
    for number, move in enumerate(game.moves, 1):
        if found := referee.play(move):
            findings += _located(found, referee, number, move)
    if game.closes:
        referee.state.close_round()
    findings += paper_findings(game, referee.state)
    return Replay(referee.state, findings)


def steps(game: Game, after: Step | None = None) -> Iterator[Step]:
    referee, done = (after.referee, after.number) if after else (game.referee(), 0)
    for number, move in enumerate(game.moves[done:], done + 1):
        step = Step.of(referee, number, move)
        if game.closes and number == len(game.moves):
            step.state.close_round()
        yield step
        referee = step.referee


def first_player(game: Game) -> int:
    """Who really went first, whichever way round the log lists the players."""
    if game.opening.board.filled().bit_count() > sum(game.rules.start).bit_count():
        return 0  # joined late, so the log's order is all that there is to go by
    for step in steps(game):
        if isinstance(step.move, Pick | Turn):
            out_of_turn = any(finding.code == "turn-order" for finding in step.findings)
            return step.move.player if game.map_only or out_of_turn else step.state.round.active
    return game.opening.round.active


def _located(found: list[Finding], referee: Referee, number: int, move: Move) -> list[Finding]:
    round_ = referee.state.round_number()
    player = getattr(move, "player", None)
    return [finding._replace(move=number, round=round_, player=player) for finding in found]


def paper_findings(game: Game, state: State) -> Iterator[Finding]:
    rules, board, paper = state.rules, state.board, game.paper
    if paper.tiles is not None and list(paper.tiles) != board.tiles:
        differing = 0
        for written, played in zip(paper.tiles, board.tiles, strict=True):
            differing |= written ^ played

        def holds(tiles: Sequence[Cells], cell: int) -> str:
            held = (rules.cube_title(kind) for kind, cells in enumerate(tiles) if cells & cell)
            return next(held, "empty")

        rule = " ".join(
            f"{rules.grid.name[cell]} is {holds(paper.tiles, cell)} on paper "
            f"and {holds(board.tiles, cell)} in the replay."
            for cell in each(differing)
        )
        names = tuple(rules.grid.names(differing))
        what = f"the paper map differs at {listing(names)}"
        yield Finding("map-differs", what, rule, False, names, board)
    final = totals(state) if paper.scores else ()
    wrong = [
        f"{game.players[player]} has {total} on paper and {final[player]} in the replay."
        for player, total in paper.scores
        if total != final[player]
    ]
    if wrong:
        wrong.append(explained(state, game.players, paper.scores))
        yield Finding("score-differs", "the paper totals differ", " ".join(wrong), True)
