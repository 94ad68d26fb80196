"""The order of the seats, for the draft, the turns and who is Active."""

from functools import cache

FEWEST_SEATS, MOST_SEATS = 2, 4
ORDINALS = ("first", "second", "third", "fourth")


class Seating:
    def __init__(self, count: int) -> None:
        self.seats = range(count)
        # From each seat, once round the table.
        self.round_from = [
            tuple((seat + step) % count for step in self.seats) for seat in self.seats
        ]
        self.after = [order[1] for order in self.round_from]
        self.rivals = [order[1:] for order in self.round_from]
        self._to_and_fro: tuple[int, ...] = (*self.seats, *self.seats[-2:0:-1])
        self.roles = ("Active", "Other") if count == 2 else ("Active", "2nd", "3rd", "4th")[:count]

    def picker(self, active: int, picks_done: int) -> int:
        return self.round_from[active][self._to_and_fro[picks_done % len(self._to_and_fro)]]

    def between(self, seat: int, later: int) -> tuple[int, ...]:
        """From the one up to the other, which is left out."""
        order = self.round_from[seat]
        return order[: order.index(later)]


seating_of = cache(Seating)
