"""Build the engine's rule set from whole settings, refusing those that are impossible."""

from typing import Any

from fce_cli.english import listing
from fce_cli.game.rules.exchanges import Terms
from fce_cli.game.rules.grid import GRIDS, make_grid
from fce_cli.game.rules.growth import GROWTHS
from fce_cli.game.rules.lines import Line
from fce_cli.game.rules.prices import powers_of
from fce_cli.game.rules.ruleset import RESTORE_LETTER, RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS, Terrain
from fce_cli.reading import limits
from fce_cli.reading.pictures import read_picture, row_lengths_of
from fce_cli.reading.problems import Problems, Where, did_you_mean, quoted
from fce_cli.rulesets.exchanges import tidy_exchanges
from fce_cli.rulesets.lines import tidy_lines
from fce_cli.rulesets.settings import Settings, merged, setting


def build_rules(given: Settings, where: Where, problems: Problems) -> Rules | None:
    """`given` has passed the schema."""
    name = given.get("name") or None
    given = {key: value for key, value in given.items() if key != "name"}
    lines = tidy_lines(
        given["scoring"].get("lines", []), given["terrains"], (*where, "scoring", "lines"), problems
    )
    exchanges = tidy_exchanges(given, (*where, "exchanges"), problems)
    with_lines = merged(given, {"scoring": {"lines": lines}}) | {"exchanges": exchanges}
    settings = _one_form(
        with_lines, {key.path: key.default for key in RULE_KEYS if not key.required}
    )
    usual = {
        key.path: setting(settings, key.path, key.default) if key.shared else key.default
        for key in TERRAIN_KEYS
    }
    settings["terrains"] = terrains = {
        name: _one_form(terrain, usual) for name, terrain in given["terrains"].items()
    }
    _check_makes(given["makes"], (*where, "makes"), problems)
    _check_terrains(terrains, (*where, "terrains"), problems)
    lengths = row_lengths_of(settings["map"], settings["grid"], (*where, "map"), problems)
    if not lengths or not problems.sound(*where, "terrains"):
        return None
    grid = make_grid(GRIDS[settings["grid"]].means, lengths)
    letters = [terrain["letter"] for terrain in terrains.values()]
    picture = read_picture(settings["map"], grid, letters, (*where, "map"), problems)
    cells = setting(settings, "scoring.cells", {})
    if picture:
        _check_cells(cells, grid.names(picture.bonus_cells), (*where, "scoring", "cells"), problems)
    if not picture or not problems.sound(*where):
        return None

    kinds = tuple(_terrain(name, settings) for name in terrains)
    fields = {
        key.name: key.meaning(setting(settings, key.path, key.default))
        for key in RULE_KEYS
        if not key.shared
    }
    fields.update(
        grid=grid,
        start=picture.tiles,
        lines=tuple(Line.of(line, list(terrains)) for line in lines),
        exchanges={name: Terms.of(it, list(terrains)) for name, it in exchanges.items()},
        cell_points=tuple((grid.cells[cell], points) for cell, points in cells.items()),
    )
    return Rules(
        name=name,
        settings=settings,
        given=given,
        terrains=kinds,
        bonus_cells=picture.bonus_cells,
        **fields,
    )


def _one_form(given: Settings, defaults: Settings) -> Settings:
    """Settings that spell out a default are the same as those that leave it out."""
    settings = dict(given)
    if "makes" in settings:
        rows = (merged({}, row) for row in settings["makes"])
        settings["makes"] = sorted(rows, key=lambda row: (row["cubes"], "needs" in row))
    for path, default in defaults.items():
        group, _, name = path.rpartition(".")
        if group in settings:
            rest = {
                key: value
                for key, value in settings[group].items()
                if (key, value) != (name, default)
            }
            settings = merged(settings, {group: None}) | ({group: rest} if rest else {})
        elif not group and settings.get(name) == default:
            settings.pop(name, None)
    return settings


def _terrain(name: str, settings: Settings) -> Terrain:
    names, given = list(settings["terrains"]), settings["terrains"][name]
    fields = {}
    for key in TERRAIN_KEYS:
        default = setting(settings, key.path, key.default) if key.shared else key.default
        fields[key.name] = key.meaning(setting(given, key.path, default))
    beside = [(names.index(neighbour), points) for neighbour, points in fields["beside"].items()]
    fields["beside"] = tuple(sorted(beside, key=lambda pair: -pair[1]))
    return Terrain(name=name, powers=powers_of(given.get("makes", settings["makes"])), **fields)


def _check_makes(makes: list[Settings] | None, where: Where, problems: Problems) -> None:
    seen = set()
    for at, row in enumerate(makes or ()):
        if (key := (row["cubes"], row.get("needs"))) in seen:
            message = f"Two Makes have the price {row['cubes']}. Give each its own price, or needs."
            problems.error((*where, at), message)
        seen.add(key)
    if makes and all(row.get("needs") for row in makes):
        problems.error(
            where,
            "Every Make has needs. This list is the whole table, so give the plain Makes too.",
        )


def _check_cells(cells: Settings, bonus: list[str], where: Where, problems: Problems) -> None:
    for cell in cells:
        if cell not in bonus:
            problems.error((*where, cell), f"{cell} is no bonus cell. Those are {listing(bonus)}.")


def _check_terrains(terrains: dict[str, Any], where: Where, problems: Problems) -> None:
    if not terrains:
        problems.error(where, "A rule set needs at least one terrain.")
    if len(terrains) > limits.TERRAINS:
        message = f"There are {len(terrains)} terrains, above the limit of {limits.TERRAINS}."
        problems.error(where, message)
        return
    owners = {RESTORE_LETTER: "Restore cubes"}
    for name, terrain in terrains.items():
        here, letter = (*where, name), terrain.get("letter")
        if name in ("restore", "empty", ""):
            problems.error(here, f"A terrain cannot be called {quoted(name)}. Choose another name.")
        if missing := [quoted(key) for key in ("letter", "cubes") if key not in terrain]:
            problems.error(here, f"The terrain {quoted(name)} needs {listing(missing)}.")
        _check_makes(terrain.get("makes"), (*here, "makes"), problems)
        if letter in owners:
            message = f"The letter {letter} stands for both {owners[letter]} and {name}."
            hint = "Give each its own, or remove the one that is replaced by setting it to null."
            problems.error((*here, "letter"), f"{message} {hint}")
        elif letter:
            owners[letter] = name
        for neighbour in [word for word in terrain.get("beside", {}) if word not in terrains]:
            message = (
                f"{name} scores beside {quoted(neighbour)}, which is not a terrain. "
                f"{did_you_mean(neighbour, terrains)} To drop it, set it to null in beside."
            )
            problems.error((*here, "beside", neighbour), message)
    growths = {name: it["grows"] for name, it in terrains.items() if "grows" in it}
    lines = [name for name, growth in growths.items() if GROWTHS[growth].means.has_range]
    if len(lines) > 1:
        message = f"Only one terrain may grow as a line, not {listing(lines)}."
        problems.error((*where, lines[-1], "grows"), message)
