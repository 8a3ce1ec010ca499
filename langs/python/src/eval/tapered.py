"""Material, piece placement, and the blend of middlegame and endgame."""

from typing import Final, Literal, overload

from eval.context import Context, Side
from eval.score import Endgame, Flat, Middlegame, Phase, Score
from eval.tables import PHASE_WEIGHT, PLACEMENT
from pieces import KING, VALUES

_OPENING_WEIGHT: Final = 24
_FULL_PHASE: Final = 256


def material(side: Side) -> Flat:
    """Add up the values of the men."""
    return Flat(sum(VALUES[kind] for kind, _ in side.men if kind != KING))


class PlacementTerm:
    """The piece-square entries, from each phase's own tables."""

    def balance(self, white: Side, black: Side) -> Score:
        """Return White's score minus Black's."""
        return {"mg": _placement(white, black, "mg"), "eg": _placement(white, black, "eg")}


@overload
def _placement(white: Side, black: Side, phase: Literal["mg"]) -> Middlegame: ...
@overload
def _placement(white: Side, black: Side, phase: Literal["eg"]) -> Endgame: ...
def _placement(white: Side, black: Side, phase: Phase) -> int:
    tables = PLACEMENT[phase]
    ours, theirs = (sum(tables[kind][at] for kind, at in side.men) for side in (white, black))
    return ours - theirs


def game_phase(context: Context) -> int:
    """Return 256 with every officer on the board, falling to 0 with none."""
    weight = sum(PHASE_WEIGHT[officer.kind] for side in context for officer in side.officers)
    return min(weight, _OPENING_WEIGHT) * _FULL_PHASE // _OPENING_WEIGHT


def blend(mg: Middlegame, eg: Endgame, phase: int) -> int:
    """Weigh the two values by the phase, truncating toward zero so that colours stay equal."""
    scaled = mg * phase + eg * (_FULL_PHASE - phase)
    return scaled // _FULL_PHASE if scaled >= 0 else -(-scaled // _FULL_PHASE)
