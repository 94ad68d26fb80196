"""A refused line, and whether a later line puts it right."""

import re
from dataclasses import dataclass
from operator import eq

from fce_cli.game.deeds.every import Decided, Move
from fce_cli.game.play.round import Task
from fce_cli.game.table import moves
from fce_cli.reading.spelling import as_cell, name_key
from fce_cli.recorder.language.arguments import numbered
from fce_cli.recorder.language.deeds import starts
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import command_of
from fce_cli.recorder.language.tokens import LONGEST_MOVE, VERBS, Verb
from fce_cli.recorder.requests import AskForFeedback, Feedback, Fix, Insert, Play, Repair, Request

_CORRECTION, _FEEDBACK = "fix", "feedback"
_KIND_OF_COMMAND = {
    "draw": moves.Draw.key,
    "pass": moves.Pass.key,
    "mark": moves.Mark.key,
    "note": moves.Note.key,
    "end": moves.End.key,
    "concede": moves.Concede.key,
    "award": moves.Award.key,
    "count": moves.Adjust.key,
    "adjust": moves.Adjust.key,
}
_KIND_OF_VERB = {
    Verb.DRAW: moves.Draw.key,
    Verb.PICK: moves.Pick.key,
    Verb.CHOOSE: moves.Pick.key,
    Verb.MAKE: moves.Make.key,
    Verb.PASS: moves.Pass.key,
    Verb.MARK: moves.Mark.key,
    Verb.CONCEDE: moves.Concede.key,
    Verb.AWARD: moves.Award.key,
}


@dataclass(frozen=True)
class RefusedLine:
    text: str
    kinds: frozenset[str]  # what it may have been: the keys of moves, or a command's word
    player: int | None = None  # None if that cannot be told
    terrains: frozenset[int] = frozenset()
    cells: frozenset[str] = frozenset()
    offered: Move | None = None  # in its place
    corrects: tuple[int, str] = (0, "")  # the number of a move, and the entry for it

    def is_an_entry(self) -> bool:
        """Whether it mentions a cell, a cube or a kind of move."""
        return bool(self.kinds)

    def is_feedback(self) -> bool:
        """Such a line is worth keeping, but leaves no score in doubt."""
        return _FEEDBACK in self.kinds

    def is_put_right_by(self, line: str, request: Request, moment: Moment) -> bool:
        if self.text in (line, line.removeprefix("/")):
            return True
        if isinstance(request, Feedback) and self.is_feedback():
            reply, text = request.replies[0], name_key(self.text)
            if self.player is None:  # the name was what was wrong
                return name_key(reply.typed) in text
            return reply.player == self.player and reply.question in text
        if isinstance(request, AskForFeedback):
            return False
        if isinstance(request, Fix | Insert) and _CORRECTION in self.kinds:
            # One of the two was wrong, or it is another correction.
            return any(map(eq, self.corrects, _corrected_by(line, moment)))
        if isinstance(request, Insert) and request.number > len(moment.game.moves):
            request = request.play
        if not isinstance(request, Play):
            return command_of(line, moment)[0] in self.kinds
        # A line with no moves repeats the pick that was filled in.
        move = request.moves[0] if request.moves else moment.trial.previous
        return move is not None and self.is_meant_as(move)

    def is_meant_as(self, move: Move) -> bool:
        if move == self.offered:
            return True
        if isinstance(move, moves.Note) and name_key(self.text) in name_key(move.text):
            return True
        if _kind_of(move) not in self.kinds:
            return False
        if isinstance(move, Decided) and self.player not in (None, move.player):
            return False
        if not isinstance(move, moves.Make):
            return True
        shares_cell = bool(self.cells & {*move.at, move.extra})
        # Two players often make the same terrain, so that alone does not tell whose it was.
        return shares_cell or (move.terrain in self.terrains and self.player is not None)


