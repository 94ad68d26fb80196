"""The table of commands."""

import re
from collections.abc import Callable
from typing import NamedTuple

from fce_cli.english import listing
from fce_cli.game.deeds.every import Move
from fce_cli.logs.feedback import QUESTIONS
from fce_cli.reading.spelling import name_key
from fce_cli.recorder import requests
from fce_cli.recorder.language import arguments
from fce_cli.recorder.language.amendments import read_adjust, read_award, read_count
from fce_cli.recorder.language.feedback import read_feedback, read_rating
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.requests import Play, Request, Show

Reader = Callable[[str, Moment], Request | None]  # of what follows the word; None if it won't do


class Command(NamedTuple):
    form: str
    about: str
    read: Reader | None = None  # without one, the grammar of moves reads the line
    examples: tuple[str, ...] = ()
    also: str = ""  # other words for it, apart by commas
    cues: str = ""  # key words of a sentence that it may help with, apart by commas
    asked_by: str = ""  # and those of a question that it answers
    free_text: bool = False  # what follows is kept as typed

    @property
    def summary(self) -> str:
        return self.about.split(". ")[0].removesuffix(".") + "."


def _entry(read: Callable[[str, Moment], Move]) -> Reader:
    return lambda text, moment: Play([read(text, moment)])


def _whole_page(name: str) -> Reader:
    """It has no topic, so a sentence that starts with its word is about something else."""
    return lambda text, moment: Show(name) if len(text.split()) < 4 else None


def _page(name: str) -> Reader:
    return lambda text, moment: Show(name, text)


_HAS = "has, have, holds, holding"

