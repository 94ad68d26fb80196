"""What the players of one version answered, question by question."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath
from statistics import fmean
from typing import Any, NamedTuple

from fce_cli.analysis.chronicle import Heard
from fce_cli.analysis.groups import Group
from fce_cli.english import counted
from fce_cli.logs.feedback import DECIDED, QUESTIONS, RATING, UNCLEAR, Question
from fce_cli.views.figures.verdicts import most_broken
from fce_cli.views.formats.document import Block, Items

_MOST_IN_BRIEF = 6  # answers to one question


class Quote(NamedTuple):
    text: str
    player: str
    file: str

    @property
    def source(self) -> str:
        return f"{self.player}, {PurePath(self.file).name}"


class Topic(NamedTuple):
    question: str
    quotes: list[Quote]  # the latest first
    beside: str  # what the games themselves show


def _heard(group: Group) -> list[Heard]:
    return group.chronicle.feedback if group.chronicle else []


def topics(group: Group) -> Iterator[Topic]:
    latest_first = sorted(_heard(group), key=lambda heard: heard.date or "", reverse=True)
    for question in QUESTIONS.values():
        if answers := [it for it in latest_first if it.opinion.question == question.key]:
            quotes = [Quote(_said(question, it), it.opinion.player, it.file) for it in answers]
            yield Topic(question.text, quotes, _beside(question, answers, group))


def _said(question: Question, heard: Heard) -> str:
    answer = heard.opinion.answer
    if question is RATING:
        return f"{answer} out of 5"
    if question is DECIDED and heard.settled is not None:
        return f"Round {answer}, where the winner was ahead from round {heard.settled:g}"
    return f"Round {answer}" if question is DECIDED else str(answer)


def _beside(question: Question, answers: Sequence[Heard], group: Group) -> str:
    if question is UNCLEAR:
        return most_broken(group)
    if question is not DECIDED:
        return ""
    pairs = [(float(it.opinion.answer), it.settled) for it in answers if it.settled is not None]
    if len(pairs) < 2:
        return ""
    known, settled = map(fmean, zip(*pairs, strict=True))
    return (
        f"On average over {len(pairs)} answers, the players knew in round {known:.1f}, and the "
        f"winner of their game was ahead from round {settled:.1f}."
    )


def broken_unless_beside(group: Group) -> str:
    """The most broken rules are told once: beside what was unclear, if anybody said."""
    is_beside = any(heard.opinion.question == UNCLEAR.key for heard in _heard(group))
    return "" if is_beside else most_broken(group)


def feedback_document(group: Group, full: bool) -> Iterator[Block]:
    for question, quotes, beside in topics(group):
        shown = quotes if full else quotes[:_MOST_IN_BRIEF]
        lines = [f"{quote.text} ({quote.source})" for quote in shown]
        if more := len(quotes) - len(shown):
            lines.append(f"Add --full for {counted(more, 'more answer')}.")
        yield from (question, Items([*lines, beside] if beside else lines))


def feedback_json(group: Group) -> list[dict[str, Any]]:
    return [{"file": heard.file, **heard.opinion._asdict()} for heard in _heard(group)]
