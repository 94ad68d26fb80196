"""A move: a player, a verb and the rest, of which only the rest is needed.

Shorthand is the shortest such sentence. Whatever `fce replay` says of a move is one too.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from fce_cli.game.deeds.every import Move
from fce_cli.game.play.round import Task
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table import moves
from fce_cli.reading.problems import quoted
from fce_cli.reading.spelling import as_integer, name_key
from fce_cli.reading.typography import visible
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.language import drafts
from fce_cli.recorder.language.amendments import read_adjusted, read_count
from fce_cli.recorder.language.cubes import read_cubes, read_terrains
from fce_cli.recorder.language.makes import read_make
from fce_cli.recorder.language.moment import AmbiguousError, Moment
from fce_cli.recorder.language.tokens import (
    LONGEST_MOVE,
    SMALL_WORDS,
    Verb,
    is_terse,
    names_a_cell,
    split_verb,
    without_comment,
)
from fce_cli.recorder.language.writing import move_line
from fce_cli.recorder.requests import Play

Subject = tuple[int | None, str]  # the player that a line names, and the rest of it

_FLAGS = re.IGNORECASE | re.DOTALL
_NUMBERED = re.compile(r"^[0-9]+  +(?=\S.*[.:])")
_PREAMBLE = re.compile(r"^(?:round ?[0-9]+[:,.] +)?(?:we +(?=dr|pull))?", _FLAGS)
_PRONOUN = re.compile(r"(I|he|she)(?:['’]ll| will)? +(.*)", _FLAGS)
_IMPLIED = re.compile(
    r"\((.{1,300}? (?:pass|passes|takes? what is left|scores after the Restore)\b.{0,300}?)\.\) *"
)
_POWERS = re.compile(r"(?<=\.) \(.{1,200}? (?:gains?|loses?) the .{1,200}? power of .*\.\)$")
_NOTE = re.compile(r"(?:(?<=[.!])|(?<=\.\))) +note: *", _FLAGS)
_THE_REST = re.compile(r"(what is left|what's left|the rest|the last one)\b", _FLAGS)
_AWARD = re.compile(r"(\S+) points?(?:\.?$|[:,]? +(.*))", _FLAGS)
_BOTH_PASS = re.compile(r"(we |they )?both (players )?pass(ed)?|both of us pass(ed)?", _FLAGS)
_FIRST_VERBS = re.compile(r"(pass|mark|draw)\b", _FLAGS)  # they win over cube letters
_DASHES = ("-", "–", "—")


def read_move(line: str, moment: Moment) -> Play:
    if len(line) > LONGEST_MOVE and ": " not in line[:LONGEST_MOVE]:  # free text may follow that
        raise RefusedError("That is too long for a move. Start it with: note")
    text = without_preamble(line)
    if stop := re.fullmatch(r"the players stop(?:\.?|: *(.*)|\. note: (.*))", text, _FLAGS):
        return Play([moves.End(stop[1] or "")], note=stop[2] or "")
    if note := re.fullmatch(r"note: *(.+)", text, _FLAGS):
        return Play([moves.Note(note[1])])
    if missed := re.fullmatch(r"missed: *(.+)", text, _FLAGS):
        return Play([moves.Missed(missed[1])])
    if told := re.fullmatch(r"(counted|adjusted): *(.*)", text, _FLAGS):
        read = read_count if told[1].lower() == "counted" else read_adjusted
        settings, note_text, _ = parts_of_line(told[2], moment)
        return Play([read(settings, moment)], note=note_text)
    said = _PRONOUN.fullmatch(text)
    if said and split_verb(said[2])[0] and not moment.is_whole_name(said[1]):
        return _by_whoever_may(said[2], moment)
    return _only_reading(text, moment)


def _by_whoever_may(text: str, moment: Moment) -> Play:
    """It is the due player's, unless it is a Make that somebody else could be playing."""
    play = _only_reading(text, moment)
    if not (play.moves and isinstance(make := play.moves[0], moves.Make)):
        return play
    everyones = (replace(make, player=player) for player in moment.people())
    legal = [each for each in everyones if moment.trial.after(each)]
    if len(legal) > 1:
        raise AmbiguousError.between(*(move_line(each, moment, True) for each in legal[:2]))
    return replace(play, moves=legal or [make])


