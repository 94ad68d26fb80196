"""The end of a game: the result, then the review, then what the players thought."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.bots.studies.mistakes import Mistake
from fce_cli.bots.studies.review import Review
from fce_cli.game.referee.replay import Replay
from fce_cli.game.rules.grid import Cells
from fce_cli.logs.ratings import HIGHEST, LOWEST, as_rating
from fce_cli.recorder import requests
from fce_cli.recorder.core.header import totals_compared
from fce_cli.recorder.web.lookup import breakdown
from fce_cli.recorder.web.questions import whole_number
from fce_cli.recorder.web.shapes import (
    Block,
    Buttons,
    Chart,
    Control,
    Entered,
    Field,
    Form,
    Heading,
    Map,
    Maps,
    Progress,
    Sheet,
)
from fce_cli.recorder.web.tapping import Effect, Retry
from fce_cli.recorder.web.view import View
from fce_cli.views.game import review as words
from fce_cli.views.game.map_svg import board_data
from fce_cli.views.game.position import tiles_placed
from fce_cli.views.game.scores import ScoreSheet

_MOST_MISTAKES = 3


def result(view: View, lit: Cells = 0) -> Sheet:
    blocks = [*breakdown(view, result, lit), *_review(view), *_verdict(view)]
    return view.sheet("The result", blocks, "tall")


def _review(view: View) -> Iterator[Block]:
    yield Heading("Where it turned, as a bot sees it")
    found = view.surroundings.reviewer.review(view.log)
    if isinstance(found, str):
        yield view.plain(found, "soft")
    elif isinstance(found, Review):
        yield from _reviewed(view, found)
    else:
        yield Progress("A bot is playing out the alternatives.", found)


def _reviewed(view: View, review: Review) -> Iterator[Block]:
    sheet = ScoreSheet(view.log, Replay(view.state, view.recording.findings))
    lines = [
        (name, [shares[seat] for _, shares in review.chances])
        for seat, name in enumerate(view.players)
    ]
    ends = f"round {review.chances[0][0]}", f"round {review.chances[-1][0]}"
    yield Chart("The chance of winning after each round, from none to certain", lines, ends)
    said = (words.largest_swing(review, view.players), words.luck_in_words(review, view.log))
    yield view.plain(" ".join(filter(None, said)))
    for mistake in review.mistakes[:_MOST_MISTAKES]:
        yield from _mistake(view, mistake)
    if not review.mistakes:
        yield view.plain(words.NO_MISTAKES)
    yield view.plain(" ".join(words.review_caveats(review, sheet)), "soft")


def _mistake(view: View, mistake: Mistake) -> Iterator[Block]:
    told, number = words.mistake_in_words(mistake, view.log), mistake.played.number
    yield view.plain(told.title, "lead")
    yield view.plain(f"Played: {told.played} Better: {told.better} {told.why}")
    steps = (("As played", mistake.played), ("Better", mistake.better))
    if words.moves_tiles(mistake):
        yield Maps(
            [Map(board_data(it.state.board, lit=tiles_placed(it)), name) for name, it in steps]
        )
    else:
        yield Maps([Map(board_data(mistake.played.before.board), "The map then")])
    again = view.asks(Retry(number, mistake.player))
    yield Buttons([Control(f"retry:{number}", "Try it again from here", again)])


def _verdict(view: View) -> Iterator[Block]:
    log, stays = view.log, replace(view.tapping, notices=())
    rating = as_rating(log.data.get("meta", {}).get("rating"))
    stars = [
        Control(
            f"rate:{n}", str(n), Effect(stays, (requests.Rate(n),)), "chosen" if n == rating else ""
        )
        for n in range(LOWEST, HIGHEST + 1)
    ]
    yield from (Heading(f"How good was it, from {LOWEST} to {HIGHEST}?"), Buttons(stars, "stars"))

    def commented(entered: Entered) -> Effect:
        return Effect(stays, (requests.Closing(entered["comments"].strip(), replaces=True),))

    def added_up(entered: Entered) -> Effect:
        written = (whole_number(entered, each.name, f"{each.label}'s total") for each in totals)
        return Effect(stays, (requests.Totals(tuple(written)),))

    comments = Field("comments", "Comments", log.data.get("notes", ""), "lines")
    yield Form([comments], Control("comments", "Save comments", commented), keeps=True)
    if not view.is_playing:
        paper = dict(log.game.paper.scores)
        totals = [
            Field(f"total-{seat}", name, str(paper.get(seat, "")), "number")
            for seat, name in enumerate(view.players)
        ]
        yield Heading("The table's own totals")
        yield Form(totals, Control("totals", "Save totals", added_up), keeps=True)
        if paper:
            differ = totals_compared(view.recording)
            yield view.plain(
                differ or "They agree with the score here.", "bad" if differ else "saved"
            )
    yield Buttons([Control("rematch", "Rematch", view.asks(requests.Rematch()), "main")])
