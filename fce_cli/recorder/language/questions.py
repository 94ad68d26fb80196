"""Which page answers a question, by its key words."""

import re

from fce_cli.reading.spelling import name_key
from fce_cli.recorder.requests import Show

# The first that fits is taken.
_PAGES = (
    ("rules", r"how (do|to|can) (\w+ )?win|good for"),
    ("pouch", r"bag|pouch|discard(s|ed)?|(cubes|how many\b.*) (are |is )?(left|remain)|next draw"),
    ("hint", r"hint|should|best|better|suggest\w*|advi[cs]e|recommend|good|would you"),
    ("moves", r"just (do|did|play\w*|happen\w*)|last move"),
    ("score", r"winning|won|losing|lose|lost|ahead|behind|leading"),
    ("rules", r"rules?|means?|works?|happens?|why|explain|worth|allowed|when|how (do|does|is|are)"),
    ("rules", r"what('s| is| are) (a|an|energy|dominion)"),
    ("score", r"wins?|lead|scores?|points?|totals?|holds"),
    ("options", r"whose|who's (next|up|active)|turn|options?|afford|have|what (now|next)|legal"),
    (
        "options",
        r"(what|where|which\b.*) (can|may)|(can|may) i (pass|make|play|pick|take|put|place)",
    ),
)
_ASKS = re.compile(r"(who|whose|what|where|which|when|why|how|can|may|is|are|do|does)\b")


def starts_as_question(line: str) -> bool:
    return bool(_ASKS.match(name_key(line[:20])))


def answering(question: str) -> Show:
    words = name_key(question[:300]).replace("’", "'")
    if re.search(r"\brounds\b.* (left|more|to go)|how long", words):
        return Show("rules", "game ends", asked=True)
    fitting = (page for page, keys in _PAGES if re.search(rf"\b({keys})\b", words))
    return Show(next(fitting, "rules"), words.rstrip("?! "), asked=True)
