"""The shorthand in brief, in a rule set's own letters, for the recorder and the printed form."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

from fce_cli.english import listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.play.actions import finish
from fce_cli.game.play.state import State
from fce_cli.game.rules.grid import Cell, Cells, first
from fce_cli.game.rules.ruleset import RESTORE, Rules
from fce_cli.game.table.kinds import parts_of
from fce_cli.game.table.moves import Make
from fce_cli.game.table.partial_make import PartialMake
from fce_cli.game.table.position import Position
from fce_cli.views.game.notation import letters, shorthand

Row = tuple[str, str]  # something to type, and what it is


def cheatsheet(rules: Rules, name: str = "luna", on_form: bool = False) -> list[Row]:
    """Each Make in it is legal on the starting map."""
    rows = [*_drafts(rules, on_form), *_makes(rules), *deed_forms(rules)]
    marked = [letters([at], rules) for at, kind in enumerate(rules.terrains) if kind.markable][-1:]
    if on_form:
        return rows + [(letter, "an Energy mark, in the Mark column") for letter in marked]
    plain = letters([len(rules.terrains) - 1], rules)
    return [
        *rows,
        (f"-   mark {marked[0]}", "a pass; the Energy mark") if marked else ("-", "a pass"),
        (f"{name}: {plain} c4   {plain} h8 !", "a move by that player; one kept though illegal"),
    ]


def _drafts(rules: Rules, on_form: bool) -> Iterator[Row]:
    cubes = cycle(at for at, count in enumerate(rules.cubes) if count)
    picks = [letters(islice(cubes, min(size, 4)), rules) for size in rules.draft[:10]]
    shares = [""] * rules.seats
    for at, pick in enumerate(picks):
        shares[rules.seating.picker(0, at)] += pick
    restore = letters([RESTORE], rules) if rules.restore_cubes else ""
    aside = "; x is a Restore cube" if restore else ""
    whole = f"{'/'.join(picks)} {restore}".strip()
    if on_form:  # it has one box for the whole draft
        yield whole, f"every pick in turn{aside}"
    else:
        yield "".join(picks) + restore, f"the draw{aside}"
        yield ", ".join(picks[:-1] or picks), "the picks, a line each; the last is filled in"
        yield whole, "the draw and every pick at once"
    yield " | ".join(shares), "who took what, Active first, if you forget the order"


def _makes(rules: Rules) -> Iterator[Row]:
    plain = [make for make, _ in _opening_makes(rules, False)]
    if usual := [make for make in plain if not make.extra]:
        make = max(reversed(usual), key=lambda make: len(make.at) == 2)
        yield shorthand(replace(make, cubes=None), rules), "a Make: the terrain, then its cells"
    for make in [make for make in plain if make.extra][:1]:
        yield shorthand(replace(make, cubes=None), rules), "a Make with its extra tile"
    for make in [make for make, paid in _opening_makes(rules, True) if paid][:1]:
        erased = ", then the tile erased" if make.erased else ""
        yield shorthand(make, rules), f"a sacrifice: the cubes paid come first{erased}"


def _opening_makes(rules: Rules, sacrificing: bool) -> Iterator[tuple[Make, bool]]:
    """Whole Makes on the starting map, each with whether it has a sacrifice."""
    state = State(Position(rules))

    def choose(making: PartialMake, free: Cells, paid: Cells) -> Cell:
        return first(paid if sacrificing and paid else free or paid)

    for terrain, kind in enumerate(rules.terrains):
        for price in kind.prices:
            making = PartialMake(state.board, terrain, price)
            make = finish(state, 0, making, choose)
            is_usual = kind.prices.find(None, len(make.at)) == price and not making.sacrificed
            if make.at and (sacrificing or is_usual):
                yield make, bool(making.sacrificed)


def deed_form(kind: type[Deed]) -> str:
    """Its parts, in the order that they are typed."""
    return " ".join([kind.key, *(each.name.upper() for each in parts_of(kind)[1:])])


def deed_forms(rules: Rules) -> list[Row]:
    return [(deed_form(kind), listing(kind.titles(rules), "or")) for kind in deeds_in(rules)]
