"""The words that start a line which is not a plain move, and what each is for."""

import re
from typing import NamedTuple

from fce_cli.reading.typography import INVISIBLE, visible
from fce_cli.recorder.language.verbs import split_verb
from fce_cli.recorder.language.vocabulary import Moment


class Command(NamedTuple):
    forms: str  # examples, apart by " ; "
    about: str
    also: str = ""  # other words for it


COMMANDS = {
    "draw": Command(
        "draw mrxrpfr ; draw ?",
        "A round's draw, with x for a Restore cube. With ?, nobody noted its cubes, "
        'and they go unchecked until "count".',
    ),
    "pass": Command("- ; pass ; end turn", "The player who is due passes."),
    "mark": Command("mark r ; energy river", "The Active Player's Energy mark."),
    "note": Command("note slow round", "A remark, kept among the moves."),
    "end": Command("end out of time", "The players stop the game, for that reason."),
    "concede": Command("concede luna", "That player gives up, and the other wins.", "resign"),
    "award": Command("award luna 4 longest Swamp", "Points from outside the rules."),
    "count": Command(
        "count sol rrf luna mp ; count sol 2r luna -",
        "All the cubes that each player holds now. A dash is none.",
    ),
    "adjust": Command(
        "adjust luna river=3 ; adjust luna rank river=1 ; adjust luna bonus e5 ; "
        "adjust h5=forest a1=empty ; adjust discard river=2 ; adjust range c5 e5",
        "Make the log match the table: cubes, ranks, a bonus cell, tiles, the discard pile "
        "or the ends of the range. It sets what it names and nothing else.",
    ),
    "undo": Command("undo ; undo 2", "Take back the last line, or the last two.", "back oops"),
    "redo": Command("redo ; redo 2", "Put back what undo took."),
    "fix": Command(
        "fix 12 r c4 ; fix last r c4 ; fix 12 r/pf/rr/m",
        "Replace a move, and keep the later ones. The entry is read as if typed at that point. "
        "A whole draft replaces its round's draw and picks.",
        "edit change",
    ),
    "insert": Command("insert 12 r c4", "Add a move before move 12."),
    "delete": Command("delete 12 ; delete last", "Remove a move.", "remove"),
    "allow": Command(
        "allow 12 trying free Swamps", "The table agreed to a move, so its findings do not count."
    ),
    "rename": Command("rename sol Solveig", "Change a player's name, all through the log."),
    "swap": Command(
        "swap", "The other player was first: the names trade places, in the moves too."
    ),
    "start": Command(
        "start forest d7 ; start forest d7 plains g5", "Where a starting tile really was."
    ),
    "label": Command("label version=3", 'A label, by which "fce stats --by" can group games.'),
    "date": Command("date 14 March 2026", "The day on which the game was played."),
    "totals": Command("totals 41 37", "The table's own totals, the first player's first."),
    "closing": Command("closing Swamps felt weak", "What the players said of the game."),
    "rating": Command("rating 4", "How good the game was, from 1 to 5.", "rate"),
    "rematch": Command(
        "rematch ; rematch sunday.yaml",
        "Open a new log with the same set-up, and the other player first.",
    ),
    "moves": Command("moves", "Every move so far, with its number.", "list history"),
    "find": Command("find g4 ; find swamp", "The moves that touched a cell, or that hold a word."),
    "map": Command(
        "map ; map 8", "The map, cubes and ranks now, or at the end of round 8.", "board rank ranks"
    ),
    "score": Command(
        "score ; score tiles", "The score as it stands, or the tiles that count.", "scores points"
    ),
    "pause": Command("pause", "Stop the clock until the next move."),
    "save": Command("save", "There is no need: every entry is saved at once."),
    "help": Command("? ; help fix", "The shorthand in brief, or one command."),
    "quit": Command("quit", "Leave. The game can be taken up again later.", "exit q"),
}
WORDS = {word: name for name, each in COMMANDS.items() for word in (name, *each.also.split())}
CORRECTIONS = ("fix", "insert", "delete", "allow")
# These win over cube letters and terrains that spell them. The others lose, so that a line which
# has been a move under some house rules stays one.
_RESERVED = {
    *("pass", "mark", "draw", "note", "end", "award", "adjust", "undo", "redo", *CORRECTIONS),
    *("totals", "closing", "rating", "help", "score", "map", "pause", "quit"),
}
_ONLY_TEXT = ("note", "end", "closing")
_WITH_FREE_TEXT = (*_ONLY_TEXT, "award", "allow", "fix", "insert", "rename", "label")
_COMMAND = re.compile(rf"({'|'.join(WORDS)})(?![^\W\d_]) ?(.*)", re.IGNORECASE | re.DOTALL)


def command_of(line: str, moment: Moment) -> tuple[str, str]:
    """The command that starts the line, if one does, and what follows it."""
    plain = visible(line).strip()
    asked = re.sub(r"^show (the )?(?=\w)", "", plain, flags=re.IGNORECASE)
    if asked != plain and asked.lower().startswith("round"):
        asked = f"map {asked}"
    found = _COMMAND.fullmatch(f"help {plain[1:]}" if plain.startswith("?") else asked)
    name, colon, _ = plain.partition(":")
    if not found or (colon and moment.players_called(name)):
        return "", plain
    typed, rest = found[1].casefold(), found[2].removeprefix(":").strip()
    word = WORDS.get(typed, "")
    if not word or (typed not in _RESERVED and moment.is_shorthand(plain)):
        return "", plain
    if word not in _ONLY_TEXT and _starts_with_player(plain, typed, moment):
        return "", plain
    if word not in _WITH_FREE_TEXT:
        return word, re.sub(r"(?<![= ])\.$", "", rest)  # a dot on its own is an empty cell
    if rest and plain != line:  # it keeps its invisible marks
        starts = [at for at, char in enumerate(line) if not INVISIBLE.match(char)]
        rest = line[starts[len(visible(line).rstrip()) - len(rest)] :].strip()
    return word, rest


def _starts_with_player(line: str, word: str, moment: Moment) -> bool:
    """Somebody may be called Mark, or Q."""
    return any(
        moment.is_whole_name(name)
        and (split_verb(rest)[0] or (word not in _RESERVED and rest and moment.is_shorthand(rest)))
        for _, name, rest in moment.leading_names(line)
    )


def usage(word: str) -> str:
    return f"Type it like this: {COMMANDS[word].forms.split(' ; ')[0]}"
