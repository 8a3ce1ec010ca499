"""Turns what the solver decided into flags and clicks. It keeps no state."""

from typing import Literal

from decision import Decision
from view import View

Action = tuple[Literal["flag", "click"], int]


def plan(view: View, decision: Decision, *, with_cleanup: bool) -> list[Action]:
    """List the flags, a double click on each safe cell, the guess, then the clean-up."""
    actions: list[Action] = [("flag", cell) for cell in sorted(decision.mines)]
    clicks = [cell for cell in sorted(decision.safe) for _ in range(2)]
    if decision.guess is not None:
        clicks.append(decision.guess)
    if with_cleanup:
        clicks += sorted({at for mine in decision.mines for at in view.active_neighbours(mine)})
    actions.extend(("click", cell) for cell in clicks)
    return actions
