"""The rich evaluation: every term for both sides, summed and blended."""

from collections.abc import Mapping
from typing import Final, TypedDict

from board import Board
from eval.context import scan
from eval.king_safety import king_attackers, king_file, shield, tropism
from eval.mobility import mobility
from eval.pawn_structure import backward, chain, connected, doubled, isolated, passed
from eval.positional import bishop_pair, outpost, rook_open, rook_semi_open, rook_seventh
from eval.score import FlatTerm, MiddlegameTerm, Score, Term, total
from eval.tapered import PlacementTerm, blend, game_phase, material


class Breakdown(TypedDict):
    """The game phase, and each term as White's score minus Black's."""

    phase: int
    terms: dict[str, Score]


# In the order that `terms` prints them.
_TERMS: Final[Mapping[str, Term]] = {
    "material": FlatTerm(material),
    "pst": PlacementTerm(),
    "mobility": FlatTerm(mobility),
    "doubled": FlatTerm(doubled),
    "isolated": FlatTerm(isolated),
    "passed": FlatTerm(passed),
    "chain": FlatTerm(chain),
    "backward": FlatTerm(backward),
    "connected": FlatTerm(connected),
    "shield": MiddlegameTerm(shield),
    "king_file": MiddlegameTerm(king_file),
    "king_attackers": MiddlegameTerm(king_attackers),
    "tropism": MiddlegameTerm(tropism),
    "bishop_pair": FlatTerm(bishop_pair),
    "rook_open": FlatTerm(rook_open),
    "rook_semi_open": FlatTerm(rook_semi_open),
    "rook_seventh": FlatTerm(rook_seventh),
    "outpost": FlatTerm(outpost),
}


def itemise(board: Board) -> Breakdown:
    """Score every term."""
    white, black = context = scan(board)
    terms = {name: term.balance(white, black) for name, term in _TERMS.items()}
    return {"phase": game_phase(context), "terms": terms}


def evaluate_rich(board: Board) -> int:
    """Return the score in centipawns, from White's side."""
    breakdown = itemise(board)
    scores = breakdown["terms"].values()
    return blend(total(scores, "mg"), total(scores, "eg"), breakdown["phase"])