_TABLE = (
    Command(
        "draw CUBES",
        "A round's draw, with x for a Restore cube. With ?, nobody noted its cubes, "
        'and they go unchecked until "count".',
        examples=("draw mrxrpfr", "draw ?"),
        cues="missed the draw, forgot the draw, lost track",
    ),
    Command("pass", "The player who is due passes.", examples=("-", "both pass")),
    Command("mark TERRAIN", "The Active player's Energy mark.", examples=("mark r",)),
    Command(
        "note TEXT",
        "A remark, kept among the moves.",
        arguments.note,
        ("note slow round",),
        free_text=True,
    ),
    Command(
        "end REASON",
        "The players stop the game for good.",
        arguments.end,
        ("end out of time",),
        cues="stop, stopping, call it",
        free_text=True,
    ),
    Command(
        "concede NAME",
        "That player gives up, which ends the game.",
        examples=("concede luna",),
        also="resign",
        cues="resigns, concedes, forfeits, surrenders",
    ),
    Command(
        "award NAME POINTS TEXT",
        "Points from outside the rules.",
        _entry(read_award),
        ("award luna 4 longest Swamp",),
        free_text=True,
    ),
    Command(
        "count NAME CUBES NAME CUBES",
        "All the cubes that each player holds now. A dash is none.",
        _entry(read_count),
        ("count sol rrf luna mp", "count sol 2r luna -"),
        cues=f"{_HAS}, lost track",
    ),
    Command(
        "adjust NAME TERRAIN=NUMBER",
        "Make one thing in the log match the table. That may be cubes, ranks, a bonus cell, "
        "tiles, the discard pile or the ends of the range.",
        _entry(read_adjust),
        (
            "adjust luna river=3",
            "adjust luna rank river=1",
            "adjust luna bonus e5",
            "adjust h5=forest a1=empty",
            "adjust discard river=2",
            "adjust range c5 e5",
        ),
        cues=_HAS,
    ),
    Command(
        "undo",
        "Take back the last line.",
        arguments.undo,
        ("undo", "undo 2"),
        "back, oops, take that back, take it back, scratch that",
        cues="undo, take back, go back, scratch, cancel, ignore, didn't, did not",
    ),
    Command("redo", "Put back what undo took.", arguments.redo, ("redo", "redo 2")),
    Command("no, CELL", "The Make just typed was at that cell instead.", arguments.no, ("no, c1",)),
    Command(
        "fix NUMBER MOVE",
        "Replace an earlier move. The new one is read as if it were typed at that point, and "
        "a whole draft replaces its round's draw and picks.",
        examples=("fix 12 r c4", "fix last r c4", "fix 12 r/pf/rr/m"),
        also="edit, change",
        cues="should, meant, instead, wrong, mistake, typo, actually, not, forgot",
        free_text=True,
    ),
    Command(
        "insert NUMBER MOVE",
        "Add a move before an earlier one.",
        examples=("insert 12 r c4",),
        cues="forgot, left out",
        free_text=True,
    ),
    Command(
        "delete NUMBER", "Remove a move.", arguments.delete, ("delete 12", "delete last"), "remove"
    ),
    Command(
        "allow NUMBER REASON",
        "The table agreed to a move, so its findings do not count.",
        arguments.allow,
        ("allow 12 trying free Swamps",),
        free_text=True,
    ),
    Command(
        "rename NAME NEW",
        "Change a player's name, all through the log.",
        arguments.rename,
        ("rename sol Solveig",),
        cues="name, called, spelt, spelled, taking over",
        free_text=True,
    ),
    Command(
        "swap NAME NAME",
        "Two names trade places, in the moves too. With two players, just swap.",
        arguments.swap,
        ("swap", "swap sol luna"),
        cues="wrong order, went first, seats",
    ),
    Command(
        "start TERRAIN CELL",
        "Where a starting tile really was.",
        arguments.start,
        ("start forest d7", "start forest d7 plains g5"),
    ),
    Command(
        "set KEY=VALUE",
        "Change one rule, for the whole game.",
        lambda text, _: requests.ChangeRules([text]) if "=" in text else None,
        ("set sacrifice=cube",),
        cues="house rule, from now on, variant",
    ),
    Command(
        "use RULES",
        "Take other rules, for the whole game.",
        lambda text, _: requests.ChangeRules(source=text.strip("\"'")) if text else None,
        ("use mine.yaml", "use sky-fire"),
    ),
    Command(
        "label KEY=VALUE",
        'A label, by which "fce stats --by" can group games.',
        arguments.label,
        ("label version=3",),
        free_text=True,
    ),
    Command("date DAY", "When the game was played.", arguments.date, ("date 14 March 2026",)),
    Command(
        "minutes NUMBER",
        "How long the game took.",
        arguments.minutes,
        ("minutes 60",),
        cues="hour, hours, minute, minutes, mins",
    ),
    Command(
        "totals NUMBER NUMBER",
        "The table's own totals, one for each player in turn.",
        arguments.totals,
        ("totals 41 37", "totals luna 37 sol 41"),
        cues="final score, totals, on paper",
    ),
    Command(
        "closing TEXT",
        "What the players said of the game.",
        lambda text, _: requests.Closing(text) if text else None,
        ("closing Swamps felt weak",),
        free_text=True,
    ),
    Command(
        "rating NUMBER",
        "How good the game was, from 1 to 5. One number is the table's. Each player's own "
        "goes in seat order, or after their name.",
        read_rating,
        ("rating 4", "rating 4 2", "rating luna 2"),
        "rate",
    ),
    Command(
        "feedback NAME QUESTION TEXT",
        "What a player thought of the game. On its own, it asks every player each question. "
        f"The questions are {listing(QUESTIONS)}.",
        read_feedback,
        ("feedback luna bored Rounds 10 to 15", "feedback"),
        free_text=True,
    ),
    Command(
        "rematch",
        "Open a new log with the same set-up, and the next player first.",
        lambda text, _: requests.Rematch(text),
        ("rematch", "rematch sunday.yaml"),
        cues="start over, start again, new game, restart",
    ),
    Command(
        "options",
        "What the player who is due may do.",
        _whole_page("options"),
        asked_by="whose, turn, option, options, afford, legal, on offer, who picks, who goes, "
        "who is next, what can, where can, what may, what now, can i pass, can i make, can i take",
    ),
    Command(
        "pouch",
        "What the pouch and the discard pile hold.",
        _whole_page("pouch"),
        also="bag",
        asked_by="bag, pouch, discard, discards, discarded, cubes left, cubes are left, next draw",
    ),
    Command(
        "rules TOPIC",
        "The rules in force, or those on a topic.",
        _page("rules"),
        ("rules", "rules desert", "rules ties"),
        "rule",
        asked_by="rule, rules, mean, work, works, happens, why, explain, worth, allowed, when, "
        "how do, how does, good for, i win, to win",
    ),
    Command(
        "hint",
        "What a bot would do here, and why.",
        _page("hint"),
        asked_by="hint, should, best, better, suggest, advice, recommend, good, would you",
    ),
    Command("review", "Where the game turned, as a bot sees it.", _page("review")),
    Command(
        "moves",
        "Every move so far, with its number.",
        _page("moves"),
        also="list, history",
        asked_by="just do, just did, just happened, just played, last move, last moves, recorded",
    ),
    Command(
        "find CELL",
        "The moves that touched a cell, or that hold a word.",
        _page("find"),
        ("find g4", "find swamp"),
    ),
    Command(
        "map ROUND",
        "The map, cubes and ranks now, or at the end of a round.",
        _page("map"),
        ("map", "map 8"),
        "board, rank, ranks",
        asked_by="see the map, see the board, look like, how many ranks, how many empty",
    ),
    Command(
        "score",
        "The score as it stands, or the tiles that count.",
        _page("score"),
        ("score", "score tiles"),
        "scores, points",
        asked_by="winning, won, losing, lost, ahead, behind, leading, lead, the score, totals",
    ),
    Command(
        "pause",
        "Stop the clock until the next move.",
        lambda *_: requests.Pause(),
        cues="break, brb, dinner, lunch, later",
    ),
    Command(
        "save",
        "There is no need: every entry is saved at once.",
        lambda *_: requests.Remind(
            requests.Remark("Every entry is saved as you type it.", "saved")
        ),
    ),
    Command(
        "help WORD",
        "The shorthand, one command, or a rule.",
        _page("help"),
        ("?", "help", "help fix", "help desert"),
        asked_by="do i type, do i enter, do i record, do i undo, do i fix, to type, to enter",
    ),
    Command(
        "quit",
        "Leave. The game can be taken up again later.",
        lambda text, _: None if text else requests.Quit(),
        ("quit",),
        "exit, q",
        cues="tomorrow, tonight, later, bye",
    ),
)
COMMANDS = {each.form.split()[0].rstrip(","): each for each in _TABLE}
WORDS = {
    word: name for name, each in COMMANDS.items() for word in (name, *each.also.split(", ")) if word
}


def cued_by(line: str, as_question: bool = False) -> list[str]:
    """The commands that have the longest key word to be found in the line."""
    words = " ".join(re.findall(r"[\w']+", name_key(line[:300])))
    found = [
        (name, len(cue))
        for name, command in COMMANDS.items()
        for cue in (command.asked_by if as_question else command.cues).split(", ")
        if cue and f" {cue} " in f" {words} "
    ]
    longest = max((length for _, length in found), default=0)
    return list(dict.fromkeys(name for name, length in found if length == longest))
