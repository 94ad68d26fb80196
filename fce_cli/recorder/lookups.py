"""What a session can be asked to show, as documents."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from fce_cli.bots.studies.review import USUAL_SEED, UnreviewableError, review
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.referee.replay import Replay
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.moves import Draw, Make
from fce_cli.reading.problems import did_you_mean, quoted
from fce_cli.reading.spelling import as_cell, name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.commands import COMMANDS, WORDS
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.moment import Moment
from fce_cli.rulesets.versions import house_rules
from fce_cli.system.shell import Advice, command_line
from fce_cli.views.formats.document import Block, Labelled, Lines, Map
from fce_cli.views.formats.text import WIDTH, shortened, wrapped
from fce_cli.views.game import answers
from fce_cli.views.game.position import (
    NoSuchRoundError,
    after_move,
    end_of_round,
    round_caption,
)
from fce_cli.views.game.review import review_document
from fce_cli.views.game.scores import ScoreSheet
from fce_cli.views.game.story import cells_touched, numbered, story, told
from fce_cli.views.rules.cheatsheet import cheatsheet, deed_form, deed_forms
from fce_cli.views.rules.rulebook import at_the_table
from fce_cli.views.rules.teaching import how_to_win

_ALSO = (
    ("undo   fix N ENTRY", "take back a line; change move N"),
    ("draw ?   count", "nobody noted the draw; say what cubes are held"),
    ("moves   map N   score", "look back; see the score"),
    ("note TEXT   end   quit", "a remark; stop the game; leave, with all saved"),
)
_ASKING = (
    ("options   hint", "what may be done now; what a bot would do"),
    ("rules   pouch   score", 'or ask in words, such as "can desert replace forest?"'),
    ("undo   quit", "take back a line; leave, with all saved"),
    ("help", "more shorthand, and every command"),
)


def score_sheet(recording: Recording) -> ScoreSheet:
    return ScoreSheet(recording.log, Replay(recording.state, recording.findings))


def review_advice(recording: Recording) -> list[str]:
    if not any(isinstance(move, Draw) for move in recording.log.game.moves):
        return []
    return [
        Advice("To see where the game turned, run:", command_line("review", recording.log.file))
    ]


def at_the_end(recording: Recording) -> list[Block]:
    return [*score_sheet(recording).document(), *review_advice(recording)]


class Asked(NamedTuple):
    recording: Recording
    moment: Moment
    topic: str
    is_typed: bool  # or else what to type is of no use


def _shorthand(rows: Iterable[tuple[str, str]], rules: Rules) -> Lines:
    letters = "  ".join(f"{kind.letter.lower()} {kind.title}" for kind in rules.terrains)
    return Lines(
        [*wrapped(letters), *(shortened(f"{typed:25} {means}", WIDTH) for typed, means in rows)]
    )


def _basics(asked: Asked) -> Iterator[Block]:
    """The few things that a newcomer needs."""
    moment, rules = asked.moment, asked.moment.rules
    last = len(rules.terrains) - 1
    make = moment.letters([last])
    if moment.is_playing:
        draft = moment.letters([0, last]), "a pick: the letters of the cubes"
        passing = f"-   done   mark {make}", "a pass; no more turns this round; the Energy mark"
    else:
        draft = cheatsheet(rules)[2][0], "a round's cubes, as they were picked; x is a Restore"
        passing = f"-   mark {make}", "a pass; the Energy mark"
    making = f"{make} c2   {make} c2 c1", "a Make: the terrain, then a cell for each tile"
    unlike = 'These are not the standard rules: see "rules".' if house_rules(rules) else ""
    yield " ".join([*how_to_win(rules), unlike])
    yield _shorthand([draft, making, passing, *deed_forms(rules), *_ASKING], rules)
    yield "Cells: count along the row. Even rows use the letters marked even."


def _help(asked: Asked) -> Iterator[Block]:
    word, rules = name_key(asked.topic), asked.moment.rules
    deeds = (it for it in deeds_in(rules) if word in (it.key, *map(name_key, it.titles(rules))))
    if word == "commands":
        yield Labelled([(name, command.summary) for name, command in COMMANDS.items()])
    elif word in WORDS:
        command = COMMANDS[WORDS[word]]
        yield command.about
        yield Lines([f"  {form}" for form in dict.fromkeys((command.form, *command.examples))])
        if command.also:
            yield f"Also: {command.also}"
    elif kind := next(deeds, None):
        yield Lines([f"  {deed_form(kind)}"])
        yield "Leave out any part that the rest settles, and the first word before a name."
        yield from at_the_table(rules, kind.key, False)
    elif word in ("", "move", "me"):
        rows = (*cheatsheet(rules, asked.moment.short_name(1)[:6]), *_ALSO)
        yield _shorthand(rows, rules)
        yield 'Plain words work too. "help commands" lists them all, and "help WORD" tells more.'
    elif on_rules := list(at_the_table(rules, word, False)):
        yield from on_rules
    else:
        hint = did_you_mean(word, COMMANDS)
        raise RefusedError(f"There is no help on {quoted(asked.topic)}. {hint}")


def _score(asked: Asked) -> list[Block]:
    sheet = score_sheet(asked.recording)
    if asked.topic:
        return [Map(sheet.state.board, shows_worth=True), sheet.table(in_full=True)]
    result, *remarks = sheet.remarks()
    return [result, sheet.table(), *remarks, '"score tiles" shows how each row adds up.']


def _round_number(topic: str) -> int | None:
    found = re.fullmatch(r"(?:round ?)?([0-9]{1,9})", topic.lower())
    return int(found[1]) if found else None


def _map(asked: Asked) -> list[Block]:
    played, log, number = asked.recording.steps, asked.recording.log, _round_number(asked.topic)
    if asked.topic and number is None:
        raise RefusedError('Type "map" for the position now, or "map 8" for the end of round 8.')
    if number is None:
        return list(after_move(played[-1] if played else None, log))
    if number == 0:
        return ["At the start.", *after_move(None, log)]
    step = end_of_round(played, number)
    return [round_caption(step, played), *after_move(step, log)]


def _moves(asked: Asked) -> list[Block]:
    played, log = asked.recording.steps, asked.recording.log
    if (number := _round_number(asked.topic)) is not None:
        end_of_round(played, number)
        played = [step for step in played if step.state.round.number == number]
    elif name_key(asked.topic) not in ("", "moves"):
        return _find(asked)
    return [Lines(list(story(played, log))) if played else "There are no moves yet."]


def _find(asked: Asked) -> list[Block]:
    played, log, board = asked.recording.steps, asked.recording.log, asked.moment.game.opening.board
    if not asked.topic:
        raise RefusedError("Say what to find, as in: find g4")
    cell, lines = as_cell(asked.topic), []
    if re.fullmatch("[A-Z][0-9]+", cell):
        found = [step for step in played if cell in cells_touched(step.move)]
        terrain = board.terrain_at(board.grid.cells.get(cell, 0))
        if terrain is not None:
            lines.append(f"{cell} held {board.rules.cube_title(terrain)} at the start.")
    else:
        terrain = asked.moment.find_terrain(asked.topic)
        word = name_key(asked.topic if terrain is None else board.rules.cube_name(terrain))
        found = [step for step in played if word in name_key(told(step, log))]
    lines += (line for step in found for line in numbered(step, log))
    return [Lines(lines) if lines else f"No move has {quoted(cell)} in it."]


def _rules(asked: Asked) -> list[Block]:
    if blocks := list(at_the_table(asked.moment.rules, asked.topic, False)):
        return blocks
    raise RefusedError(f'No rule is about {quoted(asked.topic)}. "rules" shows them all.')


def _about(asked: Asked) -> list[Block]:
    more = 'No rule fits that. Try "score", "pouch", "hint", "rules", or "?" for what to type.'
    return list(at_the_table(asked.moment.rules, asked.topic, True)) or [*_options(asked), more]


def _options(asked: Asked) -> Iterator[Block]:
    return answers.options(asked.moment.state, asked.moment.game)


def _cubes(asked: Asked) -> Iterator[Block]:
    moment = asked.moment
    return answers.held(moment.state, moment.game, Gist.of(asked.topic, moment).player)


def _whether(asked: Asked) -> list[Block]:
    gist, state = Gist.of(asked.topic, asked.moment), asked.moment.state
    player = state.round.mover if gist.player is None else gist.player
    make = Make(player, gist.terrains[0], None, tuple(gist.cells))
    return [answers.whether(state, asked.moment.game, make)]


def _review(asked: Asked) -> Iterator[Block]:
    try:
        found = review(asked.moment.game, USUAL_SEED)
    except UnreviewableError as cause:
        raise RefusedError(f"This game cannot be reviewed. {cause}.") from None
    return review_document(found, asked.recording.log, USUAL_SEED)


_PAGES: dict[str, Callable[[Asked], Iterable[Block]]] = {
    "basics": _basics,
    "help": _help,
    "score": _score,
    "map": _map,
    "moves": _moves,
    "find": _find,
    "rules": _rules,
    "about": _about,
    "options": _options,
    "cubes": _cubes,
    "whether": _whether,
    "review": _review,
    "pouch": lambda asked: answers.pouch(asked.moment.state, asked.recording.steps),
    "hint": lambda asked: answers.hint(
        asked.moment.trial.referee, asked.recording.log, asked.is_typed
    ),
}


def look_up(page: str, asked: Asked) -> list[Block]:
    try:
        return list(_PAGES[page](asked))
    except NoSuchRoundError as error:
        raise RefusedError(str(error)) from None
