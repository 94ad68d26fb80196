"""Refused lines, kept beside the log so that a closed window does not lose them."""

import json
from contextlib import suppress

from fce_cli.recorder.core.recording import Recording
from fce_cli.system.files import Target, write_whole

Lines = list[tuple[str, int]]  # each with the number of the move that it would have been


def kept_lines(recording: Recording) -> Lines:
    with suppress(OSError, ValueError, TypeError):
        if recording.file:
            pairs = json.loads(recording.file.target.hidden("missed").read_bytes())
            return [(str(line), int(number)) for line, number in pairs]
    return []


def keep_lines(recording: Recording, lines: Lines) -> None:
    if not recording.file:
        return
    path = recording.file.target.hidden("missed")
    with suppress(OSError):  # the log's own save will tell of that
        if lines:
            write_whole(Target.of(str(path)), [json.dumps(lines).encode()])
        else:
            path.unlink()
