"""How good a game was, out of five."""

import re

LOWEST, HIGHEST = 1, 5
_RATING = re.compile(r"([0-9](?:[.,][0-9]{1,3})?)(?: ?/ ?5| (?:out )?of 5)?(?: stars?)?")


def as_rating(value: object) -> float | None:
    """Such as 4, 4/5 or "4 stars". None for anything that is not on the scale."""
    found = _RATING.fullmatch(str(value).strip().lower())
    rating = float(found[1].replace(",", ".")) if found else 0
    return rating if LOWEST <= rating <= HIGHEST else None
