"""What the recorder can be asked to show, as lines for a terminal."""

import re
from collections.abc import Callable, Sequence

from fce_cli.bots.studies.review import USUAL_SEED, UnreviewableError, review
from fce_cli.game.deeds.every import deeds_in
from fce_cli.game.referee.replay import Replay, Step, round_end
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.table.moves import Draw, Make
from fce_cli.logs.doubts import missed_moves
from fce_cli.reading.problems import did_you_mean, quoted
from fce_cli.reading.spelling import as_cell, name_key
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.commands import COMMANDS, WORDS
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import Show
from fce_cli.recorder.session import Answer, Outcome, Session
from fce_cli.rulesets.versions import house_rules
from fce_cli.system.shell import Advice, command_line
from fce_cli.views.formats.document import as_text
from fce_cli.views.formats.text import WIDTH, shortened, wrapped
from fce_cli.views.game import answers
from fce_cli.views.game.maps import counted_map
from fce_cli.views.game.position import no_such_round, position_lines, round_caption, tiles_placed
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


def at_the_end(recording: Recording, colour: bool) -> list[str]:
    """What a terminal shows when the game is over."""
    advice = (line for said in review_advice(recording) for line in wrapped(said))
    return [*as_text(score_sheet(recording).document(colour)), *advice]


def _first_help(moment: Moment) -> list[str]:
    """The few things that a newcomer needs."""
    rules = moment.rules
    draft, make = cheatsheet(rules)[2], moment.letters([len(rules.terrains) - 1])
    rows = [
        (moment.letters([0, len(rules.terrains) - 1]), "a pick: the letters of the cubes")
        if moment.on_screen
        else (draft[0], "a round's cubes, as they were picked; x is a Restore"),
        (f"{make} c2   {make} c2 c1", "a Make: the terrain, then a cell for each tile"),
        (
            f"-   {'done   ' if moment.on_screen else ''}mark {make}",
            f"a pass; {'no more turns this round; ' if moment.on_screen else ''}the Energy mark",
        ),
        *deed_forms(rules),
        *_ASKING,
    ]
    unlike = 'These are not the standard rules: see "rules".' if house_rules(rules) else ""
    return [
        *wrapped(" ".join([*how_to_win(rules), unlike])),
        *_letters(rules),
        *(shortened(f"{typed:25} {means}", WIDTH) for typed, means in rows),
        "Cells: count along the row. Even rows use the letters marked even.",
    ]


def _letters(rules: Rules) -> list[str]:
    return wrapped("  ".join(f"{kind.letter.lower()} {kind.title}" for kind in rules.terrains))


def _help(recording: Recording, rest: str, colour: bool) -> list[str]:
    word = name_key(rest)
    if word in WORDS:
        command = COMMANDS[WORDS[word]]
        also = [f"Also: {', '.join(command.also.split(', '))}"] if command.also else []
        forms = (f"  {form}" for form in command.forms.split(" ; "))
        return [*wrapped(command.about), "", *forms, "", *also]
    rules = recording.log.game.rules
    for kind in deeds_in(rules):
        if word in (kind.key, *map(name_key, kind.titles(rules))):
            how = "Leave out any part that the rest settles, and the first word before a name."
            return [
                f"  {deed_form(kind)}",
                *wrapped(how),
                "",
                *as_text(at_the_table(rules, kind.key, False)),
            ]
    if word not in ("", "move", "me"):
        if on_rules := list(as_text(at_the_table(rules, word, False))):
            return on_rules
        raise RefusedError(f"There is no help on {quoted(rest)}. {did_you_mean(word, COMMANDS)}")
    game = recording.log.game
    name, last = game.players[1].split()[0].lower()[:6], game.rules.terrains[-1].name
    rows = (*cheatsheet(game.rules, name), *_ALSO)
    listed = " ".join(typed for typed, _ in rows).split()
    more = " ".join(word for word in COMMANDS if word not in (*listed, "pass", "help", "save"))
    return [
        *_letters(game.rules),
        *(shortened(f"{typed:25} {means}", WIDTH) for typed, means in rows),
        shortened(f'Plain words work too: "picks 2 {last}", "{name} makes {last} at c4".', WIDTH),
        *wrapped(f'"help WORD" tells more, also of: {more}', "", "  "),
    ]


def _score(recording: Recording, rest: str, colour: bool) -> list[str]:
    sheet = score_sheet(recording)
    if rest:
        return [*counted_map(recording.state.board, colour), "", *sheet.table(in_full=True).text()]
    result, *remarks = sheet.remarks()
    return list(
        as_text([result, sheet.table(), *remarks, '"score tiles" shows how each row adds up.'])
    )


