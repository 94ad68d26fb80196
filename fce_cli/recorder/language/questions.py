"""Which page answers a question, by its key words."""

import re

from fce_cli.reading.spelling import name_key
from fce_cli.recorder.requests import Show

# The first that fits is taken.
_PAGES = {
    "pouch": r"bag|pouch|discard(s|ed)?|(cubes|how many\b.*) (are |is )?(left|remain)|next draw",
    "hint": r"hint|should|best|better|suggest\w*|advi[cs]e|recommend|good|would you",
    "rules": r"rules?|mean|means|works?|happens?|why|explain|worth|allowed|legal to|"
    r"how (do|does|is|are)|what('s| is| are) (a|an)|when|what('s| is) (energy|dominion)",
    "score": r"winning|wins?|won|losing|ahead|behind|lead\w*|scores?|points?|totals?|holds",
    "options": r"whose|who's (next|up|active)|turn|options?|afford|have|what now|what next|"
    r"(what|where|which\b.*) (can|may)|legal|(can|may) i (pass|make|play|pick|take)",
}
_ASKS = re.compile(r"(who|whose|what|where|which|when|why|how|can|may|is|are|do|does)\b")


def starts_as_question(line: str) -> bool:
    return bool(_ASKS.match(name_key(line[:20])))


def answering(question: str) -> Show:
    words = name_key(question[:300]).replace("’", "'")
    fitting = (page for page, keys in _PAGES.items() if re.search(rf"\b({keys})\b", words))
    return Show(next(fitting, "rules"), words.rstrip("?! "), asked=True)
