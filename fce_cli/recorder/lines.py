"""Answer a typed line, whether it came from a prompt, a pipe or a file."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from unicodedata import normalize

from fce_cli.logs.revision import NotSavedError
from fce_cli.reading import limits
from fce_cli.reading.decode import SAVE_AS_UTF_8
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language.moment import AmbiguousError, Moment
from fce_cli.recorder.language.parsing import UnfinishedError, parse
from fce_cli.recorder.repair.next_steps import next_step
from fce_cli.recorder.requests import Remind, Request
from fce_cli.recorder.session import Answer, Outcome, Session

LONGEST_LINE = limits.FILE_BYTES
NOT_TEXT = "\udcff"  # as Python gives a typed byte that is no character


def answer_line(
    session: Session, typed: str, read: Callable[[str, Moment], Request] = parse
) -> Answer:
    request = read_line(session, typed, read)
    if isinstance(request, Answer):
        return request
    return session.do(request, normalize("NFC", typed.strip()))


def read_line(
    session: Session,
    typed: str,
    read: Callable[[str, Moment], Request] = parse,
    after: Answer | None = None,
) -> Request | Answer:
    """What the line asks for, or else its refusal. At a prompt, `after` is the answer before."""
    if len(typed) > LONGEST_LINE:
        return Answer(Outcome.REFUSED, ["This line is too long: a log holds 2 MiB at most."])
    if re.search("[\ud800-\udfff]", typed):
        cause = "This line holds a character in an unknown encoding."
        return Answer(Outcome.REFUSED, [cause] if after else [cause, SAVE_AS_UTF_8])
    with suppress(NotSavedError):  # the session says so, if the line would change the log
        session.reload()
    line, moment = normalize("NFC", typed.strip()), session.moment()
    if after:
        moment = replace(moment, at_prompt=True, refused=_refused(after))
    try:
        return read(line, moment)
    except RefusedError as error:
        remarks, repair = [str(error)], None
        if session.advises and not isinstance(error, (AmbiguousError, UnfinishedError)):
            repair = next_step(session.recording, moment, line)
        return session.with_news(Answer(Outcome.REFUSED, remarks, repair=repair, error=error))


def _refused(answer: Answer) -> Request | None:
    return (answer.request or Remind()) if answer.refused else None
