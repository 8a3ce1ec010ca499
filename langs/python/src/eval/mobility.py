"""How freely the officers move."""

from eval.context import Side
from eval.score import Flat
from eval.tables import MOBILITY


def mobility(side: Side) -> Flat:
    """Score each officer by the squares it attacks that hold no friend."""
    return Flat(sum(MOBILITY[officer.kind][officer.mobility] for officer in side.officers))
