"""Well-placed officers."""

from typing import Final

from eval.context import Officer, Side, any_ahead, has_rank
from eval.score import Flat
from pieces import BISHOP, KNIGHT, ROOK

_BISHOP_PAIR: Final = 30
_ROOK_OPEN: Final = 25
_ROOK_SEMI_OPEN: Final = 15
_ROOK_SEVENTH: Final = 20
_OUTPOST: Final = 20
_SEVENTH_RANK: Final = 6
_OUTPOST_RANKS: Final = (3, 4, 5)


def _of_kind(side: Side, kind: int) -> list[Officer]:
    return [officer for officer in side.officers if officer.kind == kind]


def _unblocked_rook_files(side: Side) -> list[int]:
    return [rook.file for rook in _of_kind(side, ROOK) if not side.own_pawns[rook.file]]


def bishop_pair(side: Side) -> Flat:
    """Reward two or more bishops."""
    return Flat(_BISHOP_PAIR if len(_of_kind(side, BISHOP)) >= 2 else 0)


def rook_open(side: Side) -> Flat:
    """Reward each rook on a file with no pawn."""
    files = _unblocked_rook_files(side)
    return Flat(sum(_ROOK_OPEN for file in files if not side.enemy_pawns[file]))


def rook_semi_open(side: Side) -> Flat:
    """Reward each rook on a file whose only pawns are the enemy's."""
    files = _unblocked_rook_files(side)
    return Flat(sum(_ROOK_SEMI_OPEN for file in files if side.enemy_pawns[file]))


def rook_seventh(side: Side) -> Flat:
    """Reward each rook on the enemy pawns' home rank."""
    return Flat(sum(_ROOK_SEVENTH for rook in _of_kind(side, ROOK) if rook.rank == _SEVENTH_RANK))


def outpost(side: Side) -> Flat:
    """Reward each advanced knight that a pawn defends and no enemy pawn can drive away."""
    return Flat(
        sum(
            _OUTPOST
            for knight in _of_kind(side, KNIGHT)
            if knight.rank in _OUTPOST_RANKS
            and has_rank(side.own_neighbours[knight.file], knight.rank - 1)
            and not any_ahead(side.enemy_neighbours[knight.file], knight.rank)
        )
    )
