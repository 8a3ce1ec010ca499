"""The line protocol."""

import re
from collections.abc import Callable, Iterable
from typing import Final, TextIO

import replies
from board import Board, Deal
from decision import ConstraintSolver, Settings, weigh
from game import Tally, iterate
from view import MAX_HEIGHT, MAX_WIDTH

_MAX_SEED: Final = 999_999_999
_MAX_GAMES: Final = 100_000
_BAD_ARGUMENT: Final = "bad argument"


class CommandError(Exception):
    """Why a command changed nothing."""


def _number(word: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", word) or not least <= int(word) <= most:
        raise CommandError(_BAD_ARGUMENT)
    return int(word)


def _deal(width: str, height: str, mines: str, seed: str) -> Deal:
    columns, rows = _number(width, 1, MAX_WIDTH), _number(height, 1, MAX_HEIGHT)
    return Deal(columns, rows, _number(mines, 0, columns * rows - 1), _number(seed, 0, _MAX_SEED))


class Session:
    """The game in progress and the settings."""

    def __init__(self, solver: ConstraintSolver | None) -> None:
        """Start with a beginner's game."""
        self._board = Board(Deal(width=9, height=9, mines=10, seed=0))
        self._settings = Settings(solver)
        self._has_quit = False
        self._commands: dict[str, Callable[..., str]] = {
            "new WIDTH HEIGHT MINES SEED": self._new,
            "position ROWS": self._position,
            "click X Y": self._click,
            "flag X Y": self._flag,
            "step": self._step,
            "play": self._play,
            "batch WIDTH HEIGHT MINES SEED GAMES": self._batch,
            "status": self._status,
            "board": lambda: replies.drawing(self._board),
            "odds": self._odds,
            "set NAME VALUE": self._set,
            "help": lambda: "\n".join(self._commands),
            "quit": self._quit,
        }

    def serve(self, lines: Iterable[bytes], output: TextIO) -> None:
        """Answer lines until `quit` or the end of input."""
        for line in lines:
            # Commands are ASCII, so any other byte only has to match nothing.
            if reply := self.respond(line.decode("ascii", "replace")):
                output.write(reply + "\n")
                output.flush()
            if self._has_quit:
                return

    def respond(self, line: str) -> str:
        """Return the reply to a line; it is empty for a blank line, a comment and `quit`."""
        words: list[str] = re.findall(r"[^ \t\r\n]+", line)
        if not words or words[0].startswith("#"):
            return ""
        try:
            return self._run(*words)
        except CommandError as error:
            return f"error: {error}"

    def _run(self, name: str, *arguments: str) -> str:
        usage = next((usage for usage in self._commands if usage.split()[0] == name), None)
        if usage is None:
            raise CommandError("unknown command; help lists them")
        if len(arguments) != usage.count(" "):
            raise CommandError(f"usage: {usage}")
        return self._commands[usage](*arguments)

    def _check_in_play(self) -> None:
        if self._board.state != "playing":
            raise CommandError("the game is over")

    def _cell_in_play(self, x: str, y: str) -> int:
        view = self._board.view
        cell = _number(x, 0, view.width - 1) + view.width * _number(y, 0, view.height - 1)
        self._check_in_play()
        return cell

    def _status(self) -> str:
        return replies.status(self._board)

    def _new(self, width: str, height: str, mines: str, seed: str) -> str:
        self._board = Board(_deal(width, height, mines, seed))
        return self._status()

    def _position(self, rows: str) -> str:
        if (board := Board.from_position(rows)) is None:
            raise CommandError(_BAD_ARGUMENT)
        self._board = board
        return self._status()

    def _click(self, x: str, y: str) -> str:
        cell = self._cell_in_play(x, y)
        if cell in self._board.view.flagged or cell in self._board.player_flags:
            raise CommandError("the cell is flagged")
        self._board.click(cell)
        return self._status()

    def _flag(self, x: str, y: str) -> str:
        cell = self._cell_in_play(x, y)
        if cell not in self._board.view.unknown:
            raise CommandError("the cell is known")
        self._board.player_flags ^= {cell}
        return "ok"

    def _step(self) -> str:
        self._check_in_play()
        iteration = iterate(self._board, self._settings)
        return f"{replies.report(iteration, self._board.view.width)}\n{self._status()}"

    def _play(self) -> str:
        self._check_in_play()
        tally = Tally()
        tally.play(self._board, self._settings)
        return f"{replies.totals(tally)}\n{self._status()}"

    def _batch(self, width: str, height: str, mines: str, seed: str, games: str) -> str:
        first, tally = _deal(width, height, mines, seed), Tally()
        for game in range(_number(games, 1, _MAX_GAMES)):
            tally.play(Board(first._replace(seed=first.seed + game)), self._settings)
        return replies.totals(tally)

    def _odds(self) -> str:
        self._check_in_play()
        return replies.chances(self._board.view, weigh(self._board.view, self._settings.solver))

    def _set(self, name: str, value: str) -> str:
        match name, value:
            case "threshold", _:
                self._settings.bypass_threshold = _number(value, 1, MAX_WIDTH * MAX_HEIGHT)
            case "allow_guess", "on" | "off":
                self._settings.allow_guess = value == "on"
            case "enable_cleanup", "on" | "off":
                self._settings.enable_cleanup = value == "on"
            case _:
                raise CommandError(_BAD_ARGUMENT)
        return "ok"

    def _quit(self) -> str:
        self._has_quit = True
        return ""
