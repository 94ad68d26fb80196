"""The one account of a rule set in words. Whatever tells a rule selects from it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from fce_cli.game.rules.keys import ASSUMED, DESIGNER, HOUSE, TERRAIN, TOPICS, Key
from fce_cli.game.rules.ruleset import RULE_KEYS, Rules
from fce_cli.game.rules.terrain import TERRAIN_KEYS, Terrain
from fce_cli.rulesets.idle import why_idle
from fce_cli.rulesets.loading import built_in
from fce_cli.rulesets.outline import JOURNAL_NOTES, OUTLINE, Fixed, Paragraph
from fce_cli.rulesets.settings import flattened, setting, value_of
from fce_cli.rulesets.versions import house_rules, nearest_built_in

JOURNAL, ANY_TERRAIN = "The journal also", "Any terrain"
_IDEA = " (The designer's idea; the details are ours.)"
_KEYS = {key.path: key for key in RULE_KEYS}


class Ruling(NamedTuple):
    section: str
    source: str
    text: str
    key: str = ""
    declared: Key | None = None
    value: Any = None
    terrain: Terrain | None = None
    lead: str = ""  # of its paragraph
    taught: bool = False  # a player needs to know it
    idle: str = ""  # why it has no effect
    credit: str = ""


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


@lru_cache(maxsize=8)
def rulings(rules: Rules) -> tuple[Ruling, ...]:
    """A ruling that differs from the built-in set is the house's, whoever made that set's."""
    base, changes = nearest_built_in(rules)
    by_house = [key for key, _ in flattened(changes)]
    by_anyone = [key for key, _ in flattened(house_rules(rules))]
    new_terrains = rules.settings["terrains"].keys() - built_in(base).settings["terrains"].keys()
    by_house += (f"terrains.{name}" for name in new_terrains)

    def credited(ruling: Ruling) -> Ruling:
        if _among(ruling.key, by_house):
            key = ruling.declared
            idea = key and ruling.source == DESIGNER and _is_idea(key, ruling.value)
            return ruling._replace(source=HOUSE, credit=_IDEA if idea else "")
        is_bonus_cells = ruling.key == "map" and not ruling.declared
        if base in _OURS and _among(ruling.key, by_anyone) and not is_bonus_cells:
            ours = _OURS[base]
            source = ASSUMED if ruling.key in ours else DESIGNER
            return ruling._replace(source=source, credit=ours.get(ruling.key, ""))
        return ruling

    return tuple(credited(ruling) for topic in TOPICS for ruling in _topic(rules, topic))


def journal_notes() -> list[Ruling]:
    return [Ruling(JOURNAL, DESIGNER, text) for text in JOURNAL_NOTES]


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
    placed = {part for paragraph in OUTLINE for part in paragraph.parts}
    rest = [key.path for key in RULE_KEYS if key.topic == topic and key.path not in placed]
    for paragraph in (*OUTLINE, Paragraph(topic, "", rest)):
        for part in paragraph.parts if paragraph.topic == topic else ():
            if ruling := _of_part(rules, part, topic):
                yield ruling._replace(
                    lead=paragraph.lead, taught=ruling.taught and paragraph.taught(rules)
                )


def _of_part(rules: Rules, part: Fixed | str, topic: str) -> Ruling | None:
    if isinstance(part, str):
        return _of_key(rules, _KEYS[part], None, topic)
    text = part.says if isinstance(part.says, str) else part.says(rules)
    ruling = Ruling(topic, part.origin, text, part.key, taught=part.taught)
    return ruling if text and part.when(rules) else None


def _of_key(rules: Rules, key: Key, terrain: Terrain | None, section: str) -> Ruling:
    value, idle = value_of(rules, key, terrain), why_idle(rules, key, terrain)
    if key.seats not in (None, rules.seats):
        idle = f"there are {rules.seats} players"
    is_silent = key.quiet and value == key.default and not (terrain and key.shared)
    return Ruling(
        section,
        key.whose(value, terrain),
        key.sentence(value, rules.words(terrain)),
        key=f"terrains.{terrain.name}.{key.path}" if terrain else key.path,
        declared=key,
        value=value,
        terrain=terrain,
        taught=not (idle or is_silent),
        idle=idle,
    )


def _terrains(rules: Rules) -> Iterator[Ruling]:
    for terrain in rules.terrains:
        yield from _terrain(rules, terrain)
    for gone in built_in().terrains:
        if gone.name not in rules.settings["terrains"]:
            yield Ruling("Removed", HOUSE, f"There is no {gone.title}.", f"terrains.{gone.name}")


def _terrain(rules: Rules, terrain: Terrain) -> Iterator[Ruling]:
    standard = built_in().settings["terrains"].get(terrain.name, {})
    for key in TERRAIN_KEYS:
        default = None if key.shared else key.default
        value, usual = value_of(rules, key, terrain), setting(standard, key.path, default)
        special = value != usual if key.required else not value == usual == default
        if special or key.notable(terrain):
            yield (ruling := _of_key(rules, key, terrain, terrain.title))
            if key.name == "growth" and terrain.growth.assumed:
                detail = terrain.growth.assumed.format(**rules.words(terrain))
                yield Ruling(
                    terrain.title, ASSUMED, detail, ruling.key, terrain=terrain, taught=True
                )


def unused_keys(rules: Rules) -> Iterator[Ruling]:
    """The keys of a terrain that no ruling shows, each at its default for one terrain."""
    shown = {ruling.declared.path for ruling in rulings(rules) if ruling.declared}
    for key in TERRAIN_KEYS:
        if key.path not in shown and not key.required:
            yield _of_key(rules, key, rules.terrains[-1], ANY_TERRAIN)._replace(idle="")
