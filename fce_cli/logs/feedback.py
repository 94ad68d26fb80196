"""What the players thought of a game. The pack, the prompts, the page and the schema ask these."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from statistics import fmean
from typing import Any, NamedTuple

from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import (
    HIGHEST_RATING,
    LOWEST_RATING,
    as_integer,
    as_rating,
    name_key,
)

SCALE = f"from {LOWEST_RATING} to {HIGHEST_RATING}"


class Holds(Enum):
    RATING = auto()
    ROUND = auto()
    TEXT = auto()


class Question(NamedTuple):
    key: str
    text: str
    holds: Holds = Holds.TEXT

    def answer(self, typed: str) -> str | float:
        """As a log holds it. It raises ValueError if a number is needed, and this is none."""
        if self.holds is Holds.RATING:
            if (rating := as_rating(typed)) is None:
                raise ValueError(f"A rating is a number {SCALE}, and {quoted(typed)} is not.")
            return rating
        if self.holds is Holds.ROUND:
            number = as_integer(re.sub(r"^(in )?round ?", "", name_key(typed)))
            if not isinstance(number, int) or number < 1:
                raise ValueError(
                    f"{quoted(typed)} is not the number of a round, such as 12. "
                    "If they never knew who would win, leave this question out."
                )
            return number
        return typed


RATING = Question("rating", f"How much did you enjoy it, {SCALE} (best)?", Holds.RATING)
UNCLEAR = Question("unclear", "Which rule was unclear, and how did you play it?")
DECIDED = Question("decided", "In which round did you know who would win?", Holds.ROUND)
QUESTIONS = {
    question.key: question
    for question in (
        RATING,
        UNCLEAR,
        Question("best", "Which was your most interesting decision?"),
        Question("bored", "When, if ever, were you bored?"),
        DECIDED,
        Question("change", "What would you change first?"),
    )
}


class Opinion(NamedTuple):
    player: str
    question: str  # its key
    answer: str | float


def opinions(data: Mapping[str, Any]) -> list[Opinion]:
    """Those in a log, player by player, in the order of the questions."""
    given = data.get("feedback", {})
    return [
        Opinion(player, key, given[player][key])
        for player in data["players"]
        for key in QUESTIONS
        if given.get(player, {}).get(key, "") != ""
    ]


def game_rating(said: Iterable[Opinion], of_the_table: object) -> float | None:
    """The mean of the players' own ratings, or else the table's one."""
    ratings = [float(each.answer) for each in said if each.question == RATING.key]
    return fmean(ratings) if ratings else as_rating(of_the_table)
