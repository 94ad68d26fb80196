"""The one search for the likeliest fix: the candidate after which the fewest faults are left."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

Candidate = TypeVar("Candidate")

_COST_OF_A_FAULT = 24  # in moves, since the referee tries a faulty Make's cells in every order


class Found(NamedTuple, Generic[Candidate]):
    best: list[Candidate]  # all that leave the fewest, in the order tried
    faults: int
    complete: bool  # false if the search ran out of moves


def fewest_faults(
    trials: Iterable[tuple[Candidate, Iterable[int]]], most: int, budget: int
) -> Found[Candidate]:
    """Each candidate comes with the faults of each move after it, worked out only when asked for.

    One is dropped as soon as it has more than `most`, or than the best so far, so the likely ones
    should come first. `budget` bounds the moves that are replayed in all.
    """
    best: list[Candidate] = []
    for candidate, faults_by_move in trials:
        left = 0
        for faults in faults_by_move:
            left += faults
            budget -= _COST_OF_A_FAULT if faults else 1
            if budget < 0:
                return Found(best, most, False)
            if left > most:
                break
        else:
            best, most = [*best, candidate] if left == most else [candidate], left
    return Found(best, most, True)
