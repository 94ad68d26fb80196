"""Build the engine's rule set from whole settings, refusing those that are impossible."""

from collections import Counter
from typing import Any

from fce_cli.game.grid import make_grid
from fce_cli.game.growth import GROWTHS
from fce_cli.game.rules import RESTORE_LETTER, Price, Rules, Scoring, Terrain
from fce_cli.game.words import listing
from fce_cli.logs import limits
from fce_cli.logs.pictures import read_picture, shape_of
from fce_cli.logs.problems import Report, Where, did_you_mean, quoted
from fce_cli.logs.settings import TERRAIN_DEFAULTS, Settings


def build_rules(given: Settings, where: Where, report: Report) -> Rules | None:
    """`given` has passed the schema."""
    terrains = {
        # The first union keeps the keys in the order given.
        name: terrain | TERRAIN_DEFAULTS | terrain
        for name, terrain in given["terrains"].items()
    }
    makes = sorted(given["makes"], key=lambda row: row["cubes"])
    settings: Settings = given | {"terrains": terrains, "makes": makes}
    name = settings.pop("name", None) or None

    for cubes, rows in Counter(row["cubes"] for row in makes).items():
        if rows > 1:
            message = f"Two Makes have the price {cubes}. Each needs a price of its own."
            report.error((*where, "makes"), message)
    _check_terrains(terrains, (*where, "terrains"), report)
    shape = shape_of(settings["map"], settings["grid"], (*where, "map"), report)
    if not shape or not report.sound(*where, "terrains"):
        return None
    grid = make_grid(settings["grid"], shape)
    letters = [terrain["letter"] for terrain in terrains.values()]
    picture = read_picture(settings["map"], grid, letters, (*where, "map"), report)
    if not picture or not report.sound(*where):
        return None

    names = list(terrains)
    lines = [index for index, terrain in enumerate(terrains.values()) if terrain["grows"] == "line"]
    return Rules(
        name=name,
        settings=settings,
        grid=grid,
        start=picture.tiles,
        bonus_cells=picture.bonus_cells,
        terrains=tuple(_terrain(name, terrain, names) for name, terrain in terrains.items()),
        line_terrain=lines[0] if lines else None,
        cubes=tuple(terrain["cubes"] for terrain in terrains.values()),
        restore_cubes=settings["restore_cubes"],
        draft=tuple(settings["draft"]),
        turns=settings["turns"],
        prices=tuple(Price(row["cubes"], row["tiles"], row["dominion"]) for row in makes),
        sacrifice=settings["sacrifice"],
        scoring=Scoring(**settings["scoring"]),
    )


def _terrain(name: str, given: Settings, names: list[str]) -> Terrain:
    beside = [(names.index(neighbour), points) for neighbour, points in given["beside"].items()]
    return Terrain(
        name=name,
        letter=given["letter"],
        cubes=given["cubes"],
        growth=GROWTHS[given["grows"]],
        points=given["points"],
        largest_only=given["counts"] == "largest-region",
        beside=tuple(sorted(beside, key=lambda pair: -pair[1])),
        island_bonus=given["island_bonus"],
        round_bonus=given["round_bonus"],
    )


def _check_terrains(terrains: dict[str, Any], where: Where, report: Report) -> None:
    if not terrains:
        report.error(where, "A rule set needs at least one terrain.")
    if len(terrains) > limits.TERRAINS:
        message = f"There are {len(terrains)} terrains, above the limit of {limits.TERRAINS}."
        report.error(where, message)
        return
    owners = {RESTORE_LETTER: "Restore cubes"}
    for name, terrain in terrains.items():
        here, letter = (*where, name), terrain.get("letter")
        if name in ("restore", "empty", ""):
            report.error(here, f"A terrain cannot be called {quoted(name)}. Choose another name.")
        if missing := [quoted(key) for key in ("letter", "cubes") if key not in terrain]:
            report.error(here, f"The terrain {quoted(name)} needs {listing(missing)}.")
        if letter in owners:
            message = f"The letter {letter} stands for both {owners[letter]} and {name}."
            hint = "Give each its own, or remove the one that is replaced by setting it to null."
            report.error((*here, "letter"), f"{message} {hint}")
        elif letter:
            owners[letter] = name
        for neighbour in [word for word in terrain["beside"] if word not in terrains]:
            message = (
                f"{name} scores beside {quoted(neighbour)}, which is not a terrain. "
                f"{did_you_mean(neighbour, terrains)} To drop it, set it to null in beside."
            )
            report.error((*here, "beside", neighbour), message)
    lines = [name for name, terrain in terrains.items() if terrain["grows"] == "line"]
    if lines[1:]:
        message = f"Only one terrain may grow as a line, not {listing(lines)}."
        report.error((*where, lines[-1], "grows"), message)
