"""Try typed lines on the referee before anything is written."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from fce_cli.game.english import listing
from fce_cli.game.findings import Finding
from fce_cli.game.make_check import check_make
from fce_cli.game.make_findings import paying_price
from fce_cli.game.moves import Concede, Draw, Make, Move, Pass, Pick
from fce_cli.game.referee import Referee
from fce_cli.game.replay import Game
from fce_cli.game.state import Cubes
from fce_cli.recorder.language.entries import read_entry
from fce_cli.recorder.language.vocabulary import Moment, RefusedError, Typed
from fce_cli.views.findings import as_sentence, explanation
from fce_cli.views.notation import shorthand

Reader = Callable[[str, Moment], Typed]


class IllegalError(RefusedError):
    """A line that is understood but breaks the rules. With `!` it would be recorded."""

    def __init__(
        self, reason: str, move: Move, findings: Sequence[Finding] = (), priced: Make | None = None
    ) -> None:
        super().__init__(reason)
        self.move, self.findings = move, findings
        self.priced = priced  # the same Make, at the price that it has to state


class Trial(NamedTuple):
    """A point in a game, from which lines can be tried."""

    game: Game
    referee: Referee
    previous: Move | None

    @property
    def moment(self) -> Moment:
        return Moment(self.game, self.referee.state, self.previous)

    def judge(
        self, line: str, fill_in: bool = True, read: Reader = read_entry
    ) -> tuple[Typed, "Trial"]:
        """The moves to write and the point after them. `fill_in` adds a pick of what is left."""
        moment, referee = self.moment, self.referee.copy()
        typed = read(line, moment)
        if not typed.moves:
            return typed, self
        played = list(typed.moves)
        findings = [finding for move in played for finding in referee.play(move)]
        if not typed.forced:
            _check_unstated(played[0], moment)
            if findings:
                players = self.game.players
                reasons = (f"{as_sentence(each, players)} {explanation(each)}" for each in findings)
                raise IllegalError(" ".join(reasons), played[0], findings)
        if fill_in and isinstance(played[-1], (Draw, Pick)) and (pick := referee.state.last_pick()):
            played.append(pick)
            referee.play(pick)
        return typed._replace(moves=played), Trial(self.game, referee, played[-1])

    def after(self, *lines: str, read: Reader = read_entry) -> "Trial | None":
        """None if any of them would be refused."""
        trial = self
        try:
            for line in lines:
                trial = trial.judge(line, read=read)[1]
        except RefusedError:
            return None
        return trial


def _check_unstated(move: Move, moment: Moment) -> None:
    """What the referee lets through, but is more often a slip of the one typing."""
    state = moment.state
    if isinstance(move, (Make, Pass)) and state.cubes is not Cubes.COUNTED:
        used_up = state.round.turns[move.player] >= moment.rules.turns
        if used_up and not (state.map_only or state.ending):
            raise IllegalError(f"{moment.game.players[move.player]} has no turn left.", move)
    if isinstance(move, Concede) and state.ending:
        reason = (
            'The game is already over, so this would change nothing. "undo" takes back its end.'
        )
        raise IllegalError(reason, move)
    if isinstance(move, Make) and move.cubes is None and not move.erased:
        _check_price(move, moment)


def _check_price(make: Make, moment: Moment) -> None:
    """A sacrifice must be asked for, so that a mistyped cell is never taken for one."""
    board = moment.state.board
    checked = check_make(board, make)
    making, terrain = checked.making, checked.making.kind
    if checked.misplaced:
        return
    if making.sacrificed and not terrain.sacrifice.erases:
        if not (price := paying_price(making)):
            return
        cells = listing(board.grid.name[cell] for cell in making.sacrificed)
        bought = terrain.growth.for_sacrifice
        what = (
            f"{terrain.title} at {cells} needs a sacrifice, for the {bought}. "
            f"Legal with no sacrifice: {listing(board.grid.names(board.free(make.terrain)))}."
        )
    elif len(make.at) < making.price.tiles and not checked.wrong_size:
        what, price = "This Make stops short.", making.price
    else:
        return
    priced = replace(make, cubes=price.cubes)
    cure = f'If you mean it, give the price: "{shorthand(priced, moment.rules)}".'
    raise IllegalError(f"{what} {cure}", make, priced=priced)
