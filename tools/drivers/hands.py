"""The page with no browser: a table, and hands that tap what it shows."""

from contextlib import ExitStack
from itertools import count

from fce_cli.game.rules.ruleset import RESTORE
from fce_cli.game.table import moves
from fce_cli.logs.log import load_log
from fce_cli.logs.logfile import LogFile
from fce_cli.logs.new_log import first_revision
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.on_screen.session import ScreenSession
from fce_cli.recorder.on_screen.set_up import new_game
from fce_cli.recorder.session import Session
from fce_cli.recorder.web.host import Host
from fce_cli.recorder.web.late_taps import Tap
from fce_cli.recorder.web.shapes import Control, Field, Heading, Sheet, Text, parts
from fce_cli.recorder.web.table import Table
from fce_cli.rulesets.loading import built_in
from fce_cli.system.files import Target

_TAPS = count()


def table_of(
    path, rules=None, players=("Sol", "Luna"), is_playing=False, named=True, map_only=False
):
    """As `record --web` or `play --web` has it."""
    target, locks, rules = Target.of(str(path)), ExitStack(), rules or built_in()

    def open_game(names):
        if not target.is_blank():
            file = LogFile.open(target)
        elif is_playing:
            file = LogFile(target, new_game(target.name, players, rules, 1, False))
        else:
            file = LogFile(
                target, first_revision(target.name, names or players, rules, map_only, False)
            )
        file.save(file.revision)
        return (ScreenSession if is_playing else Session)(Recording(file), True, locks)

    return Table(Host(open_game, named, locks))


def words_on(shape):
    """All that can be read, of a screen's sheet if it has one."""
    shape = getattr(shape, "sheet", None) or shape
    texts = ("".join(getattr(it, "label", it) for it in text.spans) for text in parts(shape, Text))
    labels = (f"{it.label} {it.small}" for it in parts(shape, Control) if it.look != "word")
    headings = [it.title for it in parts(shape, Sheet)] + [it.text for it in parts(shape, Heading)]
    return "\n".join((*headings, *texts, *labels))


class Taps:
    """What a person does, given `tap` and `shown`."""

    taps = 0

    def key(self, name):
        """Some keys end in a stamp."""
        keys = self.shown()
        return (
            name if name in keys else next((it for it in keys if it.startswith(f"{name}:")), name)
        )

    def does(self, *names):
        for name in names:
            self.tap(name)
        return self

    def draft(self, letters):
        return self.does(*(f"cube:{letter}" for letter in letters.upper()))

    def make(self, seat, letter, *cells):
        return self.does(f"make:{seat}:{letter}", *(f"cell:{cell}" for cell in cells))

    def open(self, label):
        return self.does("more", f"open:{label}")

    def cells_of(self, move):
        """Its cells, once it has been begun."""
        self.does(*(f"cell:{cell}" for cell in move.erased))
        for cell in (*move.at, *filter(None, [move.extra])):
            self.tap(f"again:{cell}" if cell in move.erased else f"cell:{cell}")

    def tap_in(self, game):
        """A whole game, with no tap that a table would not make."""
        rules, price, marks = game.rules, None, []

        def begin(key):
            self.tap(key)
            if f"paid:{price}" in self.shown():
                self.tap(f"paid:{price}")
            self.does(*marks)
            marks.clear()

        for at, move in enumerate(game.moves):
            if isinstance(move, moves.Draw):
                picks = game.moves[at + 1 : at + 1 + len(rules.draft)]
                cubes = [cube for it in picks if isinstance(it, moves.Pick) for cube in it.cubes]
                letters = [rules.terrains[cube].letter for cube in cubes]
                for letter in letters + ["X"] * move.cubes.count(RESTORE):
                    begin(f"cube:{letter}")
            elif isinstance(move, moves.Make):
                begin(f"make:{move.player}:{rules.terrains[move.terrain].letter}")
                self.cells_of(move)
                price = move.cubes
            elif isinstance(move, moves.Mark):
                marks.append(f"mark:{move.player}:{rules.terrains[move.terrain].letter}")
        for key in ("record", "result"):
            if self.key(key) in self.shown():
                begin(key)


class Hand(Taps):
    def __init__(self, table, reloaded=""):
        self.table, self.news = table, {}
        self.see(table.open(reloaded))

    def see(self, page):
        self.name, self.serial, self.screen = page.name, page.serial, page.screen
        self.news |= {each.id: each for each in page.following.news}
        self.tapping, self.file = page.tapping, page.version.file
        return self

    def look(self):
        return self.see(self.table.look(self.name, self.serial))

    def shown(self):
        return self.screen.controls

    def touch(self, name, /, **entered):
        """A tap that has not been sent yet."""
        key = self.key(name)
        assert key in self.shown(), (key, self.words)
        self.taps += 1
        return Tap(str(next(_TAPS)), key, self.shown()[key].enters, entered, self.serial, self.file)

    def send(self, tap, *behind):
        page, self.receipt = self.table.tap(self.name, tap, behind)
        return self.see(page)

    def tap(self, name, /, **entered):
        return self.send(self.touch(name, **entered))

    @property
    def begun(self):
        """The line that tells of the move in hand."""
        looks = ("saved", "tapped") if self.tapping.begun else ()
        return "".join(it.spans[0] for it in self.screen.says if it.look.partition(" ")[0] in looks)

    def drag(self, *cells):
        return self.tap("stroke", cells=" ".join(cells))

    @property
    def words(self):
        return words_on(self.screen)

    @property
    def fields(self):
        return {field.name: field.value for field in parts(self.screen.sheet, Field)}

    @property
    def log(self):
        """As it is on the disk."""
        return load_log(self.table.host.session.recording.log.file)
