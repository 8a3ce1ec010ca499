"""What a player sees of a board, and the solver's marks on it."""

from functools import lru_cache
from typing import Final

MAX_WIDTH: Final = 40
MAX_HEIGHT: Final = 25


@lru_cache(maxsize=8)
def _neighbour_table(width: int, height: int) -> list[list[int]]:
    return [
        [
            row * width + column
            for row in range(max(y - 1, 0), min(y + 2, height))
            for column in range(max(x - 1, 0), min(x + 2, width))
            if column != x or row != y
        ]
        for y in range(height)
        for x in range(width)
    ]


class View:
    """A board without its mines. A cell is its place in reading order."""

    def __init__(self, width: int, height: int, mines: int) -> None:
        """Start with every cell unknown."""
        self.width: Final = width
        self.height: Final = height
        self.neighbours: Final = _neighbour_table(width, height)
        self.mines_left = mines
        self.unknown = set(range(width * height))
        self.flagged: set[int] = set()
        self.numbers: dict[int, int] = {}
        self.needs: dict[int, int] = {}
        """For each active number, the mines around it that have no flag."""
        self.unknown_around = [len(around) for around in self.neighbours]
        self.to_reduce: set[int] = set()
        self.to_process: set[int] = set()

    def unknown_neighbours(self, cell: int) -> list[int]:
        """List the unknown cells around one, in reading order."""
        return [other for other in self.neighbours[cell] if other in self.unknown]

    def active_neighbours(self, cell: int) -> list[int]:
        """List the active numbers around a cell, in reading order."""
        return [other for other in self.neighbours[cell] if other in self.needs]

    def reveal(self, cell: int, number: int) -> None:
        """Show a cell's number."""
        self.numbers[cell] = number
        self._settle(cell, mines=0)
        if self.unknown_around[cell]:
            self.needs[cell] = number - len(self.flagged.intersection(self.neighbours[cell]))
            self.to_reduce.add(cell)
            self.to_process.add(cell)

    def flag(self, cell: int) -> None:
        """Flag a proved mine."""
        self.flagged.add(cell)
        self.mines_left -= 1
        self._settle(cell, mines=1)

    def _settle(self, cell: int, mines: int) -> None:
        self.unknown.remove(cell)
        for other in self.neighbours[cell]:
            self.unknown_around[other] -= 1
            if other not in self.needs:
                continue
            if self.unknown_around[other]:
                self.needs[other] -= mines
                self.to_reduce.add(other)
                self.to_process.add(other)
            else:
                del self.needs[other]
                self.to_reduce.discard(other)
