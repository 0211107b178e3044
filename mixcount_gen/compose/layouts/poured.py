"""Layouts in which objects fall as they will: over the whole floor, in groups, or in one deep pile."""

from __future__ import annotations

from collections.abc import Sequence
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
    tries = int(rng.integers(2, 9))  # from clumpy to even
    return [floor.drop(each, floor.spots, tries) for each in objects]


def drop_in_gaps(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    return [floor.drop(each, floor.spots, _CAREFUL_TRIES) for each in objects]


def drop_nearby(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """Each beside where it is, so that it stays with its group."""
    least = _NEARBY_SHARE * len(floor.spots) * floor.spacing**2
    homes = (_around(each.position[:2], max(5 * floor.footprint([each]), least), floor) for each in objects)
    return [floor.drop(each, spots, _CAREFUL_TRIES) for each, spots in zip(objects, homes, strict=True)]


def heap(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    spots = _around(floor.centre, floor.footprint(objects) / rng.uniform(*_HEAP_COVERAGE), floor)
    return [floor.drop(each, spots, tries=3) for each in objects]


def clusters(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """A group for each class, or a few mixed groups."""
    class_ids, by_class = np.unique([each.asset.id for each in objects], return_inverse=True)
    is_sorted = len(class_ids) > 1 and rng.random() < 0.6
    numbers = by_class if is_sorted else np.arange(len(objects)) % rng.integers(2, 6)
    groups = [[each for each, number in zip(objects, numbers, strict=True) if number == n] for n in np.unique(numbers)]
    areas = np.array([floor.footprint(group) for group in groups]) / _CLUSTER_COVERAGE
    homes = [_around(centre, area, floor) for centre, area in zip(_far_apart(rng, areas, floor), areas, strict=True)]
    return [floor.drop(each, spots, tries=8) for group, spots in zip(groups, homes, strict=True) for each in group]


def _around(centre: Array | Sequence[float], area: float, floor: Floor) -> Array:
    """The spots nearest to a point that together cover this area."""
    nearest_first = np.argsort(np.linalg.norm(floor.spots[:, :2] - centre, axis=1))
    return floor.spots[nearest_first[: 1 + int(area / floor.spacing**2)]]


def _far_apart(rng: Rng, areas: Array, floor: Floor) -> Array:
    """Centres for discs of these areas, with the widest gaps between them of many tries, and little hanging over."""
    radii, spots = np.sqrt(areas / np.pi), floor.spots[:, :2]
    tries = spots[rng.integers(len(spots), size=(400, len(areas)))]
    gaps = np.linalg.norm(tries[:, :, None] - tries[:, None], axis=-1) - radii[:, None] - radii
    narrowest = np.where(np.eye(len(areas), dtype=bool), floor.radius, gaps).min(axis=(1, 2))
    on_floor = KDTree(spots).query_ball_point(tries, radii, return_length=True) * floor.spacing**2 / areas
    return tries[(narrowest / radii.mean() + 3 * on_floor.min(axis=1)).argmax()]
