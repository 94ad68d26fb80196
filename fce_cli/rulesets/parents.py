"""Apply a rule file's settings after those of the files that it extends, each file once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from fce_cli.game.rules.exchanges import GAINS
from fce_cli.game.rules.ruleset import Rules
from fce_cli.reading.problems import Problems, UnreadableError, Where
from fce_cli.reading.spelling import name_key
from fce_cli.rulesets.build import build_rules
from fce_cli.rulesets.lines import by_name, dropped_lines
from fce_cli.rulesets.loading import built_in, or_raise, respelt
from fce_cli.rulesets.settings import Settings, flattened, merged, spoken, words_for

# The things that have names, by their keys.
_LINES, _EXCHANGES, _TERRAINS = "scoring.lines", "exchanges", "terrains"
_DEFINED_BY = {_LINES: {"count"}, _EXCHANGES: set(GAINS)}
_NEEDS = {_LINES: ("count", "points"), _TERRAINS: ("letter",)}


@dataclass(frozen=True, eq=False)
class Layer:
    """A file's own settings, or a built-in set's changes from the standard rules."""

    name: str
    given: Settings
    problems: Problems
    ancestors: tuple["Layer", ...] = ()  # in the order in which they are applied


def rules_of(top: Layer) -> Rules:
    layers, settings = (*top.ancestors, top), dict(built_in().given)
    after: dict[Layer, Settings] = {}
    for at, layer in enumerate(layers):
        given = _fitted(layer, settings, layers[:at], layers[at + 1 :])
        has_neighbours = layers[:at] != layer.ancestors
        if (layer is top or has_neighbours) and (dropped := dropped_lines(given, settings)):
            where = ("scoring", "lines") if layer is top else ("extends",)
            whose = "" if layer is top else f"{layer.name} lists its lines. "
            top.problems.warn(top.problems.line_of(where), whose + dropped)
        settings.pop("name", None)
        after[layer] = settings = merged(settings, respelt(given, settings, (), layer.problems))
        if layer is not top:
            layer.problems.raise_errors()
    for warning in _disagreements(top):
        top.problems.warn(top.problems.line_of(("extends",)), warning)
    top.problems.inherit = partial(_inherited, top)
    try:
        return or_raise(build_rules(settings, (), top.problems), top.problems)
    except UnreadableError as error:
        raise _at_its_source(error, after) from None


def _named(settings: Mapping[str, Any], group: str) -> Settings:
    """Its lines, exchanges or terrains."""
    found = settings.get("scoring", {}).get("lines") if group == _LINES else settings.get(group)
    return by_name(found) if isinstance(found, list) else found or {}


def _said_of(group: str, name: str, layers: Sequence[Layer]) -> dict[Layer, Settings | None]:
    return {
        layer: thing
        for layer in layers
        for typed, thing in _named(layer.given, group).items()
        if _identity(group, typed) == _identity(group, name)
    }


def _identity(group: str, name: str) -> str:
    words = words_for(built_in().given[_TERRAINS]) if group == _TERRAINS else {}
    return words.get(name_key(name), name_key(name))


def _fitted(
    layer: Layer, base: Settings, earlier: Sequence[Layer], later: Sequence[Layer]
) -> Settings:
    """Its settings, allowing for what the files beside it do."""
    given = dict(layer.given)
    for group in (_LINES, _EXCHANGES, _TERRAINS):
        if group == _LINES and isinstance(given.get("scoring", {}).get("lines"), list):
            continue
        things, held = {}, {_identity(group, name): it for name, it in _named(base, group).items()}
        for name, thing in _named(given, group).items():
            was = held.get(_identity(group, name))
            said = _said_of(group, name, (*earlier, *later))
            others = {each: it for each, it in said.items() if each not in layer.ancestors}
            if thing is None and was is None and others:
                continue  # another file has removed it already, or has yet to bring it in
            if thing and was and _defines(group, thing) and _is_defined_in(group, others, earlier):
                thing = dict.fromkeys(was) | _as_it_has_it(group, name, layer)
            elif thing and not was:
                # Another file may have removed it, or may be about to bring it in.
                whole = _as_it_has_it(group, name, layer) if others else thing
                thing = _borrowed(group, _said_of(group, name, later)) | whole
            things[name] = thing
        if _named(given, group) and group == _LINES:
            given["scoring"] = given["scoring"] | {"lines": things}
        elif _named(given, group):
            given[group] = things
    return given


def _defines(group: str, thing: Settings | None) -> bool:
    return any((thing or {}).get(key) is not None for key in _DEFINED_BY.get(group, ()))


def _is_defined_in(group: str, said: Mapping[Layer, Any], layers: Sequence[Layer]) -> bool:
    return any(_defines(group, said.get(layer)) for layer in layers)


def _as_it_has_it(group: str, name: str, layer: Layer) -> Settings:
    whole: Settings = {}
    for thing in _said_of(group, name, (*layer.ancestors, layer)).values():
        whole = merged(whole, thing) if thing else {}
    return whole


def _borrowed(group: str, said: Mapping[Layer, Settings | None]) -> Settings:
    """What a part of a line or terrain lacks, until a later file gives it."""
    things = [thing for thing in said.values() if thing]
    return {key: thing[key] for thing in things for key in _NEEDS.get(group, ()) if key in thing}


def _own_keys(layer: Layer) -> Iterator[tuple[str, str, Any]]:
    """Each key as it is compared, as it is written, and its value."""
    for key, value in flattened(layer.given):
        if not key.startswith(("name", _LINES, _EXCHANGES, _TERRAINS)):
            yield key, key, value
    for group in (_LINES, _EXCHANGES, _TERRAINS):
        for name, thing in _named(layer.given, group).items():
            same, written = f"{group}.{_identity(group, name)}", f"{group}.{name}"
            yield f"{same} is there", written, {"at all": thing is not None}
            if _defines(group, thing):
                yield same, written, thing
            elif thing:
                yield from ((f"{same}.{k}", f"{written}.{k}", it) for k, it in flattened(thing))


def _disagreements(top: Layer) -> Iterator[str]:
    """On keys that the file does not settle itself."""
    setters: dict[str, dict[Layer, Any]] = {}
    names: dict[str, str] = {}
    for layer in (*top.ancestors, top):
        for key, written, value in _own_keys(layer):
            names[key], said = written, setters.setdefault(key, {})
            setters[key] = {each: it for each, it in said.items() if each not in layer.ancestors}
            setters[key][layer] = value
    for key, said in setters.items():
        *others, last = said
        if loser := next((each for each in others if said[each] != said[last]), None):
            value = "" if isinstance(said[last], dict) else f", {spoken(said[last])},"
            yield (
                f"{loser.name} and {last.name} disagree on {names[key]}. The one{value} from "
                f"{last.name} is used, since that comes later."
            )


def _inherited(top: Layer, where: Where) -> str:
    """What to add to an error in a setting that the file does not give itself."""
    path = ".".join(map(str, where))

    def has(settings: Mapping[str, Any]) -> bool:
        return any(f"{key}.".startswith(f"{path}.") for key, _ in flattened(settings))

    givers = [layer.name for layer in top.ancestors if has(layer.given)]
    if has(top.given) or not givers:
        return ""
    if has(built_in().settings):
        return f"{path} comes from {givers[-1]}. Give another here."
    cure = "null"
    for step in reversed(where[1:]):
        cure = f"{{{step}: {cure}}}"
    return f"{path} comes from {givers[-1]}. To drop it, add {where[0]}: {cure}."


def _at_its_source(error: UnreadableError, after: Mapping[Layer, Settings]) -> UnreadableError:
    """The same fault, in the first file that had it."""
    for layer, settings in list(after.items())[:-1]:
        try:
            or_raise(build_rules(settings, (), layer.problems), layer.problems)
        except UnreadableError as earlier:
            if any(it.message.startswith(earlier.problems[0].message) for it in error.problems):
                return earlier
    return error
