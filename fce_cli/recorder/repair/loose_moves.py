"""The legal moves that a loosely worded line stands for, if they account for all of it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from fce_cli.game.deeds.every import Move
from fce_cli.game.play.round import Task
from fce_cli.game.table.moves import Draw, Make, Pick
from fce_cli.recorder.core.judging import RefusedError, Trial
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.gist import Gist, Word
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.parsing import read_entry
from fce_cli.recorder.language.tokens import SMALL_WORDS, VERBS, Verb
from fce_cli.recorder.requests import Play, Repair

_FOR_THE_EXTRA = ("extra", "free", "freebie")


def loose_moves(gist: Gist, recording: Recording) -> Iterator[Repair]:
    trial, lines, plays = recording.trial(), [], []
    for clause in _clauses(gist):
        if not (found := next(_legal_readings(clause, trial), None)):
            return
        line, play, trial = found
        lines.append(line)
        plays.append(play)
    if plays:
        yield Repair("This may be what you mean.", plays, lines)


def _clauses(gist: Gist) -> list[Gist]:
    """Apart wherever another player's move begins."""
    clauses: list[list[Word]] = [[]]
    for word in gist.words:
        if word.player is not None and Gist(clauses[-1]).player not in (None, word.player):
            clauses.append([])
        clauses[-1].append(word)
    return [Gist(words) for words in clauses]


def _legal_readings(clause: Gist, trial: Trial) -> Iterator[tuple[str, Play, Trial]]:
    moment = Moment(trial)
    who = "" if clause.player is None else f"{moment.short_name(clause.player)}: "
    fitting = []
    for line in _candidates(clause, moment):
        with suppress(RefusedError):
            play = read_entry(who + line, moment)
            played, after = trial.judge(play)
            if played and _accounts_for(played[0], clause):
                fitting.append((who + line, play, after))
    terrains = {getattr(play.moves[0], "terrain", None) for _, play, _ in fitting}
    if len(terrains) == 1:  # with no terrain named, only one may fit the cells
        yield fitting[0]


def _accounts_for(move: Move, clause: Gist) -> bool:
    """Its player and cells are the clause's already."""
    if isinstance(move, Make):
        sizes = (move.cubes, len(move.at), len(move.at) + bool(move.extra))
        return clause.terrains in ([], [move.terrain]) and set(clause.numbers) <= set(sizes)
    if isinstance(move, Draw | Pick):
        return set(clause.numbers) <= {len(move.cubes), *map(move.cubes.count, move.cubes)}
    terrain = getattr(move, "terrain", None)
    return not clause.numbers and clause.terrains == ([] if terrain is None else [terrain])


def _candidates(clause: Gist, moment: Moment) -> Iterator[str]:
    if clause.cells:
        for terrain in clause.terrains or range(len(moment.rules.terrains)):
            yield from _makes(terrain, clause, moment)
        return
    verbs = {verb for form, verb in VERBS.items() if clause.says(form)}
    only_cubes = all(word.cubes or word.number or word.text in SMALL_WORDS for word in clause.words)
    letters, task = moment.letters(clause.cubes()), moment.state.due().task
    if Verb.PASS in verbs:
        yield "-"
    elif task is Task.PICK and (only_cubes or verbs & {Verb.PICK, Verb.CHOOSE}):
        yield letters
    elif Verb.DRAW in verbs:
        yield f"draw {letters}"
    elif only_cubes or verbs & {Verb.MARK, Verb.CHOOSE}:
        yield f"mark {letters}"


def _makes(terrain: int, clause: Gist, moment: Moment) -> Iterator[str]:
    kind, cells = moment.rules.terrains[terrain], [cell.lower() for cell in clause.cells]
    shapes = [" ".join(cells)]
    if kind.growth.extra_tile and len(cells) > 1:
        extra = _extra_cell(clause.words) or cells[-1]
        shapes.insert(0, " ".join([*(cell for cell in cells if cell != extra), f"+{extra}"]))
    stated = [str(price.cubes) for price in kind.prices if price.cubes in clause.numbers]
    for price in ("", *stated):
        yield from (f"{price}{moment.letters([terrain])} {shape}" for shape in shapes)


def _extra_cell(words: Sequence[Word]) -> str:
    after = next((at for at, word in enumerate(words) if word.text in _FOR_THE_EXTRA), len(words))
    return next((word.cell.lower() for word in words[after:] if word.cell), "")
