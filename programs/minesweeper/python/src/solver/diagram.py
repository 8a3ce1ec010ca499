"""A decision diagram of the ways to lay mines in some zones.

Each path from the first node to the last is one layout. Partial layouts that leave the numbers
with the same needs share a node, which keeps it small.
"""

from typing import Final

from solver.zones import Zone
from view import View

Edge = tuple[int, int, int, int]
"""From a node, to a node, over a cell, which holds 0 or 1 mines."""

_MAX_ZONE_NODES: Final = 20_000


class Diagram:
    """Every edge into a node comes before those out of it."""

    def __init__(self) -> None:
        """Start with no zone."""
        self.edges: list[Edge] = []
        self.cells: list[int] = []
        self.last_node = 0

    def add_zone(self, view: View, zone: Zone) -> bool:
        """Continue from the last node. Change nothing and return False if the zone is too large."""
        slot_of = {number: slot for slot, number in enumerate(zone.numbers)}
        room = [view.unknown_around[number] for number in zone.numbers]
        layer = {bytes(view.needs[number] for number in zone.numbers): self.last_node}
        edges: list[Edge] = []
        last_node = self.last_node
        for cell in zone.cells:
            slots = [slot_of[number] for number in view.active_neighbours(cell)]
            for slot in slots:
                room[slot] -= 1
            children: dict[bytes, int] = {}
            for needs, source in layer.items():
                for mines in (0, 1):
                    if (child := _lay(needs, slots, room, mines)) is not None:
                        target = children.setdefault(child, last_node + len(children) + 1)
                        edges.append((source, target, cell, mines))
            layer = children
            last_node += len(layer)
            if last_node - self.last_node > _MAX_ZONE_NODES:
                return False
        self.edges += edges
        self.cells += zone.cells
        self.last_node = last_node
        return True


def _lay(needs: bytes, slots: list[int], room: list[int], mines: int) -> bytes | None:
    """Return the needs after one more cell, if the numbers around it can still be met."""
    child = bytearray(needs)
    for slot in slots:
        if not 0 <= needs[slot] - mines <= room[slot]:
            return None
        child[slot] -= mines
    return bytes(child)
