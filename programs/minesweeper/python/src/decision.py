"""Decides what to flag and what to open, from the view alone."""

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, Protocol

from view import View

Phase = Literal["start", "reduce", "solve", "count", "guess", "stuck"]

BYPASS_CSP_THRESHOLD: Final = 1
# Chances this close are equal, so that no port's rounding picks the cell.
_TIE_FACTOR: Final = 1 + 1e-9


class Odds(NamedTuple):
    """The weights of a cell's two cases."""

    mine: int
    safe: int

    def chance(self) -> float:
        """Return the probability of a mine."""
        return self.mine / (self.mine + self.safe)


@dataclass
class Decision:
    """What one iteration found."""

    phase: Phase
    mines: set[int] = field(default_factory=set[int])
    safe: set[int] = field(default_factory=set[int])
    zones: int = 0
    guess: int | None = None

    @property
    def actions(self) -> int:
        """How many cells are proved."""
        return len(self.mines) + len(self.safe)


class ConstraintSolver(Protocol):
    """Reasons about several numbers at once."""

    def solve_zones(self, view: View, decision: Decision) -> None:
        """Add what the zones marked TO_PROCESS prove, and mark them PROCESSED."""
        ...

    def count_odds(self, view: View) -> dict[int, Odds]:
        """Return the odds of each unknown cell."""
        ...


@dataclass
class Settings:
    """How the loop plays."""

    solver: ConstraintSolver | None
    bypass_threshold: int = BYPASS_CSP_THRESHOLD
    allow_guess: bool = True
    enable_cleanup: bool = True


def decide(view: View, settings: Settings) -> Decision:
    """Go through the phases until one gives an action."""
    decision = _reduce(view)
    if settings.solver and decision.actions < settings.bypass_threshold:
        decision.phase = "solve"
        settings.solver.solve_zones(view, decision)
    if decision.actions:
        return decision
    odds = weigh(view, settings.solver)
    decision.mines = {cell for cell, weights in odds.items() if not weights.safe}
    decision.safe = {cell for cell, weights in odds.items() if not weights.mine}
    if decision.actions:
        decision.phase = "count"
    elif settings.allow_guess:
        decision.phase, decision.guess = "guess", _safest_cell(view, odds)
    else:
        decision.phase = "stuck"
    return decision


def weigh(view: View, solver: ConstraintSolver | None) -> dict[int, Odds]:
    """Return the odds of each unknown cell: counted by the solver, or else estimated."""
    if solver:
        return solver.count_odds(view)
    local = {at: Odds(need, view.unknown_around[at] - need) for at, need in view.needs.items()}
    odds = dict.fromkeys(view.unknown, Odds(view.mines_left, len(view.unknown) - view.mines_left))
    for number in sorted(local, key=lambda at: local[at].chance()):
        odds.update(dict.fromkeys(view.unknown_neighbours(number), local[number]))
    return odds


def _reduce(view: View) -> Decision:
    decision = Decision("reduce")
    for number in view.to_reduce:
        if view.needs[number] == 0:
            decision.safe.update(view.unknown_neighbours(number))
        elif view.needs[number] == view.unknown_around[number]:
            decision.mines.update(view.unknown_neighbours(number))
    view.to_reduce.clear()
    return decision


def _safest_cell(view: View, odds: dict[int, Odds]) -> int:
    chances = {cell: weights.chance() for cell, weights in odds.items()}
    limit = min(chances.values()) * _TIE_FACTOR
    tied = (cell for cell, chance in chances.items() if chance <= limit)
    return min(tied, key=lambda cell: (view.unknown_around[cell], cell))
