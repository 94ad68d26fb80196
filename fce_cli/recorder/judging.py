"""Try typed moves on the referee before they are written."""

from fce_cli.game.moves import Draw, Make, Move, Pick
from fce_cli.game.reading import read_make
from fce_cli.game.referee import Referee
from fce_cli.game.words import listing
from fce_cli.recorder.shorthand import Typed
from fce_cli.recorder.words import Moment, RefusedError
from fce_cli.views.findings import as_sentence, explanation


class IllegalError(RefusedError):
    """A line that is understood but breaks the rules. With `!` it would be recorded."""


def judged(typed: Typed, referee: Referee, moment: Moment, fill_in: bool) -> list[Move]:
    """The moves to write: those typed and, if asked for, a last pick that takes what is left."""
    played = list(typed.moves)
    reasons = [
        f"{as_sentence(fault, moment.game.players)} {explanation(fault)}"
        for move in played
        for fault in referee.play(move)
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
    rules, board = moment.rules, moment.state.board
    reading, terrain = read_make(board, make, None), rules.terrains[make.terrain]
    price = rules.price(None, len(make.at))
    typed = f"{moment.letters([make.terrain])} {' '.join(make.at).lower()}"
    if reading.cell_faults:
        return []
    if reading.sacrificed and rules.sacrifice != "map":
        tiles = len(make.at) + (len(reading.sacrificed) if rules.sacrifice == "unplaced" else 0)
        price = rules.price(None, tiles)
        if price.tiles < tiles:
            return []
        free = listing(board.grid.names(board.free(make.terrain)))
        return [
            f"{terrain.title} at {listing(reading.sacrificed)} needs a sacrifice, for the "
            f'{terrain.growth.sacrifice}. If you mean it, give the price: "{price.cubes}{typed}". '
            f"Legal with no sacrifice: {free}."
        ]
    if len(make.at) < price.tiles and not reading.faults():
        return [f'This Make stops short. If you mean it, give the price: "{price.cubes}{typed}".']
    return []
