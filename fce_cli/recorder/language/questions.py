"""Which page answers a question, by its key words and what it mentions."""

import re

from fce_cli.reading.spelling import name_key
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import Show

# The first that fits is taken.
_PAGES = (
    ("rules", r"how (do|to|can) (\w+ )?win|good for"),
    ("help", r"how (do|to|can) (\w+ )?(type|enter|put in|record|log|say|write|undo|fix|use)"),
    ("basics", r"(what|how) .*(to|i|we) (type|enter|write)|how does this work"),
    ("map", r"(show|see|look at|look like).* (map|board)|(map|board) look"),
    (
        "options",
        r"(to|can) (take|pick)|on offer|who('?s| is)? (picks|goes|starts|moves|first|active|go)",
    ),
    ("pouch", r"bag|pouch|discard(s|ed)?|(cubes|how many\b.*) (are |is )?(left|remain)|next draw"),
    ("hint", r"hint|should|best|better|suggest\w*|advi[cs]e|recommend|good|would you"),
    (
        "moves",
        r"just (do|did|play\w*|happen\w*)|last (\w+ )?(moves?|turns|things?)",
    ),
    ("moves", r"recorded|did (that|it) (go|get)"),
    ("score", r"winning|won|losing|lose|lost|ahead|behind|leading|\d+ (points?|pts)|the score"),
    ("rules", r"rules?|means?|works?|happens?|why|explain|worth|allowed|when|how (do|does|is|are)"),
    ("rules", r"what('s| is| are) (a|an|energy|dominion)|have to (touch|go|be)"),
    ("score", r"wins?|lead|scores?|points?|totals?|holds"),
    ("options", r"whose|who's (next|up|active)|turn|options?|afford|have|what (now|next)|legal"),
    (
        "options",
        r"(what|where|which\b.*) (can|may)|(can|may) \w+ (pass|make|play|pick|take|put|place)",
    ),
)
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
    if gist.says(r"rounds\b.* (left|more|to go)|how long"):
        return Show("about", "game ends", asked=True)
    if gist.cells and gist.says("who|when|which move|whose"):
        return Show("find", gist.cells[0], asked=True)
    board = moment.state.board
    is_filled = gist.cells and board.grid.cells.get(gist.cells[0], 0) & board.filled()
    if is_filled and gist.says("legal|allowed|how|why") and not gist.says("can|may|could"):
        return Show("find", gist.cells[0], asked=True)
    if gist.cells and len(gist.terrains) == 1 and gist.says("can|may|could|legal|allowed|ok|if"):
        return whether(question, moment)
    if gist.says("how many (ranks|empty|cells|spaces|squares)"):
        return Show("map", asked=True)
    holds = gist.says("(how many|what|which) .*(have|has|got|hold|holding)")
    if holds and not gist.says("points?|bag|pouch|to|limit|can"):
        return Show("cubes", question, asked=True)
    page = next((page for page, keys in _PAGES if re.search(rf"\b({keys})\b", words)), "rules")
    return Show("about", words, asked=True) if page == "rules" else Show(page, asked=True)
