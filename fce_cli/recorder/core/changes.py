"""Carry out a request that changes the log."""

from collections.abc import Iterable

from fce_cli.recorder.core.corrections import correct
from fce_cli.recorder.core.header import change_header
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Change, Recording
from fce_cli.recorder.requests import Correction, LogChange, Play, Request


def carry_out(recording: Recording, request: LogChange, time: str | None = None) -> Change:
    """`time` is given to new moves."""
    if isinstance(request, Play):
        stamp = {"time": time} if time else {}
        return recording.append([entry | stamp for entry in recording.entries(request)])
    if isinstance(request, Correction):
        return correct(recording, request)
    return Change(remarks=[change_header(recording, request)])


def tried(recording: Recording, requests: Iterable[Request]) -> Recording | None:
    """A sketch of the game after these, or None if one would be refused."""
    sketch = recording.sketch()
    try:
        for request in requests:
            if isinstance(request, LogChange):
                carry_out(sketch, request)
    except RefusedError:
        return None
    return sketch
