"""Try moves on the referee before anything is written."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fce_cli.english import counted, does, listing
from fce_cli.game.deeds.every import Move, Turn
from fce_cli.game.play.state import State
from fce_cli.game.referee.findings import Finding
from fce_cli.game.referee.referee import Referee
from fce_cli.game.referee.replay import Game
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.make_check import check_make, price_to_state
from fce_cli.game.table.moves import Concede, Draw, Make, Pick
from fce_cli.recorder.requests import Play
from fce_cli.views.game.findings import in_brief


class RefusedError(Exception):
    """A request that is not taken, and so changes nothing."""

    def __init__(self, reason: str, code: str = "refused") -> None:
        super().__init__(reason)
        self.code = code  # which stays the same when the wording changes


class IllegalError(RefusedError):
    """A move that breaks the rules. Forced, it would be recorded."""

    def __init__(
        self,
        reason: str,
        move: Move,
        findings: Sequence[Finding] = (),
        priced: Make | None = None,
        code: str = "",
    ) -> None:
        super().__init__(reason, code or findings[0].code)
        self.move, self.findings = move, findings
        self.priced = priced  # the same Make, at the price that it has to state


class Trial(NamedTuple):
    """A point in a game, from which moves can be tried."""

    game: Game
    referee: Referee
    previous: Move | None = None

    @property
    def state(self) -> State:
        return self.referee.state

    def judge(self, play: Play, fill_in: bool = True) -> tuple[list[Move], "Trial"]:
        """The moves to write and the point after them. `fill_in` adds a pick of what is left."""
        played, referee = list(play.moves), self.referee.copy()
        if not played:
            return played, self
        findings: list[Finding] = []
        doubts: list[str] = []
        for move in played:
            doubts += self._odd_cubes(referee.state, move)
            findings += referee.play(move)
        if not play.forced:
            self._check_unstated(played[0])
            if findings:
                reason = in_brief(findings[0], self.game.players)  # the others often follow from it
                raise IllegalError(f"Illegal: {reason}", played[0], findings)
            if doubts:
                raise IllegalError(doubts[0], played[0], code="odd-cubes")
        if isinstance(make := played[0], Make):  # the log always has its price
            played[0] = replace(make, cubes=self.state.price_of(make).cubes)
        if fill_in and isinstance(played[-1], (Draw, Pick)) and (pick := referee.state.last_pick()):
            played.append(pick)
            referee.play(pick)
        return played, Trial(self.game, referee, played[-1])

    def after(self, *moves: Move, forced: bool = False) -> "Trial | None":
        """None if they would be refused."""
        try:
            return self.judge(Play(moves, forced))[1]
        except RefusedError:
            return None

    def _odd_cubes(self, state: State, move: Move) -> Iterator[str]:
        """The referee lets these through while the cubes go unchecked."""
        draft = state.rules.draft
        if isinstance(move, Draw):
            count = len(move.cubes) - move.cubes.count(RESTORE)
            if count not in (sum(draft), min(sum(draft), sum(state.next_pouch()))):
                yield f"That draws {counted(count, 'terrain cube')}, and a draw has {sum(draft)}."
        elif isinstance(move, Pick) and len(move.cubes) > max(draft):
            yield f"That picks {len(move.cubes)} cubes, and the largest pick is {max(draft)}."

    def _check_unstated(self, move: Move) -> None:
        """What the referee lets through, but is more often a slip of the one recording."""
        state = self.state
        unchecked = not (state.follows_cubes() or state.map_only or state.ending)
        if isinstance(move, Turn) and unchecked and not state.has_turn(move.player):
            raise IllegalError(
                f"{does(self.game.players[move.player], 'have')} no turn left.",
                move,
                code="turn-order",
            )
        if isinstance(move, Concede) and state.ending:
            raise IllegalError(
                "The game is already over, so this would change nothing.", move, code="game-over"
            )
        if isinstance(move, Make) and (price := price_to_state(state, move)):
            making, what = check_make(state, move).making, "This Make stops short"
            if making.sacrificed:
                cells = listing(state.board.grid.names(sum(making.sacrificed)))
                what = f"{making.kind.title} at {cells} needs a sacrifice"
            priced = replace(move, cubes=price.cubes)
            raise IllegalError(
                f"{what}, so it must state its price: {counted(price.cubes, 'cube')}.",
                move,
                priced=priced,
                code="price-needed",
            )
