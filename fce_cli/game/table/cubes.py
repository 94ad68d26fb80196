"""The ways to take some cubes from a heap."""

from collections.abc import Iterator


def handfuls(stock: list[tuple[int, int]], size: int) -> Iterator[tuple[int, ...]]:
    """`stock` has each terrain, with how many of its cubes there are."""
    if not size:
        yield ()
    elif stock:
        (cube, count), *rest = stock
        for taken in range(min(count, size), -1, -1):
            yield from ((cube,) * taken + more for more in handfuls(rest, size - taken))