def refused_line(
    text: str, moment: Moment, request: Request | None = None, offer: Repair | None = None
) -> RefusedLine:
    """There is a `request` if the line could be read."""
    first = offer.requests[0] if offer and len(offer.requests) == 1 else None
    offered = first.moves[0] if isinstance(first, Play) and first.moves else None
    if isinstance(request, Play) and request.moves:
        return _of_move(text, request.moves[0], offered)
    if isinstance(request, Feedback) and command_of(text, moment)[0] == _FEEDBACK:
        return RefusedLine(text, frozenset([_FEEDBACK]), request.replies[0].player)
    line = text[:LONGEST_MOVE]
    gist = Gist.of(line, moment)
    glued = re.findall(r"(?<=\b[a-z])[a-z][0-9]{1,2}\b", name_key(line))  # to a terrain's letter
    cells = {*gist.cells, *map(as_cell, glued)}
    kinds = _kinds_mentioned(line, gist, bool(cells), moment)
    if (
        not kinds and offered and not isinstance(offered, moves.Note)
    ):  # such as a draw with a wrong key
        kinds = {_kind_of(offered)}
    player = None if _FEEDBACK in kinds else _whose(line, gist, kinds, moment)
    terrains, corrects = frozenset(gist.terrains), _corrected_by(line, moment)
    return RefusedLine(
        text, frozenset(kinds), player, terrains, frozenset(cells), offered, corrects
    )


def _corrected_by(line: str, moment: Moment) -> tuple[int, str]:
    """A correction with no number is of the last move."""
    rest = command_of(line, moment)[1]
    numbers, entry = numbered(rest, moment) or ([len(moment.game.moves)], rest)
    return numbers[0], name_key(entry)


def _kind_of(move: Move) -> str:
    return moves.Pick.key if isinstance(move, moves.Draft) else move.key


def _of_move(text: str, move: Move, offered: Move | None) -> RefusedLine:
    kinds, player = frozenset([_kind_of(move)]), getattr(move, "player", None)
    if not isinstance(move, moves.Make):
        return RefusedLine(text, kinds, player, offered=offered)
    cells = frozenset(filter(None, (*move.at, move.extra)))
    return RefusedLine(text, kinds, player, frozenset([move.terrain]), cells, offered)


def _kinds_mentioned(line: str, gist: Gist, has_cell: bool, moment: Moment) -> set[str]:
    word, _ = command_of(line, moment)
    if word == _FEEDBACK:
        return {word}
    if deeds := starts(line, moment):
        return {word, *(each.kind.key for each in deeds)} - {""}
    if word in _KIND_OF_COMMAND and not (word == "draw" and has_cell):
        return {_KIND_OF_COMMAND[word]}
    verbs = {_KIND_OF_VERB[verb] for form, verb in VERBS.items() if gist.says(form)}
    if word in ("fix", "insert", "no"):
        return {_CORRECTION} if has_cell or gist.cubes() or verbs else set()
    if has_cell:
        return {moves.Make.key, word} - {""}
    if word:  # any other command enters no move
        return set()
    if verbs or not gist.cubes():
        return verbs
    if len(gist.terrains) != 1 or re.search("[/|]", line):
        return {moves.Draw.key, moves.Pick.key}
    return {
        {Task.PICK: moves.Pick.key, Task.MARK: moves.Mark.key}.get(
            moment.state.due().task, moves.Make.key
        )
    }


def _whose(line: str, gist: Gist, kinds: set[str], moment: Moment) -> int | None:
    name, colon, _ = line.partition(":")
    if colon:
        called = moment.players_called(name.strip())
        return called[0] if len(called) == 1 else None
    for player, start, _ in moment.leading_names(line):
        if moment.is_whole_name(start):
            return player
    if gist.player is not None and not starts(line, moment):  # a deed may name a rival
        return gist.player
    if moment.game.map_only:
        return None
    if kinds == {moves.Mark.key}:
        return moment.state.round.active
    return moment.state.due().player if moves.Pick.key in kinds else moment.state.round.mover
