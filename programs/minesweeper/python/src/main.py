"""The program: minesweeper on standard input and output."""

import os
import sys

from commands import Session
from features import SOLVER


def main() -> int:
    """Answer commands and return the exit status."""
    try:
        Session(SOLVER).serve(sys.stdin.buffer, sys.stdout)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Nobody is listening. Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
