"""What has happened since a person last chose, and what a move that they are choosing will do."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from fce_cli.english import counted, does, listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.scoring.sources import totals
from fce_cli.game.table import moves
from fce_cli.game.table.ledger import Banked
from fce_cli.recorder.on_screen.session import ScreenSession
from fce_cli.recorder.web.view import View
from fce_cli.views.game.powers import powers_changed
from fce_cli.views.game.reasons import effects
from fce_cli.views.game.story import action, cubes_in_words

_MOST_WATCHED = 3  # moves, when only bots play


def since_last_choice(view: View) -> list[Step]:
    """That choice first. At a table, it is just the last entry."""
    session, played = view.session, view.recording.steps
    if not isinstance(session, ScreenSession):
        return [played[number - 1] for number in view.recording.latest] or played[-1:]
    if len(view.log.bots) == len(view.players):
        return played[-_MOST_WATCHED:]
    own = played[view.log.data.get("fork", 0) :]
    later = list(takewhile(lambda step: not session.was_chosen(step), reversed(own)))
    return own[-len(later) - 1 :]


def in_brief(view: View, played: Sequence[Step]) -> str:
    """The map shows the cells. A person's own choice is left out, but not what came of it."""
    session, said = view.session, list[str]()
    if not isinstance(session, ScreenSession):
        return " ".join(action(step, view.log) for step in played[-1:])
    for player, run in groupby(played, lambda step: getattr(step.move, "player", None)):
        steps = list(run)
        said += (line for step in steps for line in _banked(view, step))
        deeds = [_deed(view, step) for step in steps if not session.was_chosen(step)]
        if deeds and player is not None:
            said.append(f"{view.players[player]} {listing(dict.fromkeys(deeds))}.")
        elif deeds:
            said += deeds
        said += (f"{change}." for step in steps for change in powers_changed(step, view.players))
    return " ".join(said)


def _banked(view: View, step: Step) -> Iterator[str]:
    for event in step.events:
        if isinstance(event, Banked) and any(event.points):
            yield f"{event.title} scored: {_changes(view, event.points)}."


def _deed(view: View, step: Step) -> str:
    title, names = view.rules.cube_title, view.rules.grid.names
    match step.move:
        case moves.Draw(cubes):
            return "New round, with a Restore." if RESTORE in cubes else "New round."
        case moves.Pick(_, cubes):
            return f"took {cubes_in_words(cubes, view.rules)}"
        case moves.Make(player, terrain):
            ranks = step.state.dominion[player][terrain] - step.before.dominion[player][terrain]
            won = names(step.state.first_on[player] & ~step.before.first_on[player])
            gains = [f"+{counted(ranks, 'rank')}"] if ranks else []
            gains += ["a bonus cell"] if won else []
            kept = step.state.banked.since(step.before.banked)
            gains += (f"{each.points[player]:+} for {each.title}" for each in kept)
            return f"made {title(terrain)}" + (f" ({', '.join(gains)})" if gains else "")
        case moves.Pass():
            return "passed"
        case moves.Mark(_, terrain):
            return f"marked {title(terrain)}"
        case Deed() as deed:
            parts = action(step, view.log).removeprefix(does(view.players[deed.player], deed.verb))
            return f"{deed.verb.removesuffix('e')}ed{parts.rstrip('.')}"
    told, mover = action(step, view.log), getattr(step.move, "player", None)
    return told if mover is None else told.removeprefix(view.players[mover]).strip(". ")


def _changes(view: View, points: Sequence[int]) -> str:
    return listing(
        f"{name} {each:+}" for name, each in zip(view.players, points, strict=True) if each
    )


def gains(view: View, step: Step) -> str:
    player = getattr(step.move, "player", 0)
    points = [now - was for now, was in zip(totals(step.state), totals(step.before), strict=True)]
    score = f"Score: {_changes(view, points)}." if any(points) else "No score changes yet."
    found = effects(step, player, view.players)[:2]
    return f"{score} It {listing(found)}." if found else score
