"""What a layout works on: an area, and the height of whatever has been put on it so far."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from mixcount_gen.compose.layouts.area import Area
from mixcount_gen.core.arrays import Array, Quaternion, quaternion
from mixcount_gen.core.camera import transformed
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.random_streams import Rng, pick
from mixcount_gen.core.scene import Placement
from mixcount_gen.rendering.raycast import cast

Cells = tuple[Array, Array]  # rows and columns

_CELLS_PER_UNIT = 6
_MAX_CELLS = 1500
_TURNS_TRIED = 4  # the flattest is taken: long things poured from a hand seldom land on end
_CAREFUL_TRIES = 128
_MAX_BUMP = 0.12  # in units: a floor with no higher bumps is bare


class Floor:
    """A height map of an area, on which a layout places objects.

    Each method that returns a placement also marks its room as taken. Physics then lets it fall from there.
    """

    def __init__(
        self,
        rng: Rng,
        area: Area,
        fixed: Sequence[Placement],
        unit: float,
        reach: float,
        poses: Callable[[Placement], Array],
        store: AssetStore,
    ) -> None:
        """`unit` is a small object's width, and `reach` is farther than any object extends from its centre."""
        self._rng, self._store, self._poses, self.unit = rng, store, poses, unit
        self._to_lay_apart: Set[int] = set()
        self.spots, self.spacing = area.spots, area.cell
        self.centre = (area.spots[:, :2].min(axis=0) + area.spots[:, :2].max(axis=0)) / 2
        self.radius = float(np.ptp(area.spots[:, :2], axis=0).min() / 2)
        self._corner = area.spots[:, :2].min(axis=0) - reach - area.cell
        span = np.ptp(area.spots[:, :2], axis=0) + 2 * (reach + area.cell)
        self._cell = max(unit / _CELLS_PER_UNIT, span.max() / _MAX_CELLS)
        self._bare = self._height_map(fixed, np.ceil(span / self._cell).astype(int) + 8)
        self._heights = self._bare.copy()
        self._occupied: dict[Placement, tuple[Cells, float]] = {}

    def reset(self, resting: Iterable[Placement], spots: Array, to_lay_apart: Set[int]) -> None:
        """Forget all but the `resting` objects, and offer only these spots. `drop` lays the ids `to_lay_apart`."""
        self._heights, self.spots, self._to_lay_apart = self._bare.copy(), spots, to_lay_apart
        self._occupied = {
            placement: self._occupied.get(placement) or self._cells_and_top(placement) for placement in resting
        }
        for cells, top in self._occupied.values():
            self._heights[cells] = np.maximum(self._heights[cells], top)

    def drop(self, placement: Placement, spots: Array, tries: int) -> Placement:
        """Return the object turned at random, above the emptiest of `tries` random spots."""
        is_to_lay_apart = placement.id in self._to_lay_apart
        if is_to_lay_apart and (laid := self.lay_apart(placement, _CAREFUL_TRIES, spots)):
            return laid
        turns = Rotation.from_quat(self._rng.normal(size=(_TURNS_TRIED, 4)))
        turned = self._outline(placement) @ turns.as_matrix().transpose(0, 2, 1)
        rotation = turns[int(np.ptp(turned[..., 2], axis=1).argmin())]
        if is_to_lay_apart:
            rotation = self._at_any_bearing(placement)
        candidates = self._candidates(spots, tries)
        rises = self._heights_above(candidates, self._cells_under(self.points(placement, rotation)[:, :2]))
        return self._put(placement, candidates[rises.clip(0, 2 * self.unit).mean(axis=1).argmin(), :2], rotation, 0.05)

    def lay(
        self, placement: Placement, x: float, y: float, turn: float = 0, rotation_xyzw: Quaternion | None = None
    ) -> Placement:
        """Return the object at (x, y), on top of what is there.

        It is in a resting pose unless a rotation is given, and is then turned by `turn` degrees about Z.
        """
        rest = self.resting_pose(placement) if rotation_xyzw is None else Rotation.from_quat(rotation_xyzw)
        return self._put(placement, np.array([x, y]), Rotation.from_euler("z", turn, degrees=True) * rest, 0.005)

    def lay_apart(self, placement: Placement, tries: int, spots: Array | None = None) -> Placement | None:
        """Return the object in a resting pose on bare floor, touching nothing, or None if no place was found."""
        rotation = self._at_any_bearing(placement)
        candidates = self._candidates(self.spots if spots is None else spots, tries)
        free = candidates[self.is_bare(candidates, self.points(placement, rotation))]
        return self._put(placement, free[0, :2], rotation, 0.005) if len(free) else None

    def is_bare(self, places: Array, points: Array) -> Array:
        """Return, for each (x, y, z) on the floor, whether an object with these points fits with room around it."""
        return (
            np.abs(self._heights_above(places, self._cells_under(points[:, :2], margin=1))).max(axis=1)
            < _MAX_BUMP * self.unit
        )

    def resting_pose(self, placement: Placement) -> Rotation:
        """Return one of the rotations in which the object lies still, with its length along X."""
        return Rotation.from_quat(pick(self._rng, list(self._poses(placement))))

    def points(self, placement: Placement, rotation: Rotation) -> Array:
        """Return the object's outline under this rotation, in metres from its own centre."""
        return self._outline(placement) * placement.size @ rotation.as_matrix().T

    def footprint(self, placements: Iterable[Placement]) -> float:
        """Return the square metres that these objects cover together when they lie apart."""
        return sum(
            placement.size**2 * self._store.body(placement.asset, placement.shape).footprint for placement in placements
        )

    def _at_any_bearing(self, placement: Placement) -> Rotation:
        return Rotation.from_euler("z", self._rng.uniform(0, 2 * np.pi)) * self.resting_pose(placement)

    def _put(self, placement: Placement, place: Array, rotation: Rotation, clearance: float) -> Placement:
        """Return the object `clearance` units above whatever is at this (x, y), and raise the height map there."""
        points = self.points(placement, rotation)
        cells = self._clipped(self._cells_under(points[:, :2] + place - self._corner))
        z = float(self._heights[cells].max() - points[:, 2].min() + clearance * self.unit)
        self._heights[cells] = z + max(points[:, 2].max(), points[:, 2].min() + 2 * _MAX_BUMP * self.unit)
        return replace(
            placement, position=(float(place[0]), float(place[1]), z), rotation_xyzw=quaternion(rotation.as_quat())
        )

    def _cells_and_top(self, placement: Placement) -> tuple[Cells, float]:
        """Return the cells under an object, and the height of its top."""
        points = transformed(placement.world_from_model, self._outline(placement))
        return self._clipped(self._cells_under(points[:, :2] - self._corner)), points[:, 2].max()

    def _candidates(self, spots: Array, count: int) -> Array:
        jitter = self._rng.uniform(-0.5, 0.5, (count, 3)) * (self.spacing, self.spacing, 0)
        return spots[self._rng.integers(len(spots), size=count)] + jitter

    def _heights_above(self, places: Array, cells: Array) -> Array:
        """Return (places, cells): how far the height map rises above each place, in each cell of a footprint."""
        strides = (1, self._bare.shape[1])
        starts = np.rint((places[:, :2] - self._corner) / self._cell).astype(int) @ strides
        return self._heights.take(starts[:, None] + cells @ strides, mode="clip") - places[:, 2:]

    def _outline(self, placement: Placement) -> Array:
        return self._store.model(placement.asset, placement.shape).outline

    def _cells_under(self, points: Array, margin: int = 0) -> Array:
        """Return the (N, 2) columns and rows of the cells that the hull of these (x, y) points covers."""
        corners = np.rint(points / self._cell).astype(np.int32)
        low = corners.min(axis=0) - margin
        mask = np.zeros((corners.max(axis=0) - low + 1 + margin)[::-1], np.uint8)
        cv2.fillConvexPoly(mask, cv2.convexHull(corners - low), 1)
        return np.argwhere(cv2.dilate(mask, None, iterations=margin))[:, ::-1] + low

    def _clipped(self, cells: Array) -> Cells:
        return cells[:, 1].clip(0, self._bare.shape[0] - 1), cells[:, 0].clip(0, self._bare.shape[1] - 1)

    def _height_map(self, fixed: Sequence[Placement], shape: Array) -> Array:
        """Return the height of the fixed objects in each cell, found by casting rays straight down."""
        x, y = np.meshgrid(*(self._corner[axis] + np.arange(shape[axis]) * self._cell for axis in (0, 1)))
        tops = np.zeros(x.shape, np.float32)
        for placement in fixed:
            start = placement.position[2] + placement.size
            model_from_world = np.linalg.inv(placement.world_from_model)
            origins = transformed(model_from_world, np.column_stack([x.ravel(), y.ravel(), np.full(x.size, start)]))
            falls = cast(self._store.model(placement.asset), origins, -model_from_world[:3, 2])
            tops = np.maximum(tops, start - falls.reshape(x.shape)).astype(np.float32)
        return cv2.dilate(tops, None)
