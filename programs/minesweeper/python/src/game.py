"""The loop: decide, plan, act."""

from dataclasses import dataclass
from typing import NamedTuple

from board import Board
from decision import Decision, Settings, decide
from planner import plan


class Iteration(NamedTuple):
    """One turn of the loop."""

    decision: Decision
    delta_revealed: int
    delta_active: int


def iterate(board: Board, settings: Settings) -> Iteration:
    """Run one iteration of a game that is not over."""
    view = board.view
    revealed, active = len(view.numbers), len(view.needs)
    board.player_flags.clear()
    decision = decide(view, settings) if board.is_laid else Decision("start", safe={0})
    for kind, cell in plan(view, decision, with_cleanup=settings.enable_cleanup):
        if kind == "flag":
            view.flag(cell)
        else:
            board.click(cell)
    return Iteration(decision, len(view.numbers) - revealed, len(view.needs) - active)


@dataclass
class Tally:
    """Totals over games. A blunder is a game lost on a cell that was no guess."""

    won: int = 0
    lost: int = 0
    stuck: int = 0
    blunders: int = 0
    iterations: int = 0
    zones: int = 0
    guesses: int = 0

    def play(self, board: Board, settings: Settings) -> None:
        """Iterate until the game is over or stuck, and count it."""
        while True:
            decision = iterate(board, settings).decision
            self.iterations += 1
            self.zones += decision.zones
            self.guesses += decision.phase == "guess"
            if board.state != "playing" or decision.phase == "stuck":
                break
        self.won += board.state == "won"
        self.lost += board.state == "lost"
        self.stuck += board.state == "playing"
        self.blunders += board.state == "lost" and decision.phase != "guess"
