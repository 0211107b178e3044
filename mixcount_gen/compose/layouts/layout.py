"""What the composer needs to know of a layout."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.random_streams import Rng

if TYPE_CHECKING:  # so that reading a config does not load the ray caster
    from mixcount_gen.compose.layouts.floor import Floor
from mixcount_gen.core.scene import Placement

Arrange = Callable[[Rng, Sequence[Placement], "Floor"], Iterable[Placement]]


class Crowded(Exception):
    """Raised by a layout that needs a larger floor."""

    def __init__(self, *args: object, fitted: float = 1.0) -> None:
        super().__init__(*args)
        self.fitted = fitted  # the share of the objects' footprint that found room, if that is known


@dataclass(frozen=True)
class Layout:
    """A way of arranging objects, with what it needs of the floor and how its results are repaired."""

    name: str
    arrange: Arrange
    weight: float = 0.0  # its default in the setting `layout`
    coverage: Vec2 = (0.3, 0.3)  # the range of the objects' summed footprints over the floor's area
    repair: Arrange | None = None  # for a few misplaced objects; without it, all are laid out again
    needs_level_floor: bool = False
    keeps_apart: bool = False
    piles_up: bool = False  # objects lie on each other, however large the floor
    is_axis_aligned: bool = False  # wants a rectangle, or a container that is not turned
    max_size_ratio: float | None = None  # between the widths of two classes
    denser_when_natural: float = 1.0  # multiplies the coverage where objects may hide each other
