"""What follows "rating" and "feedback"."""

import re

from fce_cli.english import listing
from fce_cli.logs.feedback import QUESTIONS, RATING
from fce_cli.reading.spelling import OUT_OF_FIVE, name_key
from fce_cli.recorder import requests
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import Reply, Request

_NUMBER = r"-?[0-9]{1,3}(?:\.[0-9]{1,3})?"
_QUESTION = re.compile(rf"(?<!\w)({'|'.join(QUESTIONS)})(?!\w)[ :=]*", re.IGNORECASE)


def read_rating(text: str, moment: Moment) -> Request | None:
    """One number for the table, one for each player in turn, or each after a name."""
    if found := re.fullmatch(rf"([0-9]{{1,3}}){OUT_OF_FIVE}", text):
        return requests.Rate(int(found[1]))
    people, text = sorted(moment.people()), text[:500]
    if re.fullmatch(rf"{_NUMBER}(?:[ ,]+{_NUMBER})+", text) and " " in text:
        ratings = re.findall(_NUMBER, text)
        if len(ratings) != len(people):
            names = listing(moment.game.players[seat] for seat in people)
            example = f"rating {moment.short_name(people[0])} 4"
            raise RefusedError(f"Give one rating for each of {names}, or a name, as in: {example}")
        given = dict(zip(people, ratings, strict=True))
    elif not (given := _after_names(text, moment)):
        return None
    return requests.Feedback([Reply(seat, RATING.key, typed) for seat, typed in given.items()])


def _after_names(text: str, moment: Moment) -> dict[int, str]:
    given: dict[int, str] = {}
    while text:
        found = re.match(rf"(.+?)[:= ] ?({_NUMBER}){OUT_OF_FIVE}(?:$|,? (?:and )?(?=\D))", text)
        if not found or (seat := moment.player(found[1])) in given:
            return {}
        given[seat], text = found[2], text[found.end() :]
    return given


def read_feedback(text: str, moment: Moment) -> Request | None:
    """A name, the key of a question, and the answer as it was typed."""
    if not name_key(text):
        return requests.AskForFeedback()
    if len(called := moment.players_called(text.strip(" :"))) == 1:
        return requests.AskForFeedback(called[0])
    # A name may hold such a word, so each one is tried as the end of the name.
    readings = [(text[: it.start()].strip(" :,"), it) for it in _QUESTION.finditer(text[:500])]
    readings = [(name, question) for name, question in readings if name]
    if not readings or not text[readings[0][1].end() :]:
        example = f"feedback {moment.short_name(min(moment.people()))} bored Rounds 10 to 15"
        raise RefusedError(
            f"Give a name, then {listing(QUESTIONS, 'or')}, and then the answer, as in: {example}",
            code="bad-answer",
        )
    whole = (reading for reading in readings if moment.is_whole_name(reading[0]))
    name, question = next(whole, readings[0])
    reply = Reply(moment.player(name), question[1].lower(), text[question.end() :])
    return requests.Feedback([reply]) if reply.typed else None
