"""Names for the arrays and small tuples that pass between the parts, and the geometry that they share."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Vec2 = tuple[float, float]
Vec3 = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
Box = tuple[int, int, int, int]  # x0, y0, x1, y1; the ends are exclusive

_MIN_HULL_THICKNESS = 0.002  # in model lengths, so that a flat card has a hull too


def vec3(values: ArrayLike) -> Vec3:
    x, y, z = np.asarray(values, float).tolist()
    return x, y, z


def quaternion(values: ArrayLike) -> Quaternion:
    x, y, z, w = np.asarray(values, float).tolist()
    return x, y, z, w


def unit(vectors: Array) -> Array:
    """Scale each vector to length 1; a zero vector stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20)


def sphere_directions(count: int) -> Array:
    """Return (count, 3) unit vectors spread evenly over the sphere."""
    steps = np.arange(count) + 0.5
    z = 1 - 2 * steps / count
    turn = steps * np.pi * (3 - np.sqrt(5))
    ring = np.sqrt(1 - z**2)
    return np.column_stack([ring * np.cos(turn), ring * np.sin(turn), z])


def hull_corners(points: Array, direction_count: int) -> Array:
    """Return the points that reach farthest in so many directions, spread evenly for the shape's proportions."""
    axes = principal_axes(points)
    extents = np.ptp(points @ axes.T, axis=0)
    if extents.min() < _MIN_HULL_THICKNESS:
        points = np.concatenate([points + offset for offset in np.concatenate([axes, -axes]) * _MIN_HULL_THICKNESS / 2])
    directions = (
        np.concatenate([sphere_directions(direction_count), np.eye(3), -np.eye(3)])
        / np.maximum(extents, _MIN_HULL_THICKNESS)
        @ axes
    )
    return points[np.unique((points @ directions.T).argmax(axis=0))].astype(np.float32)


def principal_axes(points: Array) -> Array:
    """Return the points' (3, 3) principal axes as rows, from the direction of most spread to that of least."""
    return np.linalg.eigh(np.cov(points.T))[1].T[::-1]


def samples_on(areas: Array, corner_values: Array, count: int) -> tuple[Array, Array]:
    """Scatter points evenly on triangles. Return each one's triangle, and the corners' values blended there."""
    rng = np.random.default_rng(0)
    triangles = np.searchsorted(np.cumsum(areas, dtype=float), rng.random(count) * areas.sum(dtype=float) * (1 - 1e-9))
    return triangles, np.einsum("nc,ncd->nd", rng.dirichlet(np.ones(3), count), corner_values[triangles])


def box_around(mask: Array, left: int = 0, top: int = 0) -> Box:
    """Return the bounding box of a mask that is not empty, and whose first pixel is at `left`, `top`."""
    columns, rows = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
    return left + int(columns[0]), top + int(rows[0]), left + int(columns[-1]) + 1, top + int(rows[-1]) + 1


def enclosing_box(a: Box, b: Box) -> Box:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
