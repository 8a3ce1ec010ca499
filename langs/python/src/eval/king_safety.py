"""The king's shelter and the pressure on it. These count in the middlegame only."""

from typing import Final

from eval.context import Side, has_rank
from eval.score import Middlegame
from eval.tables import TROPISM_WEIGHT

_SHIELD_IN_FRONT: Final = 30
_SHIELD_BESIDE: Final = 20
_SHIELD_ADVANCED: Final = 10
_BARE_FILE: Final = -30
_ATTACKER: Final = -10
_CENTRE_FILES: Final = (3, 4)
_MAX_DISTANCE: Final = 7


def shield(side: Side) -> Middlegame:
    """Reward the pawns just ahead of a king that has left the centre files."""
    if side.king_file in _CENTRE_FILES:
        return Middlegame(0)
    files = range(max(side.king_file - 1, 0), min(side.king_file + 2, 8))
    return Middlegame(sum(_shield_on_file(side, file) for file in files))


def _shield_on_file(side: Side, file: int) -> int:
    pawns = side.own_pawns[file]
    if has_rank(pawns, side.king_rank + 1):
        return _SHIELD_IN_FRONT if file == side.king_file else _SHIELD_BESIDE
    return _SHIELD_ADVANCED if has_rank(pawns, side.king_rank + 2) else 0


def king_file(side: Side) -> Middlegame:
    """Penalise a king with no friendly pawn on its file."""
    return Middlegame(0 if side.own_pawns[side.king_file] else _BARE_FILE)


def king_attackers(side: Side) -> Middlegame:
    """Penalise each enemy officer that attacks a square next to the king."""
    return Middlegame(
        sum(_ATTACKER for officer in side.enemy_officers if officer.attacks_king_zone)
    )


def tropism(side: Side) -> Middlegame:
    """Reward each officer for standing near the enemy king."""
    return Middlegame(
        sum(
            TROPISM_WEIGHT[officer.kind] * (_MAX_DISTANCE - officer.enemy_king_distance)
            for officer in side.officers
        )
    )
