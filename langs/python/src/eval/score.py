"""Scores: a middlegame and an endgame value, kept apart by their types until the final blend."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, NewType, Protocol, TypedDict, overload

from eval.context import Side

Phase = Literal["mg", "eg"]

# Centipawns that count in one phase, or the same in both. None passes for another.
Middlegame = NewType("Middlegame", int)
Endgame = NewType("Endgame", int)
Flat = NewType("Flat", int)


class Score(TypedDict):
    """Centipawns in each phase."""

    mg: Middlegame
    eg: Endgame


class Term(Protocol):
    """One named part of the evaluation."""

    def balance(self, white: Side, black: Side) -> Score:
        """Return White's score minus Black's."""
        ...


class FlatTerm(NamedTuple):
    """A term that counts the same in both phases."""

    rule: Callable[[Side], Flat]

    def balance(self, white: Side, black: Side) -> Score:
        """Return White's score minus Black's."""
        lead = self.rule(white) - self.rule(black)
        return {"mg": Middlegame(lead), "eg": Endgame(lead)}


class MiddlegameTerm(NamedTuple):
    """A term that fades out as pieces leave the board."""

    rule: Callable[[Side], Middlegame]

    def balance(self, white: Side, black: Side) -> Score:
        """Return White's score minus Black's."""
        return {"mg": Middlegame(self.rule(white) - self.rule(black)), "eg": Endgame(0)}


@overload
def total(scores: Iterable[Score], phase: Literal["mg"]) -> Middlegame: ...
@overload
def total(scores: Iterable[Score], phase: Literal["eg"]) -> Endgame: ...
def total(scores: Iterable[Score], phase: Phase) -> int:
    """Add up the values of one phase."""
    return sum(score[phase] for score in scores)
