"""For somebody who is learning the game: how to win, and what its words mean."""

from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.english import listing
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.play.endings import endings_in
from fce_cli.game.rules.prices import Prices, price_in_words
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.terrain import Payout, Terrain
from fce_cli.game.scoring.sources import sources_of
from fce_cli.rulesets.rulings import Ruling, rulings


def how_to_win(rules: Rules) -> list[str]:
    """A few sentences, made from the rules in force."""
    prices = ", or ".join(map(price_in_words, Prices.of(rules.settings["makes"])))
    endings = (phrase for ending in endings_in(rules) for phrase in ending.phrases(rules))
    said = [
        f"You win if you have the most points when {listing(endings, 'or when')}.",
        f"Each round you pick cubes. In a Make, you spend those of one terrain: {prices}.",
        *(f"On a later turn you may instead {kind.phrase(rules)}." for kind in deeds_in(rules)),
        *_terrain_points(rules),
    ]
    sources = (source for source in sources_of(rules) if source.can_score(rules))
    if also := [phrase for source in sources if (phrase := source.phrase(rules))]:
        said.append(f"You also score for {', and for '.join(also)}.")
    return said


def _terrain_points(rules: Rules) -> Iterator[str]:
    kinds = [kind for kind in rules.terrains if kind.points or kind.beside]
    says = {
        Payout.TO_HOLDER: "Whoever has the most ranks in {} holds it, and scores its tiles, "
        "whoever drew them.",
        Payout.PER_RANK: "You score the tiles of {} once for each of your ranks in it.",
    }
    for payout, sentence in says.items():
        if these := [kind for kind in kinds if kind.payout is payout]:
            yield sentence.format(_which(these, rules))
    if costly := [kind for kind in kinds if kind.points < 0 and kind.payout is not Payout.NONE]:
        yield f"But the tiles of {_which(costly, rules)} count against whoever scores them."


def _which(kinds: list[Terrain], rules: Rules) -> str:
    if len(kinds) == len(rules.terrains):
        return "a terrain"
    return listing((kind.title for kind in kinds), "or")


class Term(NamedTuple):
    pattern: str
    paragraphs: tuple[str, ...] = ()  # the leads or topics of the rulings that explain it
    says: str = ""


TERMS = {
    "Make": Term("Makes?|makes", ("A Make", "Tiles")),
    "Rank": Term(
        "ranks?|holds|holder|Dominion", ("Dominion",), "A crown shows who holds a terrain."
    ),
    "Energy": Term(
        "Energy|marks?|marked",
        ("Restore", "Energy"),
        "A bolt shows a marked terrain. Marks come in a round whose draw has a Restore cube.",
    ),
    "Restore": Term(
        "Restore",
        ("Restore",),
        "A Restore cube belongs to no terrain. Its round is a Restore round.",
    ),
    "Active": Term("Active", ("Draft", "Next"), "The Active player picks first, and moves first."),
    "Turn": Term("turns?|pass|passes|passed|exchange", ("Turns",)),
    "Cube": Term("cubes?", ("Draft", "Next")),
    "Bonus cell": Term("bonus cells?", ("Bonus cells",), "A star shows a bonus cell."),
    "Sacrifice": Term(
        "sacrifice|skips?|overwrites?", ("Sacrifice",), "$ shows a cell that needs a sacrifice."
    ),
    "Round": Term("Round", ("Draft", "Turns", "The end")),
}


def explained(term: str, rules: Rules) -> list[Ruling]:
    """The rulings on a term, or on a terrain by its title."""
    taught = [ruling for ruling in rulings(rules) if ruling.taught]
    if term not in TERMS:
        return [it for it in taught if it.terrain and it.section == term and not _is_letter(it)]
    wanted = TERMS[term].paragraphs
    return [it for it in taught if not it.terrain and (it.lead or it.section) in wanted]


def _is_letter(ruling: Ruling) -> bool:
    return bool(ruling.declared and ruling.declared.name == "letter")