def read_letters(line: str, moment: Moment) -> list[Move]:
    """Shorthand in which every letter is a cube's or a cell's, even if they also spell a word."""
    text, _, forced = parts_of_line(line, moment)
    return next(_tiles_or_cubes(None, None, text, forced, moment))


def without_preamble(line: str) -> str:
    text = _PREAMBLE.sub("", _NUMBERED.sub("", line.strip()))
    while implied := _IMPLIED.match(text):
        text = text[implied.end() :] or implied[1]
    return text


def subjects(text: str, moment: Moment) -> list[list[Subject]]:
    """Who the line may be about, in tiers. The first is shorthand, and each rules out the next."""
    named = list(moment.leading_names(text))
    before_colon = [
        (player, rest) for player, name, rest in named if text[len(name) :].lstrip().startswith(":")
    ]
    terse: list[Subject] = [each for each in before_colon if is_terse(each[1], moment)]
    if not before_colon and is_terse(text, moment):
        whole: list[Subject] = [
            (player, rest) for player, name, rest in named if moment.is_whole_name(name)
        ]
        return [[(None, text)], whole]
    with_verb: list[Subject] = [(player, rest) for player, _, rest in named if split_verb(rest)[0]]
    without: list[Subject] = [
        (player, rest)
        for player, name, rest in named
        if not split_verb(rest)[0] and ((player, rest) in before_colon or _is_name(name, moment))
    ]
    if split_verb(text)[0]:
        return [terse, with_verb, [(None, text)], without]
    return [terse, with_verb, [*without, (None, text)]]


def _is_name(start: str, moment: Moment) -> bool:
    """The s of "s 2r" is a Swamp, although it could start Sol."""
    could_be_more = name_key(start) in SMALL_WORDS or start.isdigit() or is_terse(start, moment)
    return moment.is_whole_name(start) or not could_be_more


def _only_reading(text: str, moment: Moment) -> Play:
    errors: list[RefusedError] = []
    for place, tier in enumerate(subjects(text, moment)):
        readings: list[Play] = []
        for player, rest in tier:
            try:
                for play in _said(player, rest, replace(moment, shorthand=not place)):
                    readings += [] if play.moves in (each.moves for each in readings) else [play]
            except RefusedError as error:
                errors.append(error)
        if len(readings) > 1:
            one, other = (
                each.moves[0] if each.moves else moment.trial.previous for each in readings[:2]
            )
            raise AmbiguousError.between(*(move_line(move, moment, True) for move in (one, other)))
        if readings:
            _check_not_marks_pick(text, readings[0], moment)
            return readings[0]
    stranger = re.match(r"([^:]{1,40}):", text)
    is_plain = len(errors) == 1 and not isinstance(errors[0], AmbiguousError)
    if stranger and is_plain and not split_verb(text)[0]:
        moment.player(stranger[1].strip())  # which says that nobody has this name
    raise errors[0]


def _check_not_marks_pick(text: str, play: Play, moment: Moment) -> None:
    """Somebody may be called Mark."""
    due, word = moment.state.due(), text.partition(" ")[0]
    marked = [move.terrain for move in play.moves if isinstance(move, moves.Mark)]
    his_pick = due.task is Task.PICK and due.player in moment.players_called(word)
    if marked and his_pick and not (play.named or moment.game.map_only):
        cubes = moment.letters(marked)
        raise AmbiguousError.between(f"{word}: {cubes}", f"energy {cubes}")


