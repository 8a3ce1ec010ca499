"""The constraint solver: what each zone proves, and each cell's exact odds."""

from math import comb

from decision import Decision, Odds
from solver.diagram import Diagram
from solver.zones import find_zones
from view import View

_Counts = dict[int, int]
"""A count of layouts for each number of mines laid on the way to a node."""


class DiagramSolver:
    """Counts layouts along a decision diagram, in whole numbers."""

    def solve_zones(self, view: View, decision: Decision) -> None:
        """Add what the zones marked TO_PROCESS prove, and mark them PROCESSED."""
        diagram = Diagram()
        for zone in find_zones(view):
            if not view.to_process.isdisjoint(zone.numbers):
                decision.zones += diagram.add_zone(view, zone)
        view.to_process.clear()
        leading_to_end = {diagram.last_node}
        can_be_safe: set[int] = set()
        can_be_mine: set[int] = set()
        for source, target, cell, mines in reversed(diagram.edges):
            if target in leading_to_end:
                leading_to_end.add(source)
                (can_be_mine if mines else can_be_safe).add(cell)
        decision.mines |= can_be_mine - can_be_safe
        decision.safe |= can_be_safe - can_be_mine

    def count_odds(self, view: View) -> dict[int, Odds]:
        """Return the odds of each unknown cell."""
        diagram = Diagram()
        for zone in find_zones(view):
            diagram.add_zone(view, zone)
        ways_in = _count_forwards(diagram, view.mines_left)
        outside = len(view.unknown) - len(diagram.cells)
        endings = {laid: comb(outside, view.mines_left - laid) for laid in ways_in[-1]}
        layouts = {laid: ways * endings[laid] for laid, ways in ways_in[-1].items()}
        total = sum(layouts.values())
        mined = sum(ways * (view.mines_left - laid) for laid, ways in layouts.items())
        odds = dict.fromkeys(view.unknown, Odds(mined, total * outside - mined))
        for cell, ways in _count_backwards(diagram, ways_in, endings).items():
            odds[cell] = Odds(ways, total - ways)
        return odds


def _count_forwards(diagram: Diagram, most_mines: int) -> list[_Counts]:
    ways_in: list[_Counts] = [{0: 1}, *({} for _ in range(diagram.last_node))]
    for source, target, _, mines in diagram.edges:
        after = ways_in[target]
        for laid, ways in ways_in[source].items():
            if laid + mines <= most_mines:
                after[laid + mines] = after.get(laid + mines, 0) + ways
    return ways_in


def _count_backwards(diagram: Diagram, ways_in: list[_Counts], endings: _Counts) -> dict[int, int]:
    """Count, for each cell of the diagram, the layouts in which it is a mine."""
    ways_out: list[_Counts] = [*({} for _ in range(diagram.last_node)), endings]
    mined = dict.fromkeys(diagram.cells, 0)
    for source, target, cell, mines in reversed(diagram.edges):
        before, after = ways_out[source], ways_out[target]
        for laid, ways in ways_in[source].items():
            if rest := after.get(laid + mines):
                before[laid] = before.get(laid, 0) + rest
                if mines:
                    mined[cell] += ways * rest
    return mined
