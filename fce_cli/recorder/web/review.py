"""A game's costliest moves, each on the main map, as played and as it might have been."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.bots.studies.mistakes import Mistake
from fce_cli.bots.studies.review import Review
from fce_cli.english import whose
from fce_cli.game.referee.replay import Replay
from fce_cli.recorder.web.earlier import table_after
from fce_cli.recorder.web.shapes import (
    Block,
    Buttons,
    Chart,
    Control,
    Heading,
    Progress,
    Screen,
    Sheet,
)
from fce_cli.recorder.web.tapping import LOOK, Effect, Opened, Past, Retry
from fce_cli.recorder.web.view import View
from fce_cli.views.game import review as words
from fce_cli.views.game.scores import ScoreSheet


def review(view: View, behind: Opened) -> Sheet:
    found = view.surroundings.reviewer.review(view.recording.log)
    blocks: list[Block]
    if isinstance(found, str):
        blocks = [view.plain(found, "soft")]
    elif isinstance(found, Review):
        blocks = list(_reviewed(view, found))
    else:
        blocks = [Progress("A bot is playing out the alternatives.", found)]
    back = Control("close", "Back", view.to(sheet=behind))
    return Sheet("Review, as a bot sees it", blocks, back, "tall")


def _own_first(view: View, mistakes: list[Mistake]) -> list[Mistake]:
    """The reader's, then other people's, and then the bots'."""
    reader, bots = view.surroundings.reader, view.log.bots
    return sorted(mistakes, key=lambda it: (it.player != reader, it.player in bots))


def _reviewed(view: View, found: Review) -> Iterator[Block]:
    mistakes = _own_first(view, found.mistakes)
    if not mistakes:
        yield view.plain(words.NO_MISTAKES)
    elif mistakes[0].player in view.log.bots and len(view.log.bots) < len(view.players):
        yield view.plain("The bot found no move of yours among the costliest.")
    lines = []
    for mistake in mistakes:
        told, key = words.mistake_in_words(mistake, view.log), f"mistake:{mistake.played.number}"
        lines.append(Control(key, told.played, _showing(view, mistake), "", told.title))
    yield Buttons(lines, "list")
    yield Heading("Where it turned")
    chances = [
        (name, [shares[seat] for _, shares in found.chances])
        for seat, name in enumerate(view.players)
    ]
    ends = f"round {found.chances[0][0]}", f"round {found.chances[-1][0]}"
    yield Chart("The chance of winning after each round, from none to certain", chances, ends)
    said = (words.largest_swing(found, view.players), words.luck_in_words(found, view.log))
    yield view.plain(" ".join(filter(None, said)))
    sheet = ScoreSheet(view.log, Replay(view.state, view.recording.findings))
    yield view.plain(" ".join(words.review_caveats(found, sheet)), "soft")


def _showing(view: View, mistake: Mistake, better: bool = False) -> Effect:
    past = Past(LOOK, mistake.played.number + 1, mistake, better)
    return Effect(replace(view.at_rest, past=past))


def one_mistake(view: View, mistake: Mistake, better: bool, back: Opened) -> Screen:
    told, number = words.mistake_in_words(mistake, view.log), mistake.played.number
    their = whose(view.players[mistake.player])
    chance = (
        f"{their} chance of winning is then {words.percent(mistake.chances[better])}, a bot thinks."
    )
    says = [
        view.plain(f"Better: {told.better}" if better else f"Move {number}: {told.played}", "lead")
    ]
    offer = f"On offer were {words.offer_at(mistake)}." if words.offer_at(mistake) else ""
    says.append(view.plain(f"{chance} {told.why if better else offer}".strip()))
    table = table_after(view, [mistake.better if better else mistake.played], says)
    side = f"as {view.short_names[mistake.player]}" if their != "Your" else "from here"
    bar = [
        Control("review", "Review", Effect(replace(view.at_rest, sheet=back))),
        Control("as-played", "As played", _showing(view, mistake), "" if better else "chosen"),
        Control("better", "Better", _showing(view, mistake, True), "chosen" if better else ""),
        Control(
            f"retry:{number}", "Try again", view.asks(Retry(number, mistake.player)), small=side
        ),
    ]
    return replace(table, rows=table.rows[:-1], bar=bar)
