"""Why a log's score may not be the table's."""

from fce_cli.english import listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.play.result import doubts
from fce_cli.game.play.state import Count, State
from fce_cli.game.scoring.own_sources import Kept
from fce_cli.game.scoring.sources import scores_cubes, sources_of
from fce_cli.game.table.moves import Adjust, Make
from fce_cli.logs.log import Log


def uncounted(log: Log, state: State) -> str:
    """Why the result rests on cubes that nobody counted, if it does."""
    if state.count is Count.LOST:
        return "A draw was not noted, and the cubes were left uncounted, so Energy may be wrong."
    if not (log.game.map_only and scores_cubes(state)):
        return ""
    counted = "supply" in log.data.get("position", {})
    for move in log.game.moves:
        if isinstance(move, Make | Deed):
            counted = False
        elif type(move) is Adjust and move.supply:
            counted = True
    return "" if counted else "The leftover cubes are uncounted, so Energy may be wrong."


def other_doubts(log: Log, state: State) -> list[str]:
    found = doubts(state)
    names = [it.title for it in sources_of(state.rules) if isinstance(it, Kept)]
    if names and log.data.get("position", {}).keys() - {"active"}:
        found.append(
            f"The log starts from a position, so it lacks what {listing(names)} scored before "
            "that, unless an award gives it."
        )
    return found
