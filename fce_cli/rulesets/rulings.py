"""A rule set as sentences, each with whose it is and the key that changes it."""

from collections.abc import Iterator
from typing import NamedTuple

from fce_cli.game.english import listing
from fce_cli.game.keys import ASSUMED, DESIGNER, HOUSE
from fce_cli.game.rules import (
    END,
    MAKE,
    MAP,
    ROUND,
    RULE_KEYS,
    SCORING,
    TERRAIN,
    TERRAIN_KEYS,
    TOPICS,
    Rules,
    Terrain,
)
from fce_cli.rulesets.loading import built_in, house_rules
from fce_cli.rulesets.settings import flattened, setting


class Ruling(NamedTuple):
    section: str
    source: str
    text: str
    key: str = ""


# What no key changes. A topic's keys go where the dots are.
_FIXED = {
    ROUND: (
        (DESIGNER, "The players take turns to be Active, a round each."),
        ...,
        (ASSUMED, "A pouch with too few cubes is emptied, which counts as a Restore."),
        (ASSUMED, "Turns alternate. A player with no legal Make passes even the first."),
        (ASSUMED, "Passing one turn does not give up the next."),
        (DESIGNER, "After a Restore, discards return to the pouch and Active marks a terrain."),
        (ASSUMED, "A round has one mark at most. A terrain can be marked again."),
    ),
    MAKE: (
        ...,
        (DESIGNER, "A tile goes on an empty cell that touches its own terrain."),
        (ASSUMED, "Tiles go down one at a time, so one may build on the last."),
        (ASSUMED, "A terrain with no tile on the map starts on any empty cell."),
        (ASSUMED, "A Make stops short only when the map is full or no free cell is left."),
    ),
    END: (
        (DESIGNER, "The game ends when the map is full."),
        ...,
        (ASSUMED, "It ends with that Make. Players may also agree to stop."),
    ),
    SCORING: (
        (DESIGNER, "Points come mainly from Dominion, then bonus cells and leftover cubes."),
        ...,
        (ASSUMED, "The higher total wins. Equal totals are a draw."),
    ),
}


def rulings(rules: Rules) -> list[Ruling]:
    """A ruling whose key differs from standard is the house's, whoever made the standard one."""
    changed = [key for key, _ in flattened(house_rules(rules))]
    return [
        ruling._replace(source=HOUSE)
        if ruling.key and any(f"{key}.".startswith(f"{ruling.key}.") for key in changed)
        else ruling
        for topic in TOPICS
        for ruling in _topic(rules, topic)
    ]


def _topic(rules: Rules, topic: str) -> Iterator[Ruling]:
    if topic == TERRAIN:
        yield from _terrains(rules)
    for fixed in _FIXED.get(topic, (...,)):
        if isinstance(fixed, tuple):
            yield Ruling(topic, *fixed)
            continue
        # What terrains share, such as prices, is the main thing in its topic.
        for key in sorted(RULE_KEYS, key=lambda key: not key.shared):
            if key.topic == topic:
                value = setting(rules.settings, key.path, key.default)
                yield Ruling(topic, *key.ruling(value), key.path)
    if topic == MAP:
        bonus = f"Bonus cells: {listing(rules.grid.names(rules.bonus_cells))}."
        if rules.settings["map"] == built_in().settings["map"]:
            bonus = "The four corners and the centre are bonus cells."
        yield Ruling(topic, DESIGNER, bonus, "map")


def _terrains(rules: Rules) -> Iterator[Ruling]:
    for terrain in rules.terrains:
        yield from _terrain(rules, terrain)
    for gone in built_in().terrains:
        if gone.name not in rules.settings["terrains"]:
            yield Ruling("Removed", HOUSE, f"There is no {gone.title}.", f"terrains.{gone.name}")


def _terrain(rules: Rules, terrain: Terrain) -> Iterator[Ruling]:
    given = rules.settings["terrains"][terrain.name]
    standard = built_in().settings["terrains"].get(terrain.name, {})
    for key in TERRAIN_KEYS:
        value, usual = setting(given, key.path), setting(standard, key.path)
        special = (
            value != usual
            if key.required
            else {str(value), str(usual)} - {str(key.default), "None"}
        )
        if special or key.notable(terrain):
            path = f"terrains.{terrain.name}.{key.path}"
            yield Ruling(terrain.title, *key.ruling(value, terrain), path)
            if key.name == "growth" and terrain.growth.assumed:
                detail = terrain.growth.assumed.replace("{name}", terrain.title)
                yield Ruling(terrain.title, ASSUMED, detail, path)
