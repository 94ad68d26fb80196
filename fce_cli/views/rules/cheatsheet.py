"""The shorthand in brief, in a rule set's own letters, for the recorder and the printed form."""

from itertools import cycle, islice

from fce_cli.game.rules.ruleset import Rules


def cheatsheet(rules: Rules, name: str = "luna") -> list[tuple[str, str]]:
    """Things to type, each with what it means."""
    letters = [terrain.letter.lower() for terrain in rules.terrains]
    cubes = cycle(letters)
    picks = ["".join(islice(cubes, min(size, 4))) for size in rules.draft[:6]]
    plain = letters[-1]
    rows = [
        ("".join(picks) + "x", "the draw; x is a Restore cube"),
        (", ".join(picks[:-1] or picks), "the picks, a line each; the last is filled in"),
        ("/".join(picks) + " x", "the draw and every pick at once"),
        (
            f"{''.join(picks[::2])} | {''.join(picks[1::2])}",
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
        (f"-   mark {plain}", "a pass; the Energy mark"),
        (f"{name}: {plain} c4   {plain} h8 !", "a move by that player; one kept though illegal"),
    ]
