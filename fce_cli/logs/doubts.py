"""Why a log's score may not be the table's."""

from fce_cli.english import listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.play.result import doubts
from fce_cli.game.play.state import Count, State
from fce_cli.game.scoring.sources import scored_along_the_way, scores_cubes
from fce_cli.game.table.moves import Adjust, Make
from fce_cli.logs.log import Log

_MOST_NAMED = 5


def result_doubt(log: Log, state: State) -> str:
    """Why the totals and the winner may be wrong. It goes wherever they do."""
    found = missed_moves(log, len(log.entries)), uncounted(log, state)
    return " ".join(filter(None, found))


def missed_moves(log: Log, last: int) -> str:
    """The doubt that they cast on the score after the `last` move."""
    numbers = [str(number) for number in log.missed() if number <= last]
    if not numbers:
        return ""
    if len(numbers) == 1:
        return f"Move {numbers[0]} was missed, so the result is in doubt."
    which = f"Moves {listing(numbers)}" if len(numbers) <= _MOST_NAMED else f"{len(numbers)} moves"
    return f"{which} were missed, so the result is in doubt."


def uncounted(log: Log, state: State) -> str:
    """Why the result rests on cubes that nobody counted, if it does."""
    if state.count is Count.LOST:
        return "A draw was not noted, and the cubes were left uncounted, so Energy may be wrong."
    if not (log.game.map_only and scores_cubes(state)):
        return ""
    players = log.game.players
    waiting = [] if "supply" in log.data.get("position", {}) else list(players)
    for move, entry in zip(log.game.moves, log.entries, strict=False):
        if isinstance(move, Make | Deed):
            waiting = list(players)
        elif isinstance(move, Adjust):
            waiting = [name for name in waiting if name not in entry["adjust"].get("supply", {})]
    if not waiting:
        return ""
    whose = "" if len(waiting) == len(players) else f" of {listing(waiting)}"
    return f"The leftover cubes{whose} are uncounted, so Energy may be wrong."


def other_doubts(log: Log, state: State) -> list[str]:
    found = doubts(state)
    given = {award.reason for award in state.awards}
    names = [title for title in scored_along_the_way(state.rules) if title not in given]
    if names and log.data.get("position", {}).keys() - {"active"}:
        found.append(
            f"The log starts from a position, so it lacks what {listing(names)} scored before "
            "that, unless an award gives it."
        )
    return found
