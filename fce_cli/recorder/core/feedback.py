"""Putting what the players thought in the log."""

from collections.abc import Sequence
from math import inf

from fce_cli.english import whose
from fce_cli.logs.feedback import DECIDED, QUESTIONS, RATING, SCALE, game_rating, opinions
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_rating
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.requests import Reply


def rate(recording: Recording, rating: int) -> str:
    if not as_rating(rating):
        raise RefusedError(f"A rating is a number {SCALE}.", code="bad-answer")
    was = recording.log.data.get("meta", {}).get("rating")
    recording.change(values=[(("meta", "rating"), rating)])
    said = [f"Rated {rating} out of 5."]
    if was not in (None, rating):
        said.append(f"That replaces {was}.")
    if game_rating(opinions(recording.log.data), None):
        said.append("The players' own ratings count in its place.")
    return " ".join(said)


def give_feedback(recording: Recording, replies: Sequence[Reply]) -> str:
    """One bad answer refuses them all."""
    log, said = recording.log, []
    feedback = {name: dict(own) for name, own in log.data.get("feedback", {}).items()}
    for seat, key, typed in replies:
        name = log.game.players[seat]
        if seat in log.bots:
            raise RefusedError(f"{name} is a bot, and gives no feedback.", code="bad-answer")
        own = feedback.setdefault(name, {})
        was = own.get(key)
        if typed.strip():
            own[key] = _answer(key, typed.strip())
        else:
            own.pop(key, None)
        said.append(_told(name, key, was, own.get(key)))
        if key == DECIDED.key and own.get(key, 0) > (recording.state.round_number() or inf):
            said.append(f"But this log ends at round {recording.state.round_number()}.")
    recording.change(values=[(("feedback",), {name: own for name, own in feedback.items() if own})])
    return " ".join(dict.fromkeys(said))


def _answer(key: str, typed: str) -> str | float:
    try:
        return QUESTIONS[key].answer(typed)
    except ValueError as cause:
        raise RefusedError(str(cause), code="bad-answer") from None


def _told(name: str, key: str, was: object, now: object) -> str:
    if now is None:
        said = f"{whose(name)} answer is taken out."
    elif key == RATING.key:
        said = f"{whose(name)} rating is {now} out of 5."
    else:
        said = f"{whose(name)} feedback is saved."
    if was in (None, now):
        return said
    return f"{said} It was {quoted(was) if isinstance(was, str) else was}."
