"""The rich-eval feature as the engine sees it: one flag and two commands."""

from typing import Final

from errors import InputError
from eval.rich import evaluate_rich, itemise
from session import Command, Feature, Session
from simple_eval import evaluate_simple


def _turn_on(session: Session) -> None:
    session.evaluate = evaluate_rich


def _switch(session: Session, arguments: list[str]) -> str:
    match arguments:
        case ["on"]:
            _turn_on(session)
        case ["off"]:
            session.evaluate = evaluate_simple
        case _:
            raise InputError("rich-eval takes on or off")
    return f"OK: rich-eval {arguments[0]}"


def _terms(session: Session, _: list[str]) -> str:
    breakdown = itemise(session.board)
    terms = (f"{name}={score['mg']},{score['eg']}" for name, score in breakdown["terms"].items())
    return f"TERMS: phase={breakdown['phase']} {' '.join(terms)}"


RICH_EVAL: Final = Feature(
    commands=(
        Command("rich-eval", "rich-eval on|off", (1,), _switch),
        Command("terms", "terms", (0,), _terms),
    ),
    flags={"--rich-eval": _turn_on},
)
