"""A move as it is told: in a sentence, and on the map with its player's sign."""

from collections.abc import Iterable

from fce_cli.english import counted, listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.play.events import Passed
from fce_cli.game.play.state import State
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.grid import Cells
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table import moves
from fce_cli.recorder.web.shapes import Board, Text
from fce_cli.recorder.web.view import SIGNS, View
from fce_cli.views.game.map_svg import board_data
from fce_cli.views.game.position import tiles_placed
from fce_cli.views.game.powers import powers_changed
from fce_cli.views.game.reasons import effects
from fce_cli.views.game.story import action, implied


def mover(step: Step) -> int | None:
    return getattr(step.move, "player", None)


def sentence(view: View, step: Step) -> str:
    """With the points and the powers that it brings."""
    said = list(implied(step, view.log))
    if isinstance(step.move, moves.Draw):
        said.append(f"Round {step.state.round.number} begins.")
    if isinstance(step.move, moves.Pass) and _is_forced(step) and view.is_playing:
        name, held = view.players[step.move.player], sum(step.before.supply[step.move.player])
        why = (
            f"as none of the {counted(held, 'cube')} held can be used" if held else "with no cubes"
        )
        said.append(f"{name} must pass, {why}.")
    else:
        said.append(action(step, view.log))
    said += (f"{change}." for change in powers_changed(step, view.players))
    return " ".join(filter(None, (*said, _score_changes(view, step))))


def _is_forced(step: Step) -> bool:
    return any(isinstance(event, Passed) and event.forced for event in step.events[-1:])


def _score_changes(view: View, step: Step) -> str:
    pairs = zip(view.players, totals(step.state), totals(step.before), strict=True)
    changes = [f"{name} {now - was:+}" for name, now, was in pairs if now != was]
    return f"Score: {listing(changes)}." if changes else ""


def told(view: View, step: Step, look: str = "") -> Text:
    if (seat := mover(step)) is None:
        return view.plain(sentence(view, step), f"moved {look}")
    return view.plain(f"{SIGNS[seat]} {sentence(view, step)}", f"moved side-{seat} {look}")


def in_a_word(view: View, step: Step) -> str:
    """For the strip of moves."""
    match step.move:
        case moves.Draw() | moves.UnknownDraw():
            return f"Round {step.state.round.number}"
        case moves.Make(player, terrain, _, at):
            return f"{SIGNS[player]} {view.rules.terrains[terrain].letter} {at[0]}"
        case Deed() as deed:
            return f"{SIGNS[deed.player]} {deed.title(view.rules)}"
    word, seat = type(step.move).__name__.lower(), mover(step)
    return word if seat is None else f"{SIGNS[seat]} {word}"


def signed_map(view: View, state: State, played: Iterable[Step]) -> Board:
    """The tiles of these moves have their players' signs."""
    by_seat: dict[int, Cells] = {}
    latest: Cells = 0
    for step in reversed(list(played)):
        if (seat := mover(step)) is not None and (tiles := tiles_placed(step) & ~latest):
            by_seat[seat] = by_seat.get(seat, 0) | tiles
            latest |= tiles
    names = view.rules.grid.names
    colours = {f"side-{seat}": cells for seat, cells in by_seat.items()}
    labels = {name: SIGNS[seat] for seat, cells in by_seat.items() for name in names(cells)}
    return Board(
        board_data(state.board, latest=latest, **colours), labels=labels, in_view=names(latest)
    )


def gains(view: View, step: Step) -> str:
    """Of a move that is being thought of."""
    score = _score_changes(view, step) or "No score changes yet."
    found = effects(step, mover(step) or 0, view.players)[:2]
    return f"{score} It {listing(found)}." if found else score
