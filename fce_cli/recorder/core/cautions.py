"""What to say of an entry that was taken, but may not do what was meant."""

from collections.abc import Iterator

from fce_cli.english import counted, listing
from fce_cli.game.play.state import Count, State
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.grid import Cells
from fce_cli.game.rules.ranges import Range, extensions, left_of, range_of
from fce_cli.game.scoring import bonus_cells
from fce_cli.game.table.moves import Adjust, End, UnknownDraw
from fce_cli.recorder.requests import Play, Repair, Undo
from fce_cli.views.game.powers import powers_changed


def cautions(step: Step) -> Iterator[Repair]:
    move, before, state = step.move, step.before, step.state
    if isinstance(move, UnknownDraw):
        yield Repair("Cubes go unchecked until you count what every player holds.")
    elif isinstance(move, End) and not before.ending and state.board.empty:
        yield Repair(
            "The game is over.", tip="If you meant a pass, or to leave for now, undo this."
        )
    elif isinstance(move, Adjust):
        yield from (Repair(f"{news}.") for news in powers_changed(step, step.referee.players))
        yield from _stranded_range(before, state, move)
        yield from _too_many_cubes(state, move)
        if lost := bonus_cells.unattributed(state) & ~bonus_cells.unattributed(before):
            cell, name = state.rules.grid.names(lost)[0], step.referee.players[0].lower()
            claim = f"adjust {name} bonus {cell.lower()}"
            why = f"Nobody scores the bonus cell {cell} until the log says who got there first."
            yield Repair(why, tip=f'Say so with "{claim}".')
        if move.supply and state.count is Count.LOST:
            yield Repair("Cubes stay unchecked until one count names every player.")


def _stranded_range(before: State, state: State, move: Adjust) -> Iterator[Repair]:
    board, terrain = state.board, state.rules.line_terrain
    grid, tiles, old = board.grid, board.line_tiles(), before.board.line_tiles()
    if terrain is None or move.range or tiles == old or not tiles:
        return
    likely = range_of(grid, tiles) or _mended(state, tiles & ~old)
    if likely and likely != board.range:
        ends = grid.names(board.range.start | board.range.end) if board.range else ["no cell"]
        bare = grid.names((board.range.start | board.range.end) & ~tiles) if board.range else []
        title = state.rules.cube_title(terrain)
        why = f"The {title} range is still at {' to '.join(ends)}"
        why += f", though {listing(bare)} holds no {title}." if bare else ", without the new tile."
        yield Repair(why, [Play([Adjust(range=likely)])])


def _mended(state: State, added: Cells) -> Range | None:
    """What is left of the range, with the new tiles if they are in line with it."""
    grid, tiles = state.board.grid, state.board.line_tiles()
    kept = left_of(grid, state.board.range, tiles)
    if kept and not added & extensions(grid, kept, tiles & ~added):
        return kept
    line = grid.line(kept.start, kept.end) if kept else None
    return range_of(grid, (line[1] & tiles if line else 0) | added) or kept


def _too_many_cubes(state: State, move: Adjust) -> Iterator[Repair]:
    named = [terrain for _, terrain, _ in move.supply] + [terrain for terrain, _ in move.discard]
    for terrain in dict.fromkeys(named):
        kind = state.rules.terrains[terrain]
        held = state.held()[terrain] + state.round.offer.count(terrain)
        out = held + state.discard[terrain]
        why = (
            f"That puts {counted(out, kind.title + ' cube')} in play, and only {kind.cubes} exist."
        )
        if held > kind.cubes:
            yield Repair(why, [Undo()])
        elif out > kind.cubes and state.follows_cubes():
            cure = Play([Adjust(discard=((terrain, kind.cubes - held),))])
            yield Repair(f"{why} The log has {state.discard[terrain]} of them discarded.", [cure])