def parts_of_line(text: str, moment: Moment) -> tuple[str, str, bool]:
    """The move itself, its note, and whether it stands although it is illegal."""
    text, findings = re.subn(r"(?: \[[a-z-]+(?:, allowed)?\]){1,9}$", "", text)
    move, *note = _NOTE.split(text, 1)
    move = _POWERS.sub("", move)
    if len(move) > LONGEST_MOVE:
        raise RefusedError("That is too long for a move. Start it with: note")
    has_name = re.search("[.;] ", move.partition("#")[0]) or any(
        "#" in name and name in move for name in moment.game.players
    )
    move = visible(move if has_name else without_comment(move))  # a name may hold a #
    return move.rstrip(".! "), "".join(note), bool(findings) or move.endswith("!")


def _said(player: int | None, text: str, moment: Moment) -> list[Play]:
    terse = is_terse(text, moment)
    verb, rest = (None, text) if terse and not _FIRST_VERBS.match(text) else split_verb(text)
    glued = text[:4].lower() == "mark" and moment.find_terrain(text[4:].rstrip("! ")) is not None
    if glued and (player is None or verb is not Verb.MARK):  # "Sol marks" names no Swamp
        verb, rest = Verb.MARK, text[4:]
    if verb is Verb.AWARD:
        found = _AWARD.fullmatch(rest)
        points = as_integer(found[1].replace(",", "")) if found else None
        if player is None or not found or not isinstance(points, int):
            raise RefusedError(
                "Type the player, the points and why: award luna 4 longest Swamp", code="award-form"
            )
        return [Play([moves.Award(player, points, found[2] or "")], named=True)]
    rest, note, forced = parts_of_line(rest, moment)
    if moment.at_prompt and re.search(r"\w!$", text) and not (terse or _FIRST_VERBS.match(text)):
        forced = False  # a sentence may just be exclaimed, so the recorder asks first
    readings = _moves(verb, player, rest, forced, moment)
    return [Play(played, forced, note, player is not None) for played in readings]


def _moves(
    verb: Verb | None, player: int | None, text: str, forced: bool, moment: Moment
) -> Iterator[list[Move]]:
    """Each thing that it could mean."""
    state = moment.state
    mark_is_due = state.owes_mark() and not state.round.drafting
    if verb is None and player is None and _BOTH_PASS.fullmatch(text):
        if moment.rules.seats > 2:
            raise RefusedError(
                'That is for two players. Type "-" for each pass, or leave them out.'
            )
        first = moment.whose(None, state.round.mover)
        yield list(map(moves.Pass, moment.rules.seating.round_from[first]))
    elif verb is Verb.PASS or (verb is None and text in _DASHES):
        if name_key(text) not in ("", *_DASHES, "with no legal make", "again", "too"):
            if player is not None or len(moment.players_called(text)) != 1:
                raise RefusedError(f"A pass takes nothing after it, so drop {quoted(text)}.")
            player = moment.player(text)
        yield [moves.Pass(moment.whose(player, state.round.mover))]
    elif verb is Verb.CONCEDE:
        if player is None and not text and len(moment.people()) == 1:
            player = moment.people()[0]
        if (player is None) == (not text):
            likely = moment.people()[0] if player is None else player
            raise RefusedError(
                f"Say just who gives up, as in: concede {moment.game.players[likely]}"
            )
        yield [moves.Concede(moment.player(text) if player is None else player)]
    elif verb is Verb.MARK or (verb is Verb.CHOOSE and (mark_is_due or "energy" in text.lower())):
        yield _marks(player, text, moment)
    elif verb is Verb.MAKE:
        yield [read_make(text, player, forced, moment)]
    else:
        yield from _tiles_or_cubes(
            Verb.PICK if verb is Verb.CHOOSE else verb, player, text, forced, moment
        )


