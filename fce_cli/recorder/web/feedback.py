"""The sheets on which each player says what they thought of the game."""

from collections.abc import Callable
from dataclasses import replace

from fce_cli.english import counted
from fce_cli.logs.feedback import DECIDED, QUESTIONS, RATING
from fce_cli.reading.spelling import HIGHEST_RATING, LOWEST_RATING
from fce_cli.recorder import requests
from fce_cli.recorder.requests import Reply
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


def stars_for(
    view: View, key: str, chosen: float | None, rate: Callable[[int], requests.Request]
) -> Buttons:
    stays = replace(view.tapping, notices=())
    stars = []
    for rating in range(LOWEST_RATING, HIGHEST_RATING + 1):
        does, look = Effect(stays, (rate(rating),)), "chosen" if rating == chosen else ""
        stars.append(Control(f"{key}:{rating}", str(rating), does, look, any_time=True))
    return Buttons(stars, "stars")


def whose_feedback(view: View, came_from: Opened) -> Sheet:
    people = []
    for seat in sorted(view.session.moment().people()):
        name, does = view.players[seat], view.opens(_feedback, seat, came_from, lasts=True)
        answers = len(view.log.data.get("feedback", {}).get(name, ()))
        small = counted(answers, "answer") if answers else ""
        people.append(Control(f"feedback:{seat}", name, does, small=small))
    blocks: list[Block] = [view.plain("Choose your name, and say what you thought of the game.")]
    back = Control("close", "Back", view.to(sheet=came_from))
    return Sheet("Feedback", [*blocks, Buttons(people, "list")], back)


def _feedback(view: View, seat: int, came_from: Opened) -> Sheet:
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
        stars_for(view, f"rate-{seat}", given.get(RATING.key), rated),
        Form(list(boxes.values()), save, keeps=True),
    ]
    back = Control("close", "Back", view.opens(whose_feedback, came_from, lasts=True))
    return Sheet(shortened(name, _WIDEST_NAME), blocks, back)
