"""Zones: numbers and frontier cells that constrain each other, and nothing else."""

from collections.abc import Iterator
from typing import NamedTuple

from view import View


class Zone(NamedTuple):
    """Its cells are breadth first, which keeps few numbers half filled at a time."""

    numbers: list[int]
    cells: list[int]


def find_zones(view: View) -> Iterator[Zone]:
    """Yield every zone, in the reading order of their first numbers."""
    seen: set[int] = set()

    def unseen(cells: list[int]) -> list[int]:
        fresh = [cell for cell in cells if cell not in seen]
        seen.update(fresh)
        return fresh

    for start in sorted(view.needs):
        if start in seen:
            continue
        zone = Zone(unseen([start]), [])
        for number in zone.numbers:  # A queue: it grows as it is walked.
            for cell in unseen(view.unknown_neighbours(number)):
                zone.cells.append(cell)
                zone.numbers.extend(unseen(view.active_neighbours(cell)))
        yield zone
