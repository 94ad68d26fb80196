"""The end of a game: one short sheet, and what the table has to add."""

from collections.abc import Iterator
from dataclasses import replace

from fce_cli.logs.feedback import SCALE
from fce_cli.reading.spelling import as_rating
from fce_cli.recorder import requests
from fce_cli.recorder.core.header import totals_compared
from fce_cli.recorder.language import arguments
from fce_cli.recorder.web.feedback import stars_for, whose_feedback
from fce_cli.recorder.web.lookup import breakdown
from fce_cli.recorder.web.questions import whole_number
from fce_cli.recorder.web.review import review
from fce_cli.recorder.web.shapes import (
    Block,
    Buttons,
    Control,
    Entered,
    Field,
    Form,
    Heading,
    Sheet,
)
from fce_cli.recorder.web.tapping import Effect, Opened
from fce_cli.recorder.web.view import View


def result(view: View, row: int | None = None) -> Sheet:
    rating = as_rating(view.log.data.get("meta", {}).get("rating"))
    ask = view.opens(whose_feedback, RESULT, lasts=True)
    steps = [
        Control("review", "Review", view.to(sheet=REVIEW)),
        Control("feedback", "Feedback", None if view.session.only_bots() else ask),
        Control(
            "add",
            "Comments",
            view.opens(_comments, lasts=True),
            small="" if view.is_playing else "and totals",
        ),
        Control("rematch", "Rematch", view.asks(requests.Rematch()), "main"),
    ]
    blocks: list[Block] = [
        *breakdown(view, result, row),
        Heading(f"The table's rating, {SCALE}"),
        stars_for(view, "rate", rating, requests.Rate),
        Buttons(steps, "pinned four"),
    ]
    return view.sheet("The result", blocks, "short")


RESULT = Opened(result, lasts=True)
REVIEW = Opened(review, (RESULT,), lasts=True)


def _comments(view: View) -> Sheet:
    stays = replace(view.tapping, notices=())

    def commented(entered: Entered) -> Effect:
        return Effect(stays, (requests.Closing(entered["comments"].strip(), replaces=True),))

    comments = Field("comments", "Comments", view.log.data.get("notes", ""), "lines")
    blocks: list[Block] = [
        Form([comments], Control("comments", "Save comments", commented), keeps=True)
    ]
    blocks += () if view.is_playing else (*_totals(view), _when(view))
    return Sheet("After the game", blocks, Control("close", "Back", view.to(sheet=RESULT)))


def _totals(view: View) -> Iterator[Block]:
    paper = dict(view.log.game.paper.scores)
    boxes = [
        Field(f"total-{seat}", name, str(paper.get(seat, "")), "number")
        for seat, name in enumerate(view.players)
    ]

    def added_up(entered: Entered) -> Effect:
        written = (
            whole_number(entered, box.name, f"{box.label}'s total")
            if entered[box.name].strip()
            else None
            for box in boxes
        )
        return Effect(replace(view.tapping, notices=()), (requests.Totals(tuple(written)),))

    yield Heading("The table's own totals")
    yield Form(boxes, Control("totals", "Save totals", added_up), keeps=True)
    if paper:
        differ = totals_compared(view.recording)
        yield view.plain(differ or "They agree with the score here.", "bad" if differ else "saved")


def _when(view: View) -> Form:
    data, moment = view.log.data, view.session.moment()
    day = Field("date", "The date of the game", data.get("date", ""))
    minutes = Field("minutes", "The minutes played", str(data.get("minutes", "")), "number")

    def given(entered: Entered) -> Effect:
        asked: list[requests.Request] = []
        if entered[day.name] != day.value:
            asked.append(arguments.date(entered[day.name], moment))
        if entered[minutes.name] != minutes.value:
            asked.append(requests.Minutes(whole_number(entered, minutes.name, "The time played")))
        return Effect(replace(view.tapping, notices=()), tuple(asked))

    return Form([day, minutes], Control("when", "Save date and minutes", given), keeps=True)
