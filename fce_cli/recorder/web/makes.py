"""A Make that is being tapped in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from fce_cli.english import counted, does, listing
from fce_cli.game.play.turns import duty
from fce_cli.game.rules.grid import Cells, union
from fce_cli.game.rules.prices import price_in_words
from fce_cli.game.table.board import Board
from fce_cli.game.table.moves import Make
from fce_cli.game.table.partial_make import Options
from fce_cli.recorder.core.judging import IllegalError
from fce_cli.recorder.requests import Play
from fce_cli.recorder.web.tapping import Effect, Making
from fce_cli.recorder.web.view import View
from fce_cli.views.game.half_make import HalfMake, half_make
from fce_cli.views.game.powers import unearned_powers

MOST_CELLS = 7  # more than any legal Make has


class TappedMake:
    def __init__(self, view: View, making: Making) -> None:
        self.view, self.making = view, making
        self.kind, self.grid = view.rules.terrains[making.terrain], view.rules.grid
        self.name = view.players[making.player]

    def _make(self, cubes: int | None, extra: str | None) -> Make:
        making = self.making
        at = tuple(cell for cell in making.cells if cell != extra)
        return Make(making.player, making.terrain, cubes, at, extra, making.erased)

    def _extras(self) -> list[str | None]:
        """An extra tile may have been tapped at any point."""
        cells = self.making.cells
        return [*cells[::-1], None] if self.kind.growth.extra_tile and cells[1:] else [None]

    def readings(self) -> list[Make]:
        """Each price, with each choice of the extra tile."""
        prices = self.view.state.prices(self.making.player, self.making.terrain)
        every = [self._make(price.cubes, extra) for price in prices for extra in self._extras()]
        return every if self.making.cells else []

    @cached_property
    def legal(self) -> list[Make]:
        """The readings that break no rule, and differ in more than which tile was the extra."""
        stated = self.making.stated
        found: dict[int | None, Make] = {}
        prices = self.view.state.prices(self.making.player, self.making.terrain)
        for make in [self._make(*stated)] if stated and self.making.cells else self.readings():
            fits = prices.find(make.cubes, 0).tiles >= len(make.at)
            if fits and make.cubes not in found and self.view.trial.after(make):
                found[make.cubes] = make
        return list(found.values())

    @cached_property
    def _halves(self) -> list[tuple[Make, HalfMake]]:
        """The readings as far as they have got, the soundest first."""
        cubes, extra = self.making.stated or (None, None)
        makes = [
            self._make(cubes, it) for it in ([extra] if self.making.stated else self._extras())
        ]
        halves = [(make, half_make(self.view.state, make, self.name)) for make in makes]
        return sorted(halves, key=lambda pair: (len(pair[1].misplaced), bool(pair[1].hindrance)))

    @cached_property
    def likeliest(self) -> Make:
        if self.legal:
            return self.legal[0]
        make = self._halves[0][0]
        return replace(make, cubes=self.view.state.price_of(make).cubes)

    def _awaits_paid_tile(self) -> bool:
        """Whether its one cell can only be the extra tile."""
        (make, half), board = self._halves[0], self.view.state.board
        only = self.grid.cells[make.at[0]] if len(self.making.cells) == 1 else 0
        return bool(half.misplaced and only & board.extras(make.terrain))

    @cached_property
    def options(self) -> Options:
        if self._awaits_paid_tile():
            start = self._without_last().options
            return start._replace(free=start.free & ~self.grid.cells[self.making.cells[0]])
        sound = [half.options for _, half in self._halves if not half.misplaced]
        free, paid, erasable, extra = (union(each[at] for each in sound) for at in range(4))
        return Options(free, paid, erasable, extra)

    def _without_last(self) -> "TappedMake":
        return TappedMake(
            self.view, replace(self.making, cells=self.making.cells[:-1], stated=None)
        )

    def open_cells(self) -> Cells:
        return self.options.free | self.options.paid | self.options.extra

    @cached_property
    def _other_cells(self) -> Cells:
        """Where the last tile could go instead, once no more can be added."""
        if self.open_cells() or self.making.as_played or not self.legal:
            return 0
        return self._without_last().open_cells()

    def is_unfinished(self) -> bool:
        return not self.legal and bool(self.open_cells() | self.options.erasable)

    def fault(self) -> str:
        try:
            self.view.trial.judge(Play([self.likeliest]))
        except IllegalError as error:
            return str(error)
        return ""

    def words(self) -> str:
        """What has been tapped."""
        making = self.making
        if not making.cells:
            return f"{self.kind.title}, erasing {listing(making.erased)}." if making.erased else ""
        if len(self.legal) == 1:
            return self.view.told(self.legal)
        erasing = f", erasing {listing(making.erased)}" if making.erased else ""
        return f"{does(self.name, 'make')} {self.kind.title} at {listing(making.cells)}{erasing}."

    def next_tap(self) -> str:
        state, options, title = self.view.state, self.options, self.kind.title
        player, mover = self.making.player, state.round.mover
        owed = (
            duty(state, state.round, mover)
            if state.follows_cubes() and state.round.number
            else None
        )
        if owed and mover != player:
            return f"First {self.view.players[mover]} {owed.brief}."
        if hindrance := self._halves[0][1].hindrance:
            return hindrance
        if self._awaits_paid_tile():
            return f"That can be the extra tile. Now tap where {title} grows."
        if options.extra:
            more = " Or a dot, for another paid tile." if options.free else ""
            return f"{title} must add a free extra tile: tap a ring.{more}"
        if options.erasable and (self.making.cells or not options.free):
            return f"Tap a {title} tile marked − to erase it, for the sacrifice."
        held = state.supply[player][self.making.terrain]
        prices = state.prices(player, self.making.terrain)
        within = prices.within(held) if state.follows_cubes() else prices
        paid = " $ needs a sacrifice." if options.paid else ""
        locked = " ".join(unearned_powers(state, player, self.making.terrain))
        sizes = listing(map(price_in_words, within), "or")
        return f"Tap a dot to place {title}: {sizes}.{paid} {locked}".rstrip()

    def signs(self) -> dict[str, Cells]:
        options, cells = self.options, self.grid.cells
        faulty = () if self.legal or self._awaits_paid_tile() else self._halves[0][1].misplaced
        tapped = union(cells[name] for name in (*self.making.cells, *self.making.erased))
        return {
            "tapped": tapped,
            "faulty": union(cells[name] for name in faulty),
            "legal": options.free & ~options.erasable,
            "paid": options.paid & ~options.erasable,
            "extra": options.extra & ~options.free,
            "erasable": options.erasable,  # a tap on one of these erases it, whatever else is legal
            "other": self._other_cells & ~tapped,
        }

    def board(self) -> Board:
        return self._halves[0][1].board

    def taps(self) -> Iterator[tuple[str, str, Effect]]:
        """Each cell, with the key of a tap on it and what that does."""
        view, making, board = self.view, replace(self.making, stated=None), self.view.state.board
        erases = self.kind.sacrifice.erases and self.kind.growth.for_sacrifice
        erasable = board.tiles[making.terrain] if erases else 0
        as_extra = 0 if making.cells else board.extras(making.terrain)
        lit, cells, erased = self.open_cells(), making.cells, making.erased
        for name, cell in self.grid.cells.items():
            key, after = "cell", replace(making, cells=(*cells, name))
            if name in cells:
                key, after = "lift", replace(making, cells=_without(cells, name))
            elif name in erased and not cell & lit:
                key, after = "lift", replace(making, erased=_without(erased, name))
            elif name in erased:
                key = "again"
            elif cell & erasable and (cell & self.options.erasable or not view.is_playing):
                after = replace(making, erased=(*erased, name))
            elif cell & self._other_cells:
                moved = f"The tile at {cells[-1]} has moved to {name}."
                after = replace(making, cells=(*cells[:-1], name))
                yield name, key, view.to(begun=after, notices=() if view.is_playing else (moved,))
                continue
            elif len(cells) >= MOST_CELLS or (view.is_playing and not cell & (lit | as_extra)):
                yield name, key, view.says(self._why_not(name))
                continue
            yield name, key, view.to(begun=after)

    def tap_words(self, key: str, cell: str) -> str:
        return f"{self.kind.title} {'not ' if key == 'lift' else ''}at {cell}"

    def _why_not(self, name: str) -> str:
        board, terrain, cell = self.board(), self.making.terrain, self.grid.cells[name]
        if cell & (board.free(terrain) | board.paid(terrain)) or not self.open_cells():
            held = self.view.state.supply[self.making.player][terrain]
            return f"No Make with {counted(held, self.kind.title + ' cube')} reaches there too."
        why = board.why_not(terrain, cell)
        return f"That tile {why.what}. {why.rule}"


def _without(cells: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(cell for cell in cells if cell != name)
