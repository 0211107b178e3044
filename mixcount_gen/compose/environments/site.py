"""The fixed part of a world, as an environment builds it for one plan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mixcount_gen.compose.layouts.area import Area
from mixcount_gen.compose.physics import Slab
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.scene import Placement


@dataclass(frozen=True, eq=False)
class Site:
    """The areas that targets are laid out in, the distractors around them, and the slabs under them."""

    areas: tuple[Area, ...]
    homes: Mapping[int, int]  # by a target's id, the position in `areas` of the one that it belongs in
    spill: Area | None = None  # the last of the areas, if objects lie around the containers
    distractors: tuple[Placement, ...] = ()
    slabs: tuple[Slab, ...] = ()  # what objects outside the containers rest on

    @property
    def containers(self) -> list[Placement]:
        return [area.container for area in self.areas if area.container]

    @property
    def fixed(self) -> list[Placement]:
        return [*self.containers, *self.distractors]

    @property
    def outline(self) -> Array:
        return np.concatenate([area.outline for area in self.areas])

    @property
    def diameter(self) -> float:
        return float(np.ptp(self.outline[:, :2], axis=0).max())


@dataclass(frozen=True, eq=False)
class Outlines:
    """The (N, 3) points around each object that a camera is to be aimed at."""

    targets: Sequence[Array]  # those that are in their areas
    strays: Sequence[Array]  # those that are not
    distractors: Sequence[Array]
    finest_detail: float  # the metres across the smallest thing that the lens must not blur away
