"""For somebody who is learning the game: how to win, and what its words mean."""

from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.rules.prices import Prices, price_in_words
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.terrain import Payout, Terrain
from fce_cli.game.scoring.bonus_cells import by_worth
from fce_cli.game.scoring.own_sources import own_sources
from fce_cli.rulesets.rulings import Ruling, rulings


def how_to_win(rules: Rules) -> list[str]:
    """A few sentences, made from the rules in force."""
    prices = listing(map(price_in_words, Prices.of(rules.settings["makes"])), "or")
    also = list(_other_points(rules))
    return [
        f"Have the most points when {listing(_endings(rules), 'or when')}.",
        f"Each round you pick cubes. A Make spends those of one terrain: {prices}.",
        *(
            [f"A later turn may go on an exchange instead: {listing(rules.exchanges, 'or')}."]
            if rules.exchanges
            else []
        ),
        *_terrain_points(rules),
        *([f"Also scoring: {'; '.join(also)}."] if also else []),
    ]


def _endings(rules: Rules) -> Iterator[str]:
    yield "the map is full"
    if rules.last_round:
        yield f"round {rules.last_round} is over"
    if rules.last_marks:
        yield f"a round ends with {counted(rules.last_marks, 'Energy mark')}"
    for terrain, ranks in rules.ending_ranks:
        yield f"a player has {counted(ranks, 'rank')} in {rules.cube_title(terrain)}"


def _terrain_points(rules: Rules) -> Iterator[str]:
    kinds = [kind for kind in rules.terrains if kind.points or kind.beside]
    says = {
        Payout.TO_HOLDER: "Whoever has most ranks in {} holds it, and scores its tiles, whoever "
        "drew them.",
        Payout.PER_RANK: "You score the tiles of {} once for each of your ranks in it.",
    }
    for payout, sentence in says.items():
        if these := [kind for kind in kinds if kind.payout is payout]:
            yield sentence.format(_which(these, rules))
    if costly := [kind for kind in kinds if kind.points < 0 and kind.payout is not Payout.NONE]:
        yield f"But the tiles of {_which(costly, rules)} count against you."


def _which(kinds: list[Terrain], rules: Rules) -> str:
    if len(kinds) == len(rules.terrains):
        return "a terrain"
    return listing((kind.title for kind in kinds), "or")


def _other_points(rules: Rules) -> Iterator[str]:
    if worths := sorted({points for _, points in by_worth(rules, rules.bonus_cells) if points}):
        yield f"the first tile on a bonus cell ({listing(map(str, worths), 'or')})"
    if any(kind.markable for kind in rules.terrains):
        if rules.energy_from_value:
            yield "a terrain again, if it is marked for Energy"
        elif rules.energy_cube:
            yield f"leftover cubes of a terrain marked for Energy ({rules.energy_cube} each)"
    if any(kind.rank_points for kind in rules.terrains):
        yield "each rank"
    if any(kind.scores_shapes() for kind in rules.terrains):
        yield "shapes"
    yield from (source.title for source in own_sources(rules))


class Term(NamedTuple):
    spelt: str  # a pattern
    paragraphs: tuple[str, ...] = ()  # the leads or topics of the rulings that explain it
    says: str = ""


TERMS = {
    "Make": Term("Makes?|makes", ("A Make",)),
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
