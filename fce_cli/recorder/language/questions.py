"""Which page answers a question, by its key words and what it mentions."""

import re

from fce_cli.reading.spelling import name_key
from fce_cli.recorder.language.commands import cued_by
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import Show

_ASKS = re.compile(r"(whos?|whose|whats?|wheres?|which|when|why|hows?|can|may|is|are|do|does)\b")


def starts_as_question(line: str) -> bool:
    return bool(_ASKS.match(name_key(line[:20])))


def whether(question: str, moment: Moment) -> Show:
    """For a move with a question mark."""
    gist = Gist.of(question, moment)
    is_make = gist.cells and len(gist.terrains) == 1
    return Show("whether", question, asked=True) if is_make else Show("options", asked=True)


def answering(question: str, moment: Moment) -> Show:
    words, gist = name_key(question[:300]).rstrip("?! "), Gist.of(question, moment)
    if gist.cells:
        board = moment.state.board
        is_filled = board.grid.cells.get(gist.cells[0], 0) & board.filled()
        if len(gist.terrains) == 1 and (gist.says("can|may|could") or not is_filled):
            return whether(question, moment)
        return Show("find", gist.cells[0], asked=True)
    if gist.says("how many rounds|how long"):
        return Show("about", "game ends", asked=True)
    page, *_ = cued_by(question, as_question=True) or ["rules"]
    if page == "rules" and gist.says("how many|what|which") and gist.says("have|has|hold"):
        return Show("cubes", question, asked=True)
    return Show("about", words, asked=True) if page == "rules" else Show(page, asked=True)
