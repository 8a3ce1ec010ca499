"""The text of each reply, without its last newline."""

from board import Board
from decision import Odds
from game import Iteration, Tally
from view import View


def status(board: Board) -> str:
    """Give the state and the counts of a game."""
    view = board.view
    return (
        f"{board.state} revealed={len(view.numbers)} mines_left={view.mines_left}"
        f" active={len(view.needs)} to_reduce={len(view.to_reduce)}"
    )


def report(iteration: Iteration, width: int) -> str:
    """Say what an iteration did on a board of this width."""
    decision = iteration.decision
    cell = "" if decision.guess is None else f" {decision.guess % width} {decision.guess // width}"
    return (
        f"{decision.phase}{cell} flags={len(decision.mines)} safe={len(decision.safe)}"
        f" zones={decision.zones} delta_revealed={iteration.delta_revealed}"
        f" delta_active={iteration.delta_active}"
    )


def totals(tally: Tally) -> str:
    """Give the totals of one game or more."""
    hundredths = 100 * tally.guesses // (tally.won + tally.lost + tally.stuck)
    return (
        f"won={tally.won} lost={tally.lost} stuck={tally.stuck} blunders={tally.blunders}"
        f" iterations={tally.iterations} zones={tally.zones} guesses_a_game={hundredths / 100:.2f}"
    )


def drawing(board: Board) -> str:
    """Draw a board."""
    header = "  " + "".join(f" {x % 10}" for x in range(board.view.width))
    rows = (
        f"{y:2} " + " ".join(_symbol(board, cell) for cell in row)
        for y, row in enumerate(_rows(board.view))
    )
    return "\n".join([header, *rows])


def chances(view: View, odds: dict[int, Odds]) -> str:
    """Give each unknown cell's chance of being a mine, in percent."""
    return "\n".join("".join(f"{_percent(odds.get(at)):>7}" for at in row) for row in _rows(view))


def _rows(view: View) -> list[range]:
    return [range(y * view.width, (y + 1) * view.width) for y in range(view.height)]


def _symbol(board: Board, cell: int) -> str:
    if cell not in board.view.unknown:
        return str(board.view.numbers.get(cell, "F"))
    if board.state != "playing" and cell in board.mines:
        return "*"
    return "f" if cell in board.player_flags else "."


def _percent(odds: Odds | None) -> str:
    # A little over a half, so that an exact half rounds up in every port.
    return "-" if odds is None else f"{int(odds.chance() * 10_000 + 0.500001) / 100:.2f}"
