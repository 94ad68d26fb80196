"""For a line that is not understood: the entry that probably does it. It is only ever offered."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from fce_cli.game.play.round import Task
from fce_cli.game.referee.replay import Step
from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table.moves import Draw, Make, Mark, Pass, Pick
from fce_cli.recorder.core.changes import tried
from fce_cli.recorder.core.judging import RefusedError
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.commands import parse
from fce_cli.recorder.language.examples import example, example_draft, example_make
from fce_cli.recorder.language.gist import Gist
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.writing import move_line
from fce_cli.recorder.repair.loose_moves import DRAWS, MARKS, PASSES, loose_moves
from fce_cli.recorder.requests import Repair, Request
from fce_cli.views.game.story import action, last_to_fill

_IS_WRONG = (
    "should('?ve)?|meant|instead|oops|wrong|fix|change|correct\\w*|mistake|typo|mixed|swapped"
)
_MAY_BE_WRONG = f"{_IS_WRONG}|actually|really|wait|not|sorry|was|were|forgot|missed|didn'?t"
_RECENT = 30  # moves, among which a correction looks for its own


class _Guesser:
    """Each way of guessing yields what it would say, the likeliest first."""

    def __init__(self, recording: Recording, moment: Moment, line: str) -> None:
        self.recording, self.moment, self.line = recording, moment, line
        self.gist = Gist.of(line, moment)
        named = self.gist.player
        self.name = moment.short_name(moment.people()[0] if named is None else named)

    def offer(self, why: str, *lines: str) -> Iterator[Repair]:
        """If they would be taken here."""
        sketch = self.recording
        requests: list[Request] = []
        with suppress(RefusedError):
            for line in lines:
                requests.append(parse(line, Moment.now(sketch)))
                if not (after := tried(sketch, requests[-1:])):
                    return
                sketch = after
            if lines:
                yield Repair(why, requests, lines)

    def conceding(self) -> Iterator[Repair]:
        yield from self.offer("To give up, use concede.", f"concede {self.name}")

    def length(self) -> Iterator[Repair]:
        number = next(iter(self.gist.numbers), 1)
        if self.gist.says("hours?|hrs?|h"):
            number = 60 * number + sum(self.gist.numbers[1:2]) + 30 * self.gist.says("and a half")
        yield from self.offer("For the game's length, use minutes.", f"minutes {number}")

    def result(self) -> Iterator[Repair]:
        gist, count = self.gist, len(self.moment.game.players)
        if len(numbers := gist.numbers[-count:]) == count:
            named = [word.player for word in gist.words if word.player is not None]
            order = list(dict.fromkeys([*named, *range(count)]))
            totals = " ".join(str(numbers[order.index(seat)]) for seat in range(count))
            ends = [] if self.moment.state.ending else ["end"]
            yield from self.offer("For the table's result, use totals.", *ends, f"totals {totals}")
        yield Repair('"score" shows where each point here comes from.')

    def leaving(self) -> Iterator[Repair]:
        yield Repair('"quit" leaves, to go on later with all saved. "end" stops the game for good.')

    def pausing(self) -> Iterator[Repair]:
        yield from self.offer("For a break, stop the clock.", "pause")

    def restarting(self) -> Iterator[Repair]:
        yield Repair('"end" stops this game, and then "rematch" starts a new one.')

    def undoing(self) -> Iterator[Repair]:
        times = next((f" {number}" for number in self.gist.numbers if 1 < number < 10), "")
        yield Repair(
            f'"undo{times}" takes back the last line{"s" if times else ""}. {self._last()}'
        )

    def _last(self) -> str:
        steps = self.recording.steps
        return f"The last move is: {action(steps[-1], self.recording.log)}" if steps else ""

    def redrafting(self) -> Iterator[Repair]:
        for step in self._recent(Draw)[:1]:
            picks = self.recording.draft_of(step.number)[1:]
            moves = (self.recording.steps[number - 1].move for number in picks)
            draft = "/".join(
                move_line(move, self.moment, False).rpartition(" ")[2] for move in moves
            )
            yield Repair(f'To change a draft, give all of its picks: "fix {step.number} {draft}".')

    def showing(self) -> Iterator[Repair]:
        pages = {"map": "map|board", "score": "scores?|points", "moves": "moves|history|log"}
        for page in (page for page, cues in pages.items() if self.gist.says(cues)):
            yield from self.offer("To see it:", page)

    def asking(self) -> Iterator[Repair]:
        yield from self.offer("To ask a question, end it with ?", f"{self.line.rstrip('.! ')}?")

    def remarking(self) -> Iterator[Repair]:
        yield from self.offer("To keep it as a remark, use note.", f"note {self.line}")

    def naming(self) -> Iterator[Repair]:
        yield Repair(
            f'"rename {self.name} NEW" changes a name all through the log, and "swap" makes the '
            "players trade places."
        )

    def house_rule(self) -> Iterator[Repair]:
        yield Repair(
            '"rules" names the keys, and "set turns=2" changes one for the whole game. Or keep it '
            'as "note TEXT", and end a move that breaks the rules with "!".'
        )

    def lost_track(self) -> Iterator[Repair]:
        if self.gist.cells:
            return
        if self.gist.says(DRAWS) and not self.gist.says("rounds") and not self.gist.cubes():
            yield from self.offer("For a round whose cubes nobody noted:", "draw ?")
        yield Repair(
            'To catch up: "draw ?" for each round whose cubes nobody noted, then its Makes, and '
            f'"count" for the cubes now held. "{self._adjusting()}" sets one thing.'
        )

    def _adjusting(self) -> str:
        return f"adjust {self.name} {self.moment.letters(self.gist.terrains[:1] or [0])}=1"

    def holding(self) -> Iterator[Repair]:
        gist = self.gist
        stated = Gist(gist.words[: [*gist.text.split(), "not"].index("not")])
        counts = (f"{self.moment.letters([at])}={stated.cubes().count(at)}" for at in gist.terrains)
        line = f"adjust {self.name} {'rank ' if gist.says('ranks?') else ''}{' '.join(counts)}"
        is_count = gist.numbers or gist.says("cubes?|ranks?|no|an?")
        if is_count and gist.player is not None and gist.terrains and not gist.cells:
            yield from self.offer("To make the log match the table, use adjust.", line)

    def correcting(self) -> Iterator[Repair]:
        gist, steps = self.gist, self.recording.steps
        numbered = next((steps[n - 1] for n in gist.numbers if 5 < n <= len(steps)), None)
        if found := re.match(r"(?:fix|move) ([0-9]{1,4})\b", gist.text):
            numbered = next((step for step in steps if step.number == int(found[1])), None)
        for step, move in self._other_cells(numbered) if gist.cells else self._other_cubes():
            why = (
                f"Move {step.number} is: {action(step, self.recording.log)} To change it, use fix."
            )
            yield from self.offer(why, f"fix {step.number} {move}")

    def _other_cells(self, numbered: Step | None) -> Iterator[tuple[Step, str]]:
        """For "e4 should be g4", "that should be b7 a7" and "Sol did not pass, but made g2"."""
        gist, moment, steps = self.gist, self.moment, self.recording.steps
        olds = [cell for cell in gist.cells if (step := last_to_fill(steps, cell))]
        for old in olds if len(gist.cells) == 2 else ():
            (new,), step = set(gist.cells) - {old}, last_to_fill(steps, old)
            if step and isinstance(make := step.move, Make) and new not in make.at:
                at = tuple(new if cell == old else cell for cell in make.at)
                make = replace(make, at=at, extra=new if make.extra == old else make.extra)
                yield step, move_line(make, moment, named=True)
        kind = Pass if gist.says(f"{PASSES}|forgot|missed") else Make
        for step in [numbered] if numbered else self._recent(kind)[:1]:
            move, cells = step.move, tuple(gist.cells)
            if isinstance(move, Pass) and gist.terrains:
                move = Make(move.player, gist.terrains[0], None, ())
            if isinstance(move, Make):
                has_extra = move.extra and len(cells) > len(move.at)
                at, extra = (cells[:-1], cells[-1]) if has_extra else (cells, move.extra)
                if len(at) >= len(move.at) and set(at) != set(move.at):
                    cubes = move.cubes if len(at) == len(move.at) else None
                    yield (
                        step,
                        move_line(replace(move, at=at, extra=extra, cubes=cubes), moment, True),
                    )

    def _recent(self, kind: type) -> list[Step]:
        """Those of the player and the terrain that are named, the latest first."""
        gist = self.gist
        return [
            step
            for step in self.recording.steps[: -_RECENT - 1 : -1]
            if isinstance(step.move, kind)
            and gist.player in (None, getattr(step.move, "player", gist.player))
            and (kind is not Make or gist.terrains in ([], [getattr(step.move, "terrain", 0)]))
        ]

    def _other_cubes(self) -> Iterator[tuple[Step, str]]:
        gist, letters = self.gist, self.moment.letters
        cubes = gist.cubes()
        if gist.says(MARKS):
            for step in self._recent(Mark)[:1] if len(gist.terrains) == 1 else ():
                yield step, f"mark {letters(gist.terrains)}"
        elif gist.says(DRAWS) or RESTORE in cubes:
            for step in self._recent(Draw)[:1]:
                assert isinstance(step.move, Draw)
                yield from (
                    (step, f"draw {letters(new)}") for new in _swaps(step.move.cubes, cubes)
                )
        else:
            for step in self._recent(Pick)[:1]:
                assert isinstance(step.move, Pick)
                news = [cubes] if len(cubes) == len(step.move.cubes) else []
                news += _swaps(step.move.cubes, cubes)
                yield from (
                    (step, letters(it)) for it in news if sorted(it) != sorted(step.move.cubes)
                )

    def playing(self) -> Iterator[Repair]:
        lines, whole = loose_moves(self.gist, self.recording)
        if whole:
            yield from self.offer("This may be what you mean.", *lines)
        else:
            yield from self.offer(
                "This may be how it starts. Then type the rest, a move a line.", *lines
            )

    def how_to_correct(self) -> Iterator[Repair]:
        if steps := self.recording.steps:
            moves = (step for step in reversed(steps) if move_line(step.move, self.moment))
            step = next(moves, steps[-1])
            fix = f"fix {step.number} {move_line(step.move, self.moment, named=True)}"
            yield Repair(
                f'"undo" takes back a line. To change a move, give its number and the right move, '
                f'as in "{fix}". "moves" lists them, and "insert" adds one.'
            )

    def how_to_play(self) -> Iterator[Repair]:
        gist, moment = self.gist, self.moment
        if gist.cells and (moment.state.due().task is Task.TURN or moment.game.map_only):
            make = example_make(moment, next(iter(gist.terrains), None))
            yield Repair(f'A Make is its terrain and then its cells, as in "{make}".')
        elif gist.says(MARKS) and moment.state.owes_mark():
            letter = moment.letters(moment.state.markable()[:1])
            yield Repair(f'For the Energy mark, type its terrain, as in "mark {letter}".')
        elif gist.says(DRAWS) and gist.cubes() and not moment.on_screen:
            yield Repair(f"A draw is a letter for each cube, as in {example_draft(moment)}.")

    def what_is_open(self) -> Repair:
        now = "totals, rematch or quit" if self.moment.state.ending else example(self.moment)
        return Repair(f'What is due could be: {now}. Start a remark with "note". "?" shows more.')


def _swaps(old: Sequence[int], named: Sequence[int]) -> Iterator[list[int]]:
    """With a Restore added, or one of two named cubes in the other's place."""
    if set(named) == {RESTORE}:
        yield [*old, RESTORE]
    for out, new in (named, named[::-1]) if len(named) == 2 else ():
        if out in old:
            at = old.index(out)
            yield [*old[:at], new, *old[at + 1 :]]


