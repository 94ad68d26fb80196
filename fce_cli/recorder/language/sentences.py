"""Read a move in plain words: a player, a verb and the rest, of which only the rest is needed.

Whatever the echo and `fce replay` say of a move is such a sentence.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from fce_cli.game import moves
from fce_cli.game.make_check import check_make
from fce_cli.game.round import Task
from fce_cli.game.rules import RESTORE
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_integer, name_key
from fce_cli.reading.typography import visible
from fce_cli.recorder.language import shorthand
from fce_cli.recorder.language.amendments import read_adjusted, read_count
from fce_cli.recorder.language.phrases import SMALL_WORDS, names_a_cell, read_cubes, read_make
from fce_cli.recorder.language.verbs import Verb, split_verb
from fce_cli.recorder.language.vocabulary import (
    LONGEST_MOVE,
    AmbiguousError,
    Moment,
    RefusedError,
    Typed,
)
from fce_cli.views.notation import PlayerMove, with_player
from fce_cli.views.story import cubes_in_words

_FLAGS = re.IGNORECASE | re.DOTALL
_NUMBERED = re.compile(r"[0-9]+  +(?=\S.*[.:])")
_IMPLIED = re.compile(r"\((.{1,300}? (?:passes|takes what is left)\b.{0,300}?)\.\) *")
_NOTE = re.compile(r"(?<=[.!]) +note: *", _FLAGS)
_THE_REST = re.compile(r"(what is left|what's left|the rest|the last one)\b", _FLAGS)
_AWARD = re.compile(r"(\S+) points?(?:\.?$|[:,]? +(.*))", _FLAGS)


class NoSentenceError(RefusedError):
    """The line has no verb or name, so it was more likely meant as shorthand."""


def read_sentence(line: str, moment: Moment) -> Typed:
    text = _NUMBERED.sub("", line.strip(), 1) if _NUMBERED.match(line.strip()) else line.strip()
    text = re.sub(r"^(?:round ?[0-9]+[:,.] +)?(?:we +(?=dr|pull))?", "", text, flags=_FLAGS)
    while implied := _IMPLIED.match(text):
        text = text[implied.end() :] or implied[1]
    if stop := re.fullmatch(r"the players stop(?:\.?|: *(.*)|\. note: (.*))", text, _FLAGS):
        return Typed([moves.End(stop[1] or "")], note=stop[2] or "")
    if note := re.fullmatch(r"note: *(.+)", text, _FLAGS):
        return Typed([moves.Note(note[1])])
    if count := re.fullmatch(r"counted: *(.*)", text, _FLAGS):
        held, note_text, _ = _parts(count[1])
        return Typed([read_count(held, moment)], note=note_text)
    if adjusted := re.fullmatch(r"adjusted: *(.*)", text, _FLAGS):
        settings, note_text, _ = _parts(adjusted[1])
        return Typed([read_adjusted(settings, moment)], note=note_text)
    return _only_reading(text, moment)


def _only_reading(text: str, moment: Moment) -> Typed:
    named = list(moment.leading_names(text))
    with_verb = [(player, rest) for player, _, rest in named if split_verb(rest)[0]]
    without = [
        (player, rest)
        for player, name, rest in named
        if not split_verb(rest)[0] and _surely_a_name(name, text, moment)
    ]
    has_verb = split_verb(text)[0] is not None
    tiers: list[list[tuple[int | None, str]]] = [[*with_verb], [], [*without]]
    tiers[1 if has_verb else 2].append((None, text))
    errors: list[RefusedError] = []
    for subjects in tiers:
        readings: list[Typed] = []
        for player, rest in subjects:
            try:
                readings += (each for each in _said(player, rest, moment) if each not in readings)
            except RefusedError as error:
                errors.append(error)
        if readings[1:]:
            one, other = (_in_shorthand(each, moment) for each in readings[:2])
            raise AmbiguousError(f"This could be {one} or {other}. Type the one that you mean.")
        if readings:
            return readings[0]
    worded = set(name_key(text).split()) & SMALL_WORDS.keys() - {"-", "+", "/", "|"}
    if with_verb or without or has_verb or worded or isinstance(errors[0], AmbiguousError):
        raise errors[0]
    raise NoSentenceError(str(errors[0]))


def _surely_a_name(start: str, text: str, moment: Moment) -> bool:
    """The s of "s 2r" is a Swamp, although it could start Sol."""
    if moment.is_whole_name(start) or text[len(start) :].startswith(":"):
        return True
    return not (name_key(start) in SMALL_WORDS or start.isdigit() or moment.is_shorthand(start))


def _in_shorthand(typed: Typed, moment: Moment) -> str:
    move = typed.moves[0] if typed.moves else moment.previous
    if isinstance(move, PlayerMove):
        return quoted(with_player(move, moment.rules, moment.game.players))
    return quoted(f"draw {moment.letters(getattr(move, 'cubes', ()))}")


def _parts(text: str) -> tuple[str, str, bool]:
    """The move itself, its note, and whether it stands although it is illegal."""
    text, findings = re.subn(r"(?: \[[a-z-]+(?:, allowed)?\]){1,9}$", "", text)
    move, *note = _NOTE.split(text, 1)
    if len(move) > LONGEST_MOVE:
        raise RefusedError("That is too long for a move. Start it with: note")
    move = move if re.search("[.;] ", move) else shorthand.without_comment(move)
    return visible(move).rstrip(".! "), "".join(note), bool(findings) or move.endswith("!")


def _said(player: int | None, text: str, moment: Moment) -> list[Typed]:
    verb, rest = split_verb(text)
    if verb is Verb.AWARD:
        found = _AWARD.fullmatch(rest)
        points = as_integer(found[1].replace(",", "")) if found else None
        if player is None or not found or not isinstance(points, int):
            raise RefusedError("Type the player, the points and why: award luna 4 longest Swamp")
        return [Typed([moves.Award(player, points, found[2] or "")])]
    rest, note, forced = _parts(rest)
    return [Typed(played, forced, note) for played in _moves(verb, player, rest, forced, moment)]


def _moves(
    verb: Verb | None, player: int | None, text: str, forced: bool, moment: Moment
) -> Iterator[list[moves.Move]]:
    """Each thing that it could mean."""
    if verb is Verb.PASS or (verb is None and text in ("-", "–")):
        if name_key(text) not in ("", "-", "–", "with no legal make", "again", "too"):
            if player is not None or len(moment.players_called(text)) != 1:
                raise RefusedError(f"A pass takes nothing after it, so drop {quoted(text)}.")
            player = moment.player(text)
        yield [moves.Pass(shorthand.mover(player, moment))]
    elif verb is Verb.CONCEDE:
        if (player is None) == (not text):
            raise RefusedError(f"Say who gives up, as in: concede {moment.game.players[1]}")
        yield [moves.Concede(moment.player(text) if player is None else player)]
    elif verb is Verb.MARK:
        what = re.sub(r"^(?:mark|energy)\b *| *\b(?:(?:for|as) )?energy$", "", text, flags=_FLAGS)
        terrain = moment.find_terrain(text)
        if terrain is None:
            cubes = read_cubes(what, moment)[0][0]
            terrain = cubes[0] if len(cubes) == 1 and RESTORE not in cubes else None
        yield [shorthand.mark(terrain, player, moment)]
    else:
        yield from _tiles_or_cubes(verb, player, text, forced, moment)


def _tiles_or_cubes(
    verb: Verb | None, player: int | None, text: str, forced: bool, moment: Moment
) -> Iterator[list[moves.Move]]:
    if verb is Verb.MAKE:
        yield [_make(player, text, moment)]
        return
    may_make = verb is not Verb.PICK and names_a_cell(text)  # one draws tiles as well as cubes
    try:
        yield _cubes(verb, player, text, forced, moment)
    except RefusedError:
        if not may_make:
            raise
        yield [_make(player, text, moment)]
        return
    with suppress(RefusedError):
        made = _make(player, text, moment) if may_make else None
        if made and set(made.at) <= moment.rules.grid.cells.keys():
            yield [made]


def _make(player: int | None, text: str, moment: Moment) -> moves.Make:
    made = shorthand.make(read_make(text, moment), player, moment)
    if made.cubes is not None and not made.price(moment.rules).tiles:
        # Where a sacrifice costs a cube, people give what they paid in all.
        for price in moment.rules.terrains[made.terrain].prices:
            priced = replace(made, cubes=price.cubes)
            if check_make(moment.state.board, priced).making.cubes == made.cubes:
                return priced
    return made


def _cubes(
    verb: Verb | None, player: int | None, text: str, forced: bool, moment: Moment
) -> list[moves.Move]:
    if verb is Verb.DRAW and name_key(text) in ("?", "unknown"):
        shorthand.check_tracked(moment)
        if text == "?" or moment.find_terrain(text) is None:
            return [moves.UnknownDraw()]
    if verb is Verb.PICK and player is not None and (both := _both_take(player, text, moment)):
        return both
    text, the_rest = _THE_REST.subn("", text)
    parts, signs = read_cubes(text, moment)
    shorthand.check_tracked(moment)
    if signs:
        return shorthand.whole_draft(parts, signs, player, moment)
    if verb is Verb.DRAW:
        if not text:
            raise RefusedError("Type the cubes that were drawn, or: draw ?")
        return [moves.Draw(parts[0])]
    if verb is None and not the_rest:
        return shorthand.draw_or_pick(parts[0], player, forced, moment)
    return _pick(parts[0], player, bool(the_rest), moment)


def _pick(
    cubes: shorthand.Cubes, player: int | None, the_rest: bool, moment: Moment
) -> list[moves.Move]:
    round_, previous = moment.state.round, moment.previous
    if the_rest and not cubes:
        cubes = tuple(round_.offer) or (previous.cubes if isinstance(previous, moves.Pick) else ())
    if shorthand.already_picked(cubes, player, moment) and not round_.unknown:
        return []
    if RESTORE in cubes or not cubes:
        offer = cubes_in_words(round_.offer, moment.rules)
        raise RefusedError(f"A pick is of terrain cubes. On offer: {offer}.")
    due = round_.picker() if round_.drafting else round_.next_active()
    return [moves.Pick(due if player is None else player, cubes)]


def _both_take(player: int, text: str, moment: Moment) -> list[moves.Move]:
    """For "Sol takes this. Luna takes that", which is the whole draft or else two picks."""
    for gap in re.finditer(r"[.,;] +(?:and +)?| and +", text):
        for other, _, rest in moment.leading_names(text[gap.end() :]):
            verb, theirs = split_verb(rest)
            if verb is Verb.PICK and other != player:
                parts = [read_cubes(each, moment)[0][0] for each in (text[: gap.start()], theirs)]
                picking = moment.state.due().task is Task.PICK
                some = picking and sum(map(len, parts)) < len(moment.state.round.offer)
                shorthand.check_tracked(moment)
                return shorthand.whole_draft(parts, "/" if some else "|", player, moment)
    return []
