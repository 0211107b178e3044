"""A patch of ground, or a container's floor, that objects are laid out on."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial import ConvexHull

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import transformed
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.scene import Placement
from mixcount_gen.rendering.raycast import cast

_CELLS = 96


@dataclass(frozen=True, eq=False)
class Area:
    spots: Array  # (N, 3) points on the floor that the camera can see
    cell: float  # their spacing
    rim: Array  # (N, 3): an object that comes to rest outside this outline has strayed
    outline: Array  # (N, 3) points around all of it, handles included
    container: Placement | None = None

    def moved(self, offset: Array) -> "Area":
        container = self.container.moved(offset) if self.container else None
        return replace(
            self, spots=self.spots + offset, rim=self.rim + offset, outline=self.outline + offset, container=container
        )

    def within_rim(self, points: Array) -> Array:
        """Return, for each point, whether it is within the rim as seen from above."""
        return (points[:, :2] @ self._edges[:, :2].T + self._edges[:, 2] <= 0).all(axis=1)

    def holds(self, points: Array, store: AssetStore) -> Array:
        """Return, for each point, whether it is within the rim, and not on the ground under the container's lip."""
        if self.container is None:
            return self.within_rim(points)
        model = store.model(self.container.asset)
        origins = transformed(np.linalg.inv(self.container.world_from_model), points)
        above, below = (np.isfinite(cast(model, origins, np.array([0, 0, way]))) for way in (1.0, -1.0))
        return self.within_rim(points) & (below | ~above)

    @cached_property
    def _edges(self) -> Array:
        return ConvexHull(self.rim[:, :2]).equations


def ground_grid(low: Array, high: Array) -> tuple[Array, float]:
    """Return (N, 3) spots on the ground between two (x, y) corners, and their spacing."""
    cell = float((high - low).max() / _CELLS)
    x, y = (np.arange(start + min(cell, end - start) / 2, end, cell) for start, end in zip(low, high, strict=True))
    return np.stack(np.meshgrid(x, y, [0.0]), axis=-1).reshape(-1, 3), cell


def outline_around(points: Array, distance: float) -> Array:
    """Return the corners of a convex outline on the ground that passes `distance` outside these points."""
    turns = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    directions = np.column_stack([np.cos(turns), np.sin(turns), np.zeros_like(turns)])
    return points[(points @ directions.T).argmax(axis=0)] * (1, 1, 0) + distance * directions


def overlap_from_above(a: Array, b: Array) -> bool:
    """Return whether two sets of points overlap from above: no line, of a fan of directions, separates them."""
    directions = outline_around(np.zeros((1, 3)), 1).T
    return not ((a @ directions).min(axis=0) > (b @ directions).max(axis=0)).any()


def pushed_clear(points: Array, taken: list[Array], step: Array) -> Array:
    """Return the first multiple of `step` that moves the points clear of every set of points in `taken`."""
    offset = np.zeros(3)
    while any(overlap_from_above(points + offset, other) for other in taken):
        offset = offset + step
    return offset
