"""The shorthand in brief, in a rule set's own letters, for the recorder and the printed form."""

from itertools import cycle, islice

from fce_cli.english import listing
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.kinds import parts_of


def cheatsheet(rules: Rules, name: str = "luna", on_form: bool = False) -> list[tuple[str, str]]:
    """Things to type, each with what it means."""
    letters = [terrain.letter.lower() for terrain in rules.terrains]
    cubes = cycle(letters)
    picks = ["".join(islice(cubes, min(size, 4))) for size in rules.draft[:10]]
    takers = [rules.seating.picker(0, at) for at in range(len(picks))]
    shares = (
        "".join(it for it, taker in zip(picks, takers, strict=True) if taker == seat)
        for seat in rules.seating.seats
    )
    plain = letters[-1]
    by_line = [
        ("".join(picks) + "x", "the draw; x is a Restore cube"),
        (", ".join(picks[:-1] or picks), "the picks, a line each; the last is filled in"),
    ]
    at_once = (
        "every pick in turn; x is a Restore cube" if on_form else "the draw and every pick at once"
    )
    rows = [
        *([] if on_form else by_line),  # a form has one box for the whole draft
        ("/".join(picks) + " x", at_once),
        (
            " | ".join(shares),
            "the draw and who took what, Active first",
        ),
        (f"{plain} c2 c1", "a Make: the terrain, then its cells"),
    ]
    for terrain, letter in zip(rules.terrains, letters, strict=True):
        if terrain.growth.extra_tile and not any("+" in typed for typed, _ in rows):
            rows.append((f"{letter} h5 +b5", "a Make with its extra tile"))
    paying = next(
        (kind for kind in rules.terrains if kind.growth.for_sacrifice), rules.terrains[-1]
    )
    letter = paying.letter.lower()
    if paying.growth.for_sacrifice and paying.sacrifice.erases:
        rows.append((f"{letter} e2 -g5", "a sacrifice, with the tile erased for it"))
    else:
        price = paying.prices.find(None, 1 + paying.sacrifice.tiles).cubes
        rows.append((f"{price}{letter} e2", "price first, if it sacrifices or stops short"))
    return [
        *rows,
        *deed_forms(rules),
        (f"-   mark {plain}", "a pass; the Energy mark"),
        (f"{name}: {plain} c4   {plain} h8 !", "a move by that player; one kept though illegal"),
    ]


def deed_form(kind: type[Deed]) -> str:
    """Its parts, in the order that they are typed."""
    return " ".join([kind.key, *(each.name.upper() for each in parts_of(kind)[1:])])


def deed_forms(rules: Rules) -> list[tuple[str, str]]:
    return [(deed_form(kind), listing(kind.titles(rules), "or")) for kind in deeds_in(rules)]
