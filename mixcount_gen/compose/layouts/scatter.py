"""Objects that lie apart, each in a resting pose."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mixcount_gen.compose.layouts.layout import Crowded
from mixcount_gen.core.random_streams import Rng

if TYPE_CHECKING:  # so that reading a config does not load the ray caster
    from mixcount_gen.compose.layouts.floor import Floor
from mixcount_gen.core.scene import Placement

_TRIES = (8, 32, 128, 256, 256, 256)  # places looked at, for each new turn of the object


def scatter(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """Lay the objects apart, the largest first. Raises `Crowded` if one finds no room."""
    laid: list[Placement] = []
    for placement in sorted(objects, key=lambda placement: -placement.size):
        found = next(filter(None, (floor.lay_apart(placement, tries) for tries in _TRIES)), None)
        if found is None:
            raise Crowded(fitted=floor.footprint(laid) / floor.footprint(objects))
        laid.append(found)
    return laid