def _map(recording: Recording, rest: str, colour: bool) -> list[str]:
    played, game = recording.steps, recording.log.game
    found = re.fullmatch(r"(?:round ?)?([0-9]{1,9})|", rest.lower())
    if not found:
        raise RefusedError('Type "map" for the position now, or "map 8" for the end of round 8.')
    if not found[1]:
        latest = tiles_placed(played[-1] if played else None)
        return [*position_lines(recording.state, game, colour, latest), *_doubt(recording, played)]
    if not int(found[1]):
        return ["At the start.", *position_lines(game.opening, game, colour, 0)]
    if game.map_only or not (step := round_end(played, int(found[1]))):
        raise RefusedError(no_such_round(played, game, int(found[1])))
    lines = position_lines(step.state, game, colour, 0)
    return [round_caption(step, played), *lines, *_doubt(recording, played[: step.number])]


def _doubt(recording: Recording, played: Sequence[Step]) -> list[str]:
    doubt = missed_moves(recording.log, len(played))
    return wrapped(doubt) if doubt else []


def _moves(recording: Recording, rest: str, colour: bool) -> list[str]:
    if asked := re.fullmatch(r"(?:round ?)?([0-9]{1,9})", rest.lower()):
        played = [step for step in recording.steps if step.state.round.number == int(asked[1])]
        if not played:
            raise RefusedError(no_such_round(recording.steps, recording.log.game, int(asked[1])))
        return list(story(played, recording.log))
    if name_key(rest) not in ("", "moves"):
        return _find(recording, rest, colour)
    return list(story(recording.steps, recording.log)) or ["There are no moves yet."]


def _find(recording: Recording, rest: str, colour: bool) -> list[str]:
    log, board = recording.log, recording.log.game.opening.board
    if not rest:
        raise RefusedError("Say what to find, as in: find g4")
    cell, lines = as_cell(rest), []
    if re.fullmatch("[A-Z][0-9]+", cell):
        found = [step for step in recording.steps if cell in cells_touched(step.move)]
        terrain = board.terrain_at(board.grid.cells.get(cell, 0))
        if terrain is not None:
            lines.append(f"{cell} held {board.rules.cube_title(terrain)} at the start.")
    else:
        terrain = Moment.now(recording).find_terrain(rest)
        word = name_key(rest if terrain is None else board.rules.cube_name(terrain))
        found = [step for step in recording.steps if word in name_key(told(step, log))]
    lines += (line for step in found for line in numbered(step, log))
    return lines or wrapped(f"No move has {quoted(cell)} in it.")


def _rules(recording: Recording, rest: str, colour: bool) -> list[str]:
    if lines := list(as_text(at_the_table(recording.log.game.rules, rest, False))):
        return lines
    raise RefusedError(f'No rule is about {quoted(rest)}. "rules" shows them all.')


def _about(recording: Recording, question: str, colour: bool) -> list[str]:
    lines = list(as_text(at_the_table(recording.log.game.rules, question, True)))
    more = 'No rule fits that. Try "score", "pouch", "hint", "rules", or "?" for what to type.'
    return lines or [*PAGES["options"](recording, "", colour), "", *wrapped(more)]


def _cubes(recording: Recording, question: str, colour: bool) -> list[str]:
    player = Gist.of(question, Moment.now(recording)).player
    return list(as_text(answers.held(recording.state, recording.log.game, player)))


def _whether(recording: Recording, question: str, colour: bool) -> list[str]:
    gist, state = Gist.of(question, Moment.now(recording)), recording.state
    player = state.round.mover if gist.player is None else gist.player
    make = Make(player, gist.terrains[0], None, tuple(gist.cells))
    return wrapped(answers.whether(state, recording.log.game, make))


def _review(recording: Recording, rest: str, colour: bool) -> list[str]:
    try:
        found = review(recording.log.game, USUAL_SEED)
    except UnreviewableError as cause:
        raise RefusedError(f"This game cannot be reviewed. {cause}.") from None
    return list(as_text(review_document(found, recording.log, USUAL_SEED, colour)))


PAGES: dict[str, Callable[[Recording, str, bool], list[str]]] = {
    "help": _help,
    "score": _score,
    "map": _map,
    "moves": _moves,
    "find": _find,
    "rules": _rules,
    "about": _about,
    "cubes": _cubes,
    "whether": _whether,
    "review": _review,
    "options": lambda game, *_: list(as_text(answers.options(game.state, game.log.game))),
    "pouch": lambda game, *_: list(as_text(answers.pouch(game.state, game.steps))),
    "hint": lambda game, *_: list(as_text(answers.hint(game.trial().referee, game.log))),
}


def with_page(answer: Answer, session: Session, colour: bool) -> tuple[Answer, list[str]]:
    """The page that was asked for, or a refusal if there is none such."""
    if not isinstance(asked := answer.request, Show):
        return answer, []
    if asked.page == "basics":
        return answer, _first_help(session.moment())
    try:
        return answer, PAGES[asked.page](session.recording, asked.topic, colour)
    except RefusedError as error:
        return Answer(Outcome.REFUSED, [str(error)], error=error), []
