"""The end of a game: one short sheet, and what the table has to add."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from fce_cli.english import counted
from fce_cli.logs.feedback import DECIDED, QUESTIONS, RATING, SCALE
from fce_cli.reading.spelling import HIGHEST_RATING, LOWEST_RATING, as_rating
from fce_cli.recorder import requests
from fce_cli.recorder.core.header import totals_compared
from fce_cli.recorder.language import arguments
from fce_cli.recorder.requests import Reply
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
from fce_cli.views.formats.text import shortened

_MOST_ROUNDS = 60  # of a game whose rounds were not recorded
_WIDEST_NAME = 14


def result(view: View, row: int | None = None) -> Sheet:
    rating = as_rating(view.log.data.get("meta", {}).get("rating"))
    steps = [
        Control("review", "Review", view.to(sheet=REVIEW)),
        Control("feedback", "Feedback", None if view.session.only_bots() else view.to(sheet=_WHO)),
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
        _stars(view, "rate", rating, requests.Rate),
        Buttons(steps, "pinned four"),
    ]
    return view.sheet("The result", blocks, "short")


RESULT = Opened(result, lasts=True)
REVIEW = Opened(review, (RESULT,), lasts=True)


def _stars(
    view: View, key: str, chosen: float | None, rate: Callable[[int], requests.Request]
) -> Buttons:
    stays = replace(view.tapping, notices=())
    stars = []
    for rating in range(LOWEST_RATING, HIGHEST_RATING + 1):
        does, look = Effect(stays, (rate(rating),)), "chosen" if rating == chosen else ""
        stars.append(Control(f"{key}:{rating}", str(rating), does, look, any_time=True))
    return Buttons(stars, "stars")


def _who(view: View) -> Sheet:
    people = []
    for seat in sorted(view.session.moment().people()):
        name, does = view.players[seat], view.opens(_feedback, seat, lasts=True)
        answers = len(view.log.data.get("feedback", {}).get(name, ()))
        small = counted(answers, "answer") if answers else ""
        people.append(Control(f"feedback:{seat}", name, does, small=small))
    blocks: list[Block] = [view.plain("Choose your name, and say what you thought of the game.")]
    back = Control("close", "Back", view.to(sheet=RESULT))
    return Sheet("Feedback", [*blocks, Buttons(people, "list")], back)


_WHO = Opened(_who, lasts=True)


def _feedback(view: View, seat: int) -> Sheet:
    name = view.players[seat]
    given = view.log.data.get("feedback", {}).get(name, {})
    # A round is chosen from a list, so that no slip in it can hold up the other answers.
    last = view.state.round_number() or _MOST_ROUNDS
    rounds = ["", *map(str, sorted({*range(1, last + 1), given.get(DECIDED.key, 1)}))]
    boxes = {
        key: Field(f"{key}-{seat}", question.text, str(given.get(key, "")), "lines")
        for key, question in QUESTIONS.items()
        if question is not RATING
    }
    boxes[DECIDED.key] = replace(boxes[DECIDED.key], look="line", choices=rounds)

    def rated(rating: int) -> requests.Request:
        return requests.Feedback([Reply(seat, RATING.key, str(rating))])

    def answered(entered: Entered) -> Effect:
        changed = [key for key, box in boxes.items() if entered[box.name] != box.value]
        replies = [Reply(seat, key, entered[boxes[key].name]) for key in changed]
        stays = replace(view.tapping, notices=())
        return Effect(stays, (requests.Feedback(replies),) if replies else ())

    save = Control(f"answers:{seat}", "Save answers", answered, "main", any_time=True)
    blocks: list[Block] = [
        Heading(RATING.text),
        _stars(view, f"rate-{seat}", given.get(RATING.key), rated),
        Form(list(boxes.values()), save, keeps=True),
    ]
    back = Control("close", "Back", view.to(sheet=_WHO))
    return Sheet(shortened(name, _WIDEST_NAME), blocks, back)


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
