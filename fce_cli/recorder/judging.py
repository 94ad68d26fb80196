"""Try typed moves on the referee before they are written."""

from fce_cli.game.english import listing
from fce_cli.game.make_check import check_make
from fce_cli.game.make_findings import paying_price
from fce_cli.game.moves import Draw, Make, Move, Pick
from fce_cli.game.referee import Referee
from fce_cli.recorder.shorthand import Typed
from fce_cli.recorder.vocabulary import Moment, RefusedError
from fce_cli.views.findings import as_sentence, explanation


class IllegalError(RefusedError):
    """A line that is understood but breaks the rules. With `!` it would be recorded."""


def judged(typed: Typed, referee: Referee, moment: Moment, fill_in: bool) -> list[Move]:
    """The moves to write: those typed and, if asked for, a last pick that takes what is left."""
    played = list(typed.moves)
    reasons = [
        f"{as_sentence(finding, moment.game.players)} {explanation(finding)}"
        for move in played
        for finding in referee.play(move)
    ]
    if not typed.forced:
        if isinstance(played[0], Make):
            reasons = _unstated_price(played[0], moment) or reasons
        if reasons:
            raise IllegalError(" ".join(reasons))
    if fill_in and isinstance(played[-1], (Draw, Pick)) and (pick := referee.state.last_pick()):
        played.append(pick)
    return played


def _unstated_price(make: Make, moment: Moment) -> list[str]:
    """A sacrifice must be asked for, so that a mistyped cell is never taken for one."""
    if make.cubes is not None or make.erased:
        return []
    board = moment.state.board
    checked = check_make(board, make)
    making, terrain, price = checked.making, checked.making.kind, checked.making.price
    typed = f"{moment.letters([make.terrain])} {' '.join(make.at).lower()}"
    if checked.misplaced:
        return []
    if making.sacrificed and not terrain.sacrifice.erases:
        if not (enough := paying_price(making)):
            return []
        cells = listing(board.grid.name[cell] for cell in making.sacrificed)
        free = listing(board.grid.names(board.free(make.terrain)))
        return [
            f"{terrain.title} at {cells} needs a sacrifice, "
            f"for the {terrain.growth.for_sacrifice}. "
            f'If you mean it, give the price: "{enough.cubes}{typed}". '
            f"Legal with no sacrifice: {free}."
        ]
    if len(make.at) < price.tiles and not checked.wrong_size:
        return [f'This Make stops short. If you mean it, give the price: "{price.cubes}{typed}".']
    return []
