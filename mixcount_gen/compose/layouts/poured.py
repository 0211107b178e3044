"""Layouts in which objects fall as they will: over the whole floor, in groups, or in one deep pile."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng

if TYPE_CHECKING:  # so that reading a config does not load the ray caster
    from mixcount_gen.compose.layouts.floor import Floor
from mixcount_gen.core.scene import Placement

_CAREFUL_TRIES = 48
_CLUSTER_COVERAGE = 0.85
_NEARBY_SHARE = 0.06  # of the bare floor, as the middle of a large group has no gap that is wide enough
_HEAP_COVERAGE = (2.2, 3.5)


def drop(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """Drop the objects all over the floor."""
    tries = int(rng.integers(2, 9))  # from clumpy to even
    return [floor.drop(placement, floor.spots, tries) for placement in objects]


def drop_in_gaps(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """Drop each object where the floor is emptiest, of many spots tried."""
    return [floor.drop(placement, floor.spots, _CAREFUL_TRIES) for placement in objects]


def drop_nearby(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """Drop each object near where it is, so that it stays with its cluster."""
    min_area = _NEARBY_SHARE * len(floor.spots) * floor.spacing**2
    homes = (
        _spots_around(placement.position[:2], max(5 * floor.footprint([placement]), min_area), floor)
        for placement in objects
    )
    return [floor.drop(placement, spots, _CAREFUL_TRIES) for placement, spots in zip(objects, homes, strict=True)]


def heap(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """Drop the objects in one deep pile in the middle of the floor."""
    spots = _spots_around(floor.centre, floor.footprint(objects) / rng.uniform(*_HEAP_COVERAGE), floor)
    return [floor.drop(placement, spots, tries=3) for placement in objects]


def clusters(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """Drop the objects in a cluster for each class, or in a few mixed clusters."""
    class_ids, by_class = np.unique([placement.asset.id for placement in objects], return_inverse=True)
    is_sorted = len(class_ids) > 1 and rng.random() < 0.6
    numbers = by_class if is_sorted else np.arange(len(objects)) % rng.integers(2, 6)
    groups = [list(compress(objects, numbers == number)) for number in np.unique(numbers)]
    areas = np.array([floor.footprint(group) for group in groups]) / _CLUSTER_COVERAGE
    homes = [
        _spots_around(centre, area, floor) for centre, area in zip(_far_apart(rng, areas, floor), areas, strict=True)
    ]
    return [
        floor.drop(placement, spots, tries=8) for group, spots in zip(groups, homes, strict=True) for placement in group
    ]


def _spots_around(centre: Array | Sequence[float], area: float, floor: Floor) -> Array:
    """Return the spots nearest to a point that together cover this area."""
    nearest_first = np.argsort(np.linalg.norm(floor.spots[:, :2] - centre, axis=1))
    return floor.spots[nearest_first[: 1 + int(area / floor.spacing**2)]]


def _far_apart(rng: Rng, areas: Array, floor: Floor) -> Array:
    """Return centres for discs of these areas: of many tries, the one with wide gaps and little overhang."""
    radii, spots = np.sqrt(areas / np.pi), floor.spots[:, :2]
    tries = spots[rng.integers(len(spots), size=(400, len(areas)))]
    gaps = np.linalg.norm(tries[:, :, None] - tries[:, None], axis=-1) - radii[:, None] - radii
    narrowest = np.where(np.eye(len(areas), dtype=bool), floor.radius, gaps).min(axis=(1, 2))
    on_floor = KDTree(spots).query_ball_point(tries, radii, return_length=True) * floor.spacing**2 / areas
    return tries[(narrowest / radii.mean() + 3 * on_floor.min(axis=1)).argmax()]
