"""Versions up to 1.2.0 kept refused lines in a hidden file. This moves them into their log."""

import json
from contextlib import suppress

from fce_cli.logs.edit import Edit
from fce_cli.logs.logfile import LogFile
from fce_cli.reading.spelling import as_text


def take_in_missed_file(file: LogFile) -> None:
    """The hidden file lists each line with the number of the move that it would have been."""
    path, log = file.target.hidden("missed"), file.revision.log
    try:
        kept = [(as_text(line), int(number)) for line, number in json.loads(path.read_bytes())]
    except (OSError, ValueError, TypeError):
        return
    by_place: dict[int, list[dict[str, str]]] = {}
    for line, number in kept:
        if line not in log.missed().values():  # or an earlier run has moved it already
            place = max(0, min(number - 1, len(log.entries)))
            by_place.setdefault(place, []).append({"missed": line})
    if by_place:
        edits = [Edit(place, False, by_place[place]) for place in sorted(by_place)]
        file.save(file.revision.changed(edits))
    with suppress(OSError):
        path.unlink()
