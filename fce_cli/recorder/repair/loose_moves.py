"""The shorthand that a loosely worded report of play most likely stands for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from fce_cli.game.play.round import Task
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.commands import read_entry
from fce_cli.recorder.language.gist import Gist, Word
from fce_cli.recorder.language.moment import Moment

PASSES = "pass|passe[sd]|passing|(can't|cant|cannot) (go|move|play|make)|nothing|no moves?"
PASSES += "|skips? (\\w+ )?(go|turn)|not doing anything|sits out"
MARKS = "marks?|marked|marking|ene?r?gy|energi[sz]e[sd]?"
DRAWS = "draw|drew|drawn|pulled|pulls?|round|bag|pouch|came out"
_EXTRA = ("extra", "xtra", "free", "freebie", "bonus")
_PARTING = (";", ".", "then")


def loose_moves(gist: Gist, recording: Recording) -> tuple[list[str], bool]:
    """Legal lines for as much of it as can be told, and whether that is all of it."""
    lines: list[str] = []
    for clause in _clauses(gist):
        found = _first_legal(_candidates(clause, Moment.now(recording)), recording)
        if not found:
            return lines, False
        lines += found[0]
        recording = found[1]
    return lines, True


def _first_legal(
    candidates: Iterator[list[str]], recording: Recording
) -> tuple[list[str], Recording] | None:
    for lines in candidates:
        sketch: Recording | None = recording
        with suppress(RefusedError):
            for line in lines:
                sketch = sketch and tried(sketch, [read_entry(line, Moment.now(sketch))])
            if sketch:
                return lines, sketch
    return None


def _is_play(clause: Gist) -> bool:
    has_cubes = any(word.cubes for word in clause.words)
    return bool(has_cubes or clause.cells or clause.says(f"{PASSES}|{MARKS}"))


def _clauses(gist: Gist) -> list[Gist]:
    """Apart wherever a second move begins."""
    clauses = [Gist([])]
    for at, word in enumerate(gist.words):
        if _is_play(clauses[-1]) and _begins_move(clauses[-1], word, Gist(gist.words[at + 1 :])):
            clauses.append(Gist([]))
        clauses[-1].words.append(word)
    return [clause for clause in clauses if _is_play(clause)]


def _begins_move(so_far: Gist, word: Word, rest: Gist) -> bool:
    alone, is_whole = Gist([word]), bool(so_far.cells or so_far.terrains or so_far.says(PASSES))
    if word.player is not None:
        is_last = so_far.player is None and not _is_play(Gist(rest.words[:4]))
        return is_whole and word.player != so_far.player and not is_last
    if alone.says(PASSES) or (alone.says(f"{MARKS}|draw|drew|pulled") and _is_play(rest)):
        return bool(so_far.cells or so_far.says(PASSES) or (so_far.says(MARKS) and is_whole))
    goes_on = rest.cells and not (so_far.cells and rest.terrains)
    return word.text in _PARTING and is_whole and not goes_on


def _candidates(clause: Gist, moment: Moment) -> Iterator[list[str]]:
    state, player = moment.state, clause.player
    who = "" if player is None else f"{moment.short_name(player)}: "
    cubes = clause.cubes()
    if clause.cells:
        yield from ([who + line] for line in make_lines(clause, moment))
    elif clause.says(MARKS) and not clause.says("drew|drawn"):
        yield from ([f"mark {moment.letters([terrain])}"] for terrain in clause.terrains[:1])
    elif clause.says(PASSES) and not cubes:
        if clause.says("both|everyone|everybody|all"):
            yield ["-"] * len(moment.game.players)
        yield [f"{who}-"]
    elif state.due().task is Task.PICK and RESTORE not in cubes:
        yield [who + moment.letters(cubes)]
    else:
        chooses = len(clause.words) < 5 or clause.says(
            r"cho+se\w*|pick\w*|go(es|ing)|t(ake|ook)s?|tick\w*"
        )
        if state.owes_mark() and len(clause.terrains) == 1 and chooses:
            yield [f"mark {moment.letters(clause.terrains)}"]
        yield [f"draw {moment.letters(cubes)}"]


def make_lines(clause: Gist, moment: Moment) -> Iterator[str]:
    """Each has all of the cells. With no terrain named, only one may fit them."""
    cells = [cell.lower() for cell in clause.cells]
    every = range(len(moment.rules.terrains))
    fitting = [at for at in every if _fits(at, cells, clause, moment)]
    for terrain in clause.terrains or (fitting if len(fitting) == 1 else []):
        yield from _spellings(terrain, cells, clause, moment)


def _fits(terrain: int, cells: Sequence[str], clause: Gist, moment: Moment) -> bool:
    for line in _spellings(terrain, cells, clause, moment):
        with suppress(RefusedError):
            return bool(moment.trial.judge(read_entry(line, moment)))
    return False


def _spellings(terrain: int, cells: Sequence[str], clause: Gist, moment: Moment) -> Iterator[str]:
    kind, letter = moment.rules.terrains[terrain], moment.letters([terrain])
    shapes = [" ".join(cells)]
    if kind.growth.extra_tile and len(cells) > 1:
        extra = _extra_cell(clause) or cells[-1]
        shapes.insert(0, " ".join([*(cell for cell in cells if cell != extra), f"+{extra}"]))
    if len(cells) == 2 and clause.says(f"{cells[0]} (-|to) {cells[1]}"):
        shapes.append(" to ".join(cells))
    stated = [str(price.cubes) for price in kind.prices if price.cubes in clause.numbers]
    paid = [str(price.cubes) for price in kind.prices if clause.says(r"skip\w*|jump\w*|over\w*")]
    yield from (f"{price}{letter} {shape}" for price in ("", *stated, *paid) for shape in shapes)


def _extra_cell(clause: Gist) -> str:
    after = next((at for at, word in enumerate(clause.words) if word.text in _EXTRA), None)
    cells = [] if after is None else Gist(clause.words[after:]).cells
    return cells[0].lower() if cells else ""