def _marks(player: int | None, text: str, moment: Moment) -> list[Move]:
    what = re.sub(r"^(?:mark|energy)\b *| *\b(?:(?:for|as) )?energy$", "", text, flags=_FLAGS)
    terrains = read_terrains(what if moment.find_terrain(text) is None else text, moment)
    if not terrains:
        raise RefusedError(
            f"Name the terrain to mark, as in: mark {moment.letters([0])}", code="no-terrain"
        )
    marking = moment if moment.game.map_only else replace(moment, mover=None)
    marker = marking.whose(player, moment.state.round.active)
    return [moves.Mark(marker, terrain) for terrain in terrains]


def _tiles_or_cubes(
    verb: Verb | None, player: int | None, text: str, forced: bool, moment: Moment
) -> Iterator[list[Move]]:
    may_make = verb is not Verb.PICK and names_a_cell(text, moment)  # one also draws tiles
    if may_make and verb is None and is_terse(text, moment):
        yield [read_make(text, player, forced, moment)]
        return
    try:
        yield _cubes(verb, player, text, forced, moment)
    except RefusedError:
        if not may_make:
            raise
        yield [read_make(text, player, forced, moment)]
        return
    with suppress(RefusedError):
        made = read_make(text, player, forced, moment) if may_make else None
        if made and set(made.at) <= moment.rules.grid.cells.keys():
            yield [made]


def _cubes(
    verb: Verb | None, player: int | None, text: str, forced: bool, moment: Moment
) -> list[Move]:
    if verb is Verb.DRAW and name_key(text) in ("?", "unknown"):
        drafts.check_tracked(moment)
        if moment.find_terrain(text) is None:
            return [moves.UnknownDraw()]
    if verb is Verb.PICK and player is not None and (each := _each_takes(player, text, moment)):
        return each
    text, the_rest = _THE_REST.subn("", text)
    parts, signs = read_cubes(text, moment)
    drafts.check_tracked(moment)
    if signs:
        return drafts.whole_draft(parts, signs, player, moment)
    if verb is Verb.DRAW:
        if not parts[0] and any(moment.state.next_pouch()) and not forced:
            raise RefusedError("Type the cubes that were drawn, or: draw ?")
        return [moves.Draw(parts[0])]
    if verb is None and not the_rest:
        return drafts.draw_or_pick(parts[0], player, forced, moment)
    return drafts.pick(parts[0], player, bool(the_rest), moment)


def _takings(player: int, text: str, moment: Moment) -> list[tuple[int, str]]:
    for gap in re.finditer(r"[.,;] +(?:and +)?| and +", text):
        for other, _, rest in moment.leading_names(text[gap.end() :]):
            verb, theirs = split_verb(rest)
            if verb in (Verb.PICK, Verb.CHOOSE) and other != player:
                return [(player, text[: gap.start()]), *_takings(other, theirs, moment)]
    return [(player, text)]


def _each_takes(player: int, text: str, moment: Moment) -> list[Move]:
    """For "Sol takes this. Luna takes that", which is the whole draft or else some picks."""
    if len(said := _takings(player, text, moment)) < 2:
        return []
    drafts.check_tracked(moment)
    taken = [(who, read_cubes(cubes, moment)[0][0]) for who, cubes in said]
    picking, shares = moment.state.due().task is Task.PICK, dict(taken)
    if picking and sum(len(cubes) for _, cubes in taken) < len(moment.state.round.offer):
        if any(RESTORE in cubes for _, cubes in taken):
            raise RefusedError("A pick is of terrain cubes.")
        return [moves.Pick(who, cubes) for who, cubes in taken if cubes]
    if not len(taken) == len(shares) == moment.rules.seats:
        raise RefusedError("Name each player once, with all that they took.")
    parts = [shares[seat] for seat in moment.rules.seating.round_from[player]]
    return drafts.whole_draft(parts, "|" * (len(parts) - 1), player, moment)


def is_whole_draft(text: str, moment: Moment) -> bool:
    rests = [rest for _, name, rest in moment.leading_names(text) if moment.is_whole_name(name)]
    return bool(re.search("[/|]", without_comment(min([text, *rests], key=len))))
