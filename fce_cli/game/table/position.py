"""What lies on the table: all that the score and the endings depend on."""

from collections.abc import Sequence
from functools import lru_cache
from operator import sub

from fce_cli.game.rules.prices import Power, Price, Prices
from fce_cli.game.rules.ruleset import Rules
from fce_cli.game.rules.terrain import Terrain
from fce_cli.game.table.board import Board
from fce_cli.game.table.ledger import Banked, BySeat, Ledger
from fce_cli.game.table.moves import Adjust, Make


def ahead(values: Sequence[float]) -> int | None:
    """The seat that has more than any other."""
    most = max(values)
    return values.index(most) if values.count(most) == 1 else None


def lead_of(values: Sequence[int], seat: int) -> int:
    """Over the best of the others."""
    others = list(values)
    return others.pop(seat) - max(others)


def holder_of(kind: Terrain, ranks: BySeat, last_ahead: int | None) -> int | None:
    most = max(ranks)
    if ranks.count(most) == 1:
        return ranks.index(most)
    keeps_it = kind.tie.remembers and last_ahead is not None and ranks[last_ahead] == most > 0
    return last_ahead if keeps_it else None


def _earned(kind: Terrain, player: int, ranks: BySeat, leader: int | None) -> tuple[Power, ...]:
    holds = holder_of(kind, ranks, leader) == player
    return tuple(it for it in kind.powers if it.is_earned(ranks[player], holds))


@lru_cache(maxsize=1024)
def _prices(rules: Rules, terrain: int, player: int, ranks: BySeat, leader: int | None) -> Prices:
    kind = rules.terrains[terrain]
    return kind.prices.with_powers(_earned(kind, player, ranks, leader))


class Position:
    __slots__ = (
        "awards",
        "banked",
        "board",
        "discard",
        "dominion",
        "first_on",
        "leaders",
        "marks",
        "rules",
        "supply",
        "untouched",
    )

    def __init__(self, rules: Rules, board: Board | None = None) -> None:
        none = [0] * len(rules.terrains)
        self.rules = rules
        self.board = board or Board(rules, rules.start)
        self.supply = [none[:] for _ in range(rules.seats)]
        self.dominion = [none[:] for _ in range(rules.seats)]
        self.discard = none[:]
        self.marks = none[:]
        self.first_on = [0] * rules.seats  # the bonus cells that each player put the first tile on
        self.untouched = rules.bonus_cells & self.board.empty  # bonus cells
        self.awards, self.banked = Ledger(), Ledger()
        self.leaders: tuple[int | None, ...] = (None,) * len(none)  # who was last ahead in each

    def _take_from(self, other: "Position") -> None:
        self.rules, self.board = other.rules, other.board.copy()
        self.supply = list(map(list, other.supply))
        self.dominion = list(map(list, other.dominion))
        self.discard, self.marks, self.first_on = (
            other.discard[:],
            other.marks[:],
            other.first_on[:],
        )
        self.untouched, self.awards, self.leaders = other.untouched, other.awards, other.leaders
        self.banked = other.banked

    def ranks(self, terrain: int) -> BySeat:
        return tuple([own[terrain] for own in self.dominion])

    def holder(self, terrain: int) -> int | None:
        return self.holder_by(terrain, self.ranks(terrain))

    def holder_by(self, terrain: int, ranks: BySeat) -> int | None:
        return holder_of(self.rules.terrains[terrain], ranks, self.leaders[terrain])

    def is_tied(self, terrain: int) -> bool:
        """Whether it has several leaders."""
        ranks = self.ranks(terrain)
        return any(ranks) and ahead(ranks) is None

    def only_for(self, player: int, points: int) -> BySeat:
        return tuple(points if seat == player else 0 for seat in self.rules.seating.seats)

    def held(self) -> list[int]:
        """Each terrain's cubes in all the supplies together."""
        return list(map(sum, zip(*self.supply, strict=True)))

    def powers(self, player: int, terrain: int) -> tuple[Power, ...]:
        """Those that the player has earned."""
        kind = self.rules.terrains[terrain]
        return _earned(kind, player, self.ranks(terrain), self.leaders[terrain])

    def prices(self, player: int, terrain: int) -> Prices:
        """What the player's Makes of the terrain cost, as things stand."""
        kind = self.rules.terrains[terrain]
        if not kind.powers:
            return kind.prices
        return _prices(self.rules, terrain, player, self.ranks(terrain), self.leaders[terrain])

    def price_of(self, make: Make) -> Price:
        return self.prices(make.player, make.terrain).find(make.cubes, len(make.at))

    def note_leader(self, terrain: int, player: int | None = None) -> None:
        """`player` stands in while the ranks are equal."""
        leader = ahead(self.ranks(terrain))
        leader = player if leader is None else leader
        if leader is not None and leader != self.leaders[terrain]:
            self.leaders = (*self.leaders[:terrain], leader, *self.leaders[terrain + 1 :])

    def bank(self, title: str, player: int, points: int) -> None:
        self.banked = self.banked.plus(Banked(title, self.only_for(player, points)))

    def pouch(self) -> list[int]:
        """Each terrain's cubes that are nowhere else."""
        return self._pouch(self.discard, [])

    def _pouch(self, discard: list[int] | None, offer: list[int]) -> list[int]:
        """Slips and adjustments can overdraw it, hence the floor."""
        counts = list(map(sub, self.rules.cubes, discard) if discard else self.rules.cubes)
        for heap in self.supply:
            counts = list(map(sub, counts, heap))
        for cube in offer:
            counts[cube] -= 1
        return counts if min(counts) >= 0 else [max(count, 0) for count in counts]

    def markable(self) -> list[int]:
        return [
            terrain
            for terrain, kind in enumerate(self.rules.terrains)
            if kind.markable and (self.rules.marks_repeat or not self.marks[terrain])
        ]

    def adjust(self, move: Adjust) -> None:
        board = self.board
        for player, terrain, cubes in move.supply:
            self.supply[player][terrain] = cubes
        for player, terrain, ranks in move.dominion:
            self.dominion[player][terrain] = ranks
        for _, terrain, _ in move.dominion:
            self.note_leader(terrain)
        for terrain, cubes in move.discard:
            self.discard[terrain] = cubes
        for name, tile in move.cells:
            if tile is None:
                board.erase(board.grid.cells[name])
            else:
                board.paint(tile, board.grid.cells[name])
        board.set_range(move.range or board.range)
        self.untouched &= board.empty
        for player, name in move.bonus:
            cell = board.grid.cells[name] & self.rules.bonus_cells & ~board.empty
            self.first_on = [own & ~cell for own in self.first_on]
            self.first_on[player] |= cell
