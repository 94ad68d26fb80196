"""What the planner expects of a deed."""

from collections.abc import Iterator
from math import inf
from operator import itemgetter

from fce_cli.bots.players.outlook import Outlook
from fce_cli.game.deeds.deed import Deed
from fce_cli.game.deeds.exchange import Exchange, gains_open
from fce_cli.game.play.state import State
from fce_cli.game.rules.exchanges import ANY, CUBES, RANKS, SAME, Terms
from fce_cli.game.scoring.sources import BONUS_CELLS
from fce_cli.game.table.position import lead_of

_MOST_TRIED = 40


def weighed(
    kind: type[Deed], state: State, player: int, outlook: Outlook
) -> Iterator[tuple[float, Deed]]:
    """Some that are worth thinking of, each with what it adds to the margin."""
    if kind is Exchange:
        return _BestExchanges(state, player, outlook).exchanges()
    return _on_a_copy(kind, state, player, outlook)


def _on_a_copy(
    kind: type[Deed], state: State, player: int, outlook: Outlook
) -> Iterator[tuple[float, Deed]]:
    def margin(position: State) -> float:
        settled = [BONUS_CELLS.points(position), *position.banked.totals.values()]
        lead = sum(lead_of(points, player) for points in settled)
        return lead + Outlook(position, player, outlook.weights).whole_margin()

    offered, now = list(kind.offered(state, player)), margin(state)
    for move in offered[:: 1 + len(offered) // _MOST_TRIED]:
        after = state.copy()
        move.apply(after)
        yield margin(after) - now, move


class _BestExchanges:
    """Finds each exchange's best terrain and cheapest payment, of perhaps hundreds of ways."""

    def __init__(self, state: State, player: int, outlook: Outlook) -> None:
        self._state, self._player, self._outlook = state, player, outlook
        self._held = state.supply[player]
        self._known: dict[tuple[int, int], float] = {}

    def _margin(
        self, terrain: int, cubes: int, ranks: int = 0, rival_cubes: int = 0, rival_ranks: int = 0
    ) -> float:
        """With these changes to the player's and the rival's cubes and ranks."""
        theirs = self._state.supply[self._outlook.prospect(terrain).rival][terrain] + rival_cubes
        lead, prospect = (
            self._outlook.lead(terrain) + ranks - rival_ranks,
            self._outlook.prospect(terrain),
        )
        return prospect.margin(lead, self._held[terrain] + cubes, theirs, rival_gain=rival_ranks)

    def _after_paying(self, terrain: int, cubes: int) -> float:
        if (terrain, cubes) not in self._known:
            self._known[terrain, cubes] = self._margin(terrain, -cubes)
        return self._known[terrain, cubes]

    def _cost(self, terrain: int, cubes: int) -> float:
        return self._after_paying(terrain, 0) - self._after_paying(terrain, cubes)

    def _cheapest(self, terms: Terms) -> tuple[int, ...]:
        if terms.pays_with != ANY:
            able = [cube for cube, held in enumerate(self._held) if held >= terms.pay]
            return (min(able, key=lambda it: self._cost(it, terms.pay)),) * terms.pay
        paid: list[int] = []

        def one_more(cube: int) -> float:
            count = paid.count(cube)
            if count == self._held[cube]:
                return inf
            return self._after_paying(cube, count) - self._after_paying(cube, count + 1)

        for _ in range(terms.pay):
            paid.append(min(range(len(self._held)), key=one_more))
        return tuple(sorted(paid))

    def exchanges(self) -> Iterator[tuple[float, Deed]]:
        for name, terms in self._state.rules.exchanges.items():
            most = sum(self._held) if terms.pays_with == ANY else max(self._held)
            if most >= terms.pay and (ways := list(self._ways(terms))):
                gain, paid, terrain, rival = max(ways, key=itemgetter(0))
                lost = max(0, terms.pay - terms.amount) if terms.gain == CUBES else 0
                gain -= lost * self._outlook.weights.waste * self._outlook.scale.unit
                yield gain, Exchange(self._player, name, paid, terrain, rival)

    def _ways(
        self, terms: Terms
    ) -> Iterator[tuple[float, tuple[int, ...], int | None, int | None]]:
        gains = gains_open(self._state, self._player, terms)
        paid = self._cheapest(terms) if gains and terms.pay and terms.pays_with != SAME else ()
        costs = {cube: self._cost(cube, paid.count(cube)) for cube in paid}
        cost = sum(costs.values())
        for terrain, rival in gains:
            if terrain is None:
                yield terms.amount - cost, paid, None, None
            elif terms.pays_with != SAME:
                gain = self._gain(terms, terrain, rival, paid.count(terrain))
                yield gain - cost + costs.get(terrain, 0), paid, terrain, rival
            elif self._held[terrain] >= terms.pay:
                yield (
                    self._gain(terms, terrain, rival, terms.pay),
                    (terrain,) * terms.pay,
                    terrain,
                    rival,
                )

    def _gain(self, terms: Terms, terrain: int, rival: int | None, paid: int) -> float:
        taken = -terms.amount if rival == self._outlook.prospect(terrain).rival else 0
        if terms.gain == RANKS:
            after = self._margin(terrain, -paid, terms.amount, rival_ranks=taken)
        else:
            after = self._margin(terrain, terms.amount - paid, rival_cubes=taken)
        return after - self._after_paying(terrain, 0)
