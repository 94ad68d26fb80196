"""The terms of an exchange, which a player may use in place of a Make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fce_cli.english import counted, listing, sentence
from fce_cli.game.rules.keys import Words, whole
from fce_cli.game.rules.prices import condition_in_words

MOST_EXCHANGES, MOST_PAID = 6, 5
GAINS = CUBES, RANKS, POINTS = "cubes", "ranks", "points"
ANY, MATCHING, SAME = "any", "matching", "same"
DISCARDS, POUCH, RIVAL, NOWHERE = "discards", "pouch", "rival", "none"
SOURCES = {DISCARDS: "discard pile", POUCH: "pouch"}
# The first is the default.
SOURCES_OF = {CUBES: (DISCARDS, POUCH, RIVAL), RANKS: (NOWHERE, RIVAL), POINTS: (NOWHERE,)}

_NUMBER = {"type": ["integer", "null"]}
EXCHANGES = {
    "type": "object",
    "propertyNames": {"title": "a name", "type": "string", "minLength": 1},
    "additionalProperties": {
        "description": "One exchange, with one of cubes, ranks and points. Null removes it.",
        "type": ["object", "null"],
        "properties": {
            **{
                it: {"description": f"The {it} that it gains.", **whole(1), **_NUMBER}
                for it in GAINS
            },
            "pay": {
                "description": "The cubes that it costs.",
                **whole(0),
                **_NUMBER,
                "maximum": MOST_PAID,
            },
            "with": {
                "description": "Which cubes pay: any, all of one terrain, or all of its terrain.",
                "enum": [ANY, MATCHING, SAME, None],
            },
            "from": {
                "description": "Where its gain comes from.",
                "enum": [DISCARDS, POUCH, RIVAL, NOWHERE, None],
            },
            "of": {
                "description": "What its terrain may be. The default is any.",
                "type": ["array", "null"],
                "items": {"type": "string"},
                "minItems": 1,
            },
            "needs": {"$ref": "#/$defs/needs"},
        },
        "additionalProperties": False,
    },
}


@dataclass(frozen=True, slots=True)
class Terms:
    gain: str
    amount: int
    pay: int
    pays_with: str
    source: str
    terrains: tuple[int, ...]  # that its gain may be in
    needs: int | str | None

    @classmethod
    def of(cls, given: Mapping[str, Any], terrains: Sequence[str]) -> "Terms":
        gain = next(each for each in GAINS if each in given)
        named = () if gain == POINTS else given.get("of", terrains)
        return cls(
            gain=gain,
            amount=given[gain],
            pay=given.get("pay", 0),
            pays_with=given.get("with", ANY),
            source=given.get("from", SOURCES_OF[gain][0]),
            terrains=tuple(map(terrains.index, named)),
            needs=given.get("needs"),
        )

    def takes(self, paid: Sequence[int], terrain: int | None) -> bool:
        kinds = {*paid, terrain} if self.pays_with == SAME else set(paid)
        return len(paid) == self.pay and (self.pays_with == ANY or len(kinds) <= 1)

    def price_in_words(self) -> str:
        if self.pays_with == SAME and self.pay:
            return f"{counted(self.pay, 'cube')} of its terrain"
        if self.pays_with == MATCHING and self.pay > 1:
            return f"{self.pay} cubes of one terrain"
        return f"any {counted(self.pay, 'cube')}" if self.pay else "nothing"

    def gain_in_words(self, terrain: str = "") -> str:
        return counted(self.amount, terrain + self.gain.removesuffix("s"))


def exchange_in_words(name: str, given: Mapping[str, Any]) -> str:
    terms = Terms.of(given, given.get("of", ()))
    said = f"gain {terms.gain_in_words()}"
    if terms.gain != POINTS:
        which = listing(map(sentence, given["of"]), "or") if "of" in given else "any one terrain"
        said += f" {'of' if terms.gain == CUBES else 'in'} {which}"
    if terms.source != NOWHERE:
        said += (
            " from a rival of your choice"
            if terms.source == RIVAL
            else f" from the {SOURCES[terms.source]}"
        )
    if terms.pay:
        price = terms.price_in_words().replace("its terrain", "that terrain")
        said += f", and for that you discard {price} that you already had"
    if terms.needs:
        said += f". You may do this only if {condition_in_words(terms.needs, 'that terrain')}"
    return f"{name}: You {said}."


def exchanges_in_words(exchanges: Mapping[str, Any], words: Words) -> str:
    if not exchanges:
        return "There are no exchanges."
    each = " ".join(exchange_in_words(name, given) for name, given in exchanges.items())
    return f"On a turn that you could pass, you may use one exchange instead. {each}"
