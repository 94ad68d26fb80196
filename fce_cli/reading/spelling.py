"""The ways in which people spell names, terrains, cells, numbers and dates."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from unicodedata import combining, normalize

from fce_cli.game.rules.ruleset import RESTORE_LETTER
from fce_cli.reading.typography import UNHIDE, visible

_MONTHS = "january february march april may june july august september october november december"
_FILLER = re.compile(
    r"\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b|(?<=\d)(st|nd|rd|th)\b|\b(of|the)\b"
    r"|(t|\s+)\d{1,2}:\d\d.*"
)
WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
_STROKED = str.maketrans("øłđı", "oldi")
_STRAY_MARKS = re.compile("^[\u200c\u200d]+|[\u200c\u200d]+$|[^\u200c\u200d]+")
_CELL = re.compile(r"([a-z]) ?0*([0-9]+)")
LOWEST_RATING, HIGHEST_RATING = 1, 5
OUT_OF_FIVE = r"(?: ?/ ?5| (?:out )?of 5)?(?: stars?)?"  # which may follow a rating
_RATING = re.compile(rf"([0-9](?:[.,][0-9]{{1,3}})?){OUT_OF_FIVE}")
_NUMBER = re.compile(r"([-+−–]?)([0-9]{1,9})(?:\.0*)?")


def as_text(word: str) -> str:
    return word if word.isascii() else normalize("NFC", word.translate(UNHIDE))


def name_key(name: str) -> str:
    """What two spellings of the same name have in common."""
    return " ".join(normalize("NFKC", visible(as_text(name))).casefold().replace("’", "'").split())


def as_name(word: str) -> str:
    """Joiners stay within a name, since some scripts and emoji are spelt with them."""
    return _STRAY_MARKS.sub(lambda marks: visible(marks[0]), as_text(word)).strip()


def name_stem(name: str) -> str:
    """A name without its accents and initials."""
    bare = "".join(char for char in normalize("NFKD", name_key(name)) if not combining(char))
    words = bare.translate(_STROKED).replace(".", " ").split()
    return " ".join([word for word in words if len(word) > 1 or not word.isalpha()] or words)


def terrain_words(letters: Mapping[str, str]) -> dict[str, str]:
    """Each word for a cube, with its proper name. `letters` gives each terrain's letter."""
    named = {**letters, "restore": RESTORE_LETTER}
    words = {}
    for name in named:
        for form in (name.removesuffix("s"), name + "s", name + "es", name[:-1] + "ies"):
            if form != name[:-1] + "ies" or name.endswith("y"):
                words[name_key(form)] = name
    words.update({letter.lower(): name for name, letter in named.items()})
    words.update({name_key(name): name for name in named})
    return words


def split_terrains(text: str, words: Mapping[str, str]) -> list[str]:
    """Split at commas and spaces, but not inside a terrain's name."""
    found = []
    for part in re.split("[,;]", text):
        tokens, at = part.split(), 0
        while at < len(tokens):
            runs = (tokens[at : at + length] for length in (4, 3, 2))
            run = next((run for run in runs if name_key(" ".join(run)) in words), [tokens[at]])
            found.append(" ".join(run))
            at += len(run)
    return found


def split_names(text: str) -> Iterable[str]:
    for name in text.split(","):
        quotes = re.fullmatch("[“\"'‘](.*)[”\"'’]", name.strip())
        yield quotes[1] if quotes else name


def as_cell(word: str) -> str:
    cell = _CELL.fullmatch(name_key(word))
    return cell[1].upper() + cell[2] if cell else word


def as_integer(word: str) -> int | str:
    number = _NUMBER.fullmatch(visible(word).strip().translate(WIDE_DIGITS))
    if not number:
        return word
    return int(number[2]) if number[1] in "+" else -int(number[2])


def as_rating(value: object) -> float | None:
    """Such as 4, 4/5 or "4 stars". None for anything that is not on the scale."""
    found = _RATING.fullmatch(name_key(str(value)))
    rating = float(found[1].replace(",", ".")) if found else 0.0
    if not LOWEST_RATING <= rating <= HIGHEST_RATING:
        return None
    return int(rating) if rating.is_integer() else rating


def as_date(word: str) -> str:
    """The date as YYYY-MM-DD. Raises ValueError, with the cause, where that would be a guess."""
    parts = re.findall(r"[0-9]+|[^\W\d]+", _FILLER.sub(" ", visible(word[:80]).lower()))
    if len(parts) == 1 and len(parts[0]) == 8:
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]]
    numbers = [part for part in parts if part.isdecimal()]
    months = [
        number
        for number, month in enumerate(_MONTHS.split(), 1)
        if any(len(part) > 2 and month.startswith(part) for part in parts)
    ]
    years = [part for part in numbers if len(part) == 4]
    if len(parts) != 3 or len(years) != 1 or len(numbers) + len(months) != 3 or len(months) > 1:
        raise ValueError("is not a date with a day, a month and a four-digit year")
    rest = [int(part) for part in numbers if len(part) != 4]
    if months:
        orders = [(months[0], rest[0])]
    else:
        orders = [(rest[0], rest[1])] + ([] if parts[0] == years[0] else [(rest[1], rest[0])])
    days = set()
    for month, day in orders:
        with suppress(ValueError, OverflowError):
            days.add(date(int(years[0]), month, day).isoformat())
    if len(days) != 1:
        raise ValueError(f"could be {' or '.join(sorted(days))}" if days else "is not a real date")
    return days.pop()


def natural(name: str) -> tuple[tuple[str, int], ...]:
    """A key that sorts v9 before v10, and friday before friday-2."""
    parts = re.findall(r"(\D*)(\d{0,18})", name.casefold())
    return tuple((text, int(digits or -1)) for text, digits in parts)