Way = Callable[[_Guesser], Iterator[Repair]]
# Each with the words that point to it. The first that has something to say is taken.
_WAYS: tuple[tuple[str, Way], ...] = (
    (r"conced\w+|resign\w*|g[ia]ves? up|giving up|forfeits?|surrenders?", _Guesser.conceding),
    (
        r"what|how|why|whether|if .* would|remind|explain|account|is .*(legal|allowed)",
        _Guesser.asking,
    ),
    (r"(took|lasted|played for|length|time) .*(hours?|hrs?|min\w*)", _Guesser.length),
    (r"(final|won|wins|totals?|scores?|paper)\b.*\d+|\d+ .*(on paper|points)", _Guesser.result),
    (r"start\w* (over|again)|new game|restart\w*|scrap", _Guesser.restarting),
    (r"brb|break|pause\w*|back in (a|\d+|five|ten)", _Guesser.pausing),
    (r"sav(e|ing)|tomorrow|tmrw|later|tonight|stop\w*|call\w* it|finish\w*|bye", _Guesser.leaving),
    (r"(show|see|view|display|print|list)", _Guesser.showing),
    (
        r"(redo|messed|mixed|wrong).* (picks|picking|draft)|(picks|draft) .*(wrong|messed)",
        _Guesser.redrafting,
    ),
    (r"names?|spel[lt]\w*|called|rename|taking over|seats", _Guesser.naming),
    (r"house ?rules?|from now on|variant|we're (playing|letting|trying)", _Guesser.house_rule),
    (r"(t(ake|ook)s?|go) .*back|undo|scratch|ignore|cancel|delete|remove|redo", _Guesser.undoing),
    (
        r"(missed|forgot|lost|skipped|didn'?t) (\w+ ){0,3}(draw|cubes|track|rounds?)",
        _Guesser.lost_track,
    ),
    (r"has|have|holds?|holding|got .*(left|cubes?)", _Guesser.holding),
    (_MAY_BE_WRONG, _Guesser.correcting),
    (r"(didn'?t|hasn'?t|haven'?t|not) \w+ yet|(didn'?t|did not) (pass|mean)", _Guesser.undoing),
    (_IS_WRONG, _Guesser.how_to_correct),
    (
        r"says?|said|thinks?|feels?|felt|seems?|too \w+|boring|fun|confusing|found|floor",
        _Guesser.remarking,
    ),
    (r"\w+", _Guesser.playing),
    (_MAY_BE_WRONG, _Guesser.how_to_correct),
    (r"\w+", _Guesser.how_to_play),
)


def next_step(recording: Recording, moment: Moment, line: str) -> Repair:
    guesser = _Guesser(recording, moment, line)
    guesses = (guess for cues, way in _WAYS if guesser.gist.says(cues) for guess in way(guesser))
    return next(guesses, None) or guesser.what_is_open()


def loosely(recording: Recording, line: str) -> Iterator[Repair]:
    """For a file, where a line is taken to report play: the moves, if all of them can be told."""
    guesser = _Guesser(recording, Moment.now(recording), line)
    lines, whole = loose_moves(guesser.gist, recording)
    yield from guesser.offer("", *lines) if whole else ()
