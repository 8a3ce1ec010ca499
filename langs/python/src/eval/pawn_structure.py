"""Strong and weak pawns."""

from typing import Final

from eval.context import Side, any_ahead, has_rank
from eval.score import Flat
from eval.tables import CHAIN_BY_RANK, PASSED_BY_RANK

_DOUBLED: Final = -20
_ISOLATED: Final = -15
_BACKWARD: Final = -10
_CONNECTED: Final = 5


def doubled(side: Side) -> Flat:
    """Penalise each pawn beyond the first on a file."""
    return Flat(_DOUBLED * sum(mask.bit_count() - 1 for mask in side.own_pawns if mask))


def isolated(side: Side) -> Flat:
    """Penalise each pawn with no friendly pawn on an adjacent file."""
    return Flat(sum(_ISOLATED for file, _ in side.pawns if not side.own_neighbours[file]))


def passed(side: Side) -> Flat:
    """Reward each pawn that no pawn can block or take on its way, by its rank."""
    total = 0
    for file, rank in side.pawns:
        obstacles = side.own_pawns[file] | side.enemy_pawns[file] | side.enemy_neighbours[file]
        if not any_ahead(obstacles, rank):
            total += PASSED_BY_RANK[rank]
    return Flat(total)


def chain(side: Side) -> Flat:
    """Reward each pawn that a friendly pawn defends, by its rank."""
    return Flat(
        sum(
            CHAIN_BY_RANK[rank]
            for file, rank in side.pawns
            if has_rank(side.own_neighbours[file], rank - 1)
        )
    )


def backward(side: Side) -> Flat:
    """Penalise each pawn left behind by its neighbours, whose next square an enemy pawn attacks."""
    total = 0
    for file, rank in side.pawns:
        neighbours = side.own_neighbours[file]
        level_or_behind = neighbours & ((2 << rank) - 1)
        if neighbours and not level_or_behind and has_rank(side.enemy_neighbours[file], rank + 2):
            total += _BACKWARD
    return Flat(total)


def connected(side: Side) -> Flat:
    """Reward each pawn with a friendly pawn beside it."""
    return Flat(
        sum(_CONNECTED for file, rank in side.pawns if has_rank(side.own_neighbours[file], rank))
    )
