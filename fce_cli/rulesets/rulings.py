"""A rule set as sentences, each with whose it is and the key that changes it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fce_cli.english import counted, listing
from fce_cli.game.rules.keys import ASSUMED, DESIGNER, HOUSE, Key
from fce_cli.game.rules.ruleset import (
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
from fce_cli.rulesets.loading import built_in, house_rules, nearest_built_in
from fce_cli.rulesets.settings import flattened, setting

JOURNAL, ANY_TERRAIN = "The journal also", "Any terrain"
_IDEA = " (The designer's idea; the details are ours.)"


class Ruling(NamedTuple):
    section: str
    source: str
    text: str
    key: str = ""
    declared: Key | None = None
    value: Any = None
    terrain: Terrain | None = None
    changed: bool = False  # from the standard rules
    credit: str = ""


# What no key changes. A topic's keys go where the dots are.
_FIXED = {
    ROUND: (
        (DESIGNER, "The players take turns to be Active, a round each."),
        (DESIGNER, "After a Restore, discards return to the pouch and Active marks a terrain."),
        (ASSUMED, "A pouch with too few cubes is emptied, which counts as a Restore."),
        (ASSUMED, "Turns alternate. A player with no legal Make passes even the first."),
        ...,
    ),
    MAKE: (
        (DESIGNER, "A tile goes on an empty cell that touches its own terrain."),
        (ASSUMED, "Tiles go down one at a time, so one may build on the last."),
        (ASSUMED, "A Make stops short only when the map is full or no free cell is left."),
        ...,
    ),
    END: (
        (DESIGNER, "The game ends when the map is full."),
        (ASSUMED, "Players may also agree to stop, or concede."),
        ...,
    ),
    SCORING: (
        (DESIGNER, "Points come mainly from Dominion, then bonus cells and leftover cubes."),
        ...,
        (ASSUMED, "The higher total wins. Equal totals are a draw."),
    ),
}
_JOURNAL = (
    "It gives two prices for three tiles: 5 cubes twice, and 3 once. Our makes take 5.",
    "It favours wiped_out: edge. The standard rules use another of its remedies.",
    "It hints that Dominion brings powers in play, but names none, so ranks have none.",
)
# What the journal does not state of a built-in set's changes. The rest is the designer's.
_OURS = {
    "sky-fire": {
        "map": "",
        "terrains.sky fire.letter": "",
        "terrains.sky fire.cubes": "",
        "terrains.sky fire.grows": "",
        "terrains.sky fire.points": " (The journal says only that it counts against a score.)",
        "terrains.sky fire.markable": ' (The journal keeps it out of "the bonus area".)',
    }
}


def _among(key: str, changed: list[str]) -> bool:
    """Whether the key is one of these, within one, or holds one."""
    return bool(key) and any(
        f"{each}.".startswith(f"{key}.") or key.startswith(f"{each}.") for each in changed
    )


def rulings(rules: Rules) -> list[Ruling]:
    """A ruling that differs from the built-in set is the house's, whoever made that set's."""
    base, changes = nearest_built_in(rules)
    by_house, by_anyone = (
        [key for key, _ in flattened(each)] for each in (changes, house_rules(rules))
    )
    new_terrains = rules.settings["terrains"].keys() - built_in(base).settings["terrains"].keys()
    by_house += (f"terrains.{name}" for name in new_terrains)

    def credited(ruling: Ruling) -> Ruling:
        ruling = ruling._replace(changed=_among(ruling.key, by_anyone))
        if _among(ruling.key, by_house):
            key = ruling.declared
            idea = key and ruling.source == DESIGNER and _is_idea(key, ruling.value)
            return ruling._replace(source=HOUSE, credit=_IDEA if idea else "")
        if ruling.changed and base in _OURS and (ruling.declared or ruling.key != "map"):
            ours = _OURS[base]
            source = ASSUMED if ruling.key in ours else DESIGNER
            return ruling._replace(source=source, credit=ours.get(ruling.key, ""))
        return ruling

    return [credited(ruling) for topic in TOPICS for ruling in _topic(rules, topic)]


def journal_notes() -> list[Ruling]:
    return [Ruling(JOURNAL, DESIGNER, text) for text in _JOURNAL]


def _is_idea(key: Key, value: Any) -> bool:
    """Whether it is a value that the designer thought of, and the standard rules do not use."""
    standard = built_in().settings
    used = [
        setting(each, key.path, key.default) for each in (standard, *standard["terrains"].values())
    ]
    return bool(key.idea or key.choices) and value not in used


def ideas(key: Key) -> list[Any]:
    return [
        v for v, choice in key.choices.items() if choice.origin == DESIGNER and _is_idea(key, v)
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
                origin, text = key.ruling(value)
                if key.name == "energy_cube" and rules.energy_from_value:
                    text = "A leftover cube would score this, if Energy came from cubes."
                yield Ruling(topic, origin, text, key.path, key, value)
    for kind in rules.terrains if topic == END else ():
        if kind.ends_at:
            text = f"{kind.title} ends it too, at {counted(kind.ends_at, 'rank')}."
            yield Ruling(topic, DESIGNER, text, f"terrains.{kind.name}.ends_at", terrain=kind)
    if topic == MAP:
        bonus = f"Bonus cells: {listing(rules.grid.names(rules.bonus_cells))}."
        if rules.bonus_cells == built_in().bonus_cells:
            bonus = "The four corners and the centre are bonus cells."
        yield Ruling(topic, DESIGNER, bonus, "map")


def _terrains(rules: Rules) -> Iterator[Ruling]:
    for terrain in rules.terrains:
        yield from _terrain(rules, terrain)
    for gone in built_in().terrains:
        if gone.name not in rules.settings["terrains"]:
            yield Ruling("Removed", HOUSE, f"There is no {gone.title}.", f"terrains.{gone.name}")


def _of_terrain(terrain: Terrain, key: Key, value: Any, section: str = "") -> Ruling:
    path = f"terrains.{terrain.name}.{key.path}"
    return Ruling(section or terrain.title, *key.ruling(value, terrain), path, key, value, terrain)


def _terrain(rules: Rules, terrain: Terrain) -> Iterator[Ruling]:
    given = rules.settings["terrains"][terrain.name]
    standard = built_in().settings["terrains"].get(terrain.name, {})
    for key in TERRAIN_KEYS:
        default = None if key.shared else key.default
        value, usual = setting(given, key.path, default), setting(standard, key.path, default)
        special = value != usual if key.required else not value == usual == default
        if special or key.notable(terrain):
            ruling = _of_terrain(terrain, key, value)
            yield ruling
            if key.name == "growth" and terrain.growth.assumed:
                detail = terrain.growth.assumed.replace("{name}", terrain.title)
                yield Ruling(terrain.title, ASSUMED, detail, ruling.key, terrain=terrain)


def unused_keys(rules: Rules, told: list[Ruling]) -> Iterator[Ruling]:
    """The keys of a terrain that no ruling has shown, each at its default for one terrain."""
    shown = {ruling.declared.path for ruling in told if ruling.declared}
    for key in TERRAIN_KEYS:
        if key.path not in shown and not key.required:
            yield _of_terrain(rules.terrains[-1], key, key.default, ANY_TERRAIN)
