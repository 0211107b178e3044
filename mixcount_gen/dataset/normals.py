"""Checking a normal map against the slopes of its depth map."""

import numpy as np

from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.mesh import MAX_NORMAL_DEGREES

_TOLERATED_DEGREES = MAX_NORMAL_DEGREES + 5  # for 8-bit normals, and slopes taken over two pixels
_MAX_CURVATURE = 0.05  # radians from one pixel to the next, on a surface that counts as flat
_MIN_FLAT_PIXELS = 30
_MAX_WRONG_SHARE = 0.2  # fine steps, such as a screw's thread, can pass for a slope


def ids_with_wrong_normals(normals: Array, depth: Array, instances: Array, K: Array) -> list[int]:
    """Return the ids, 0 being the ground, whose flat faces have normals that the depth map contradicts."""
    rows, columns, expected = _flat_faces(depth, K)
    is_wrong = np.einsum("nc,nc->n", expected, normals[rows, columns]) < np.cos(np.radians(_TOLERATED_DEGREES))
    ids = instances[rows, columns]
    flat, wrong = np.bincount(ids), np.bincount(ids, is_wrong)
    return np.flatnonzero((flat >= _MIN_FLAT_PIXELS) & (wrong > _MAX_WRONG_SHARE * flat)).tolist()


def _flat_faces(depth: Array, K: Array) -> tuple[Array, Array, Array]:
    """Return the rows, columns and normals of the pixels that lie in one plane with their four neighbours."""
    # Across a plane, inverse depth is linear in the pixel's position.
    inverse = np.divide(1, depth, out=np.zeros_like(depth), where=depth > 0)
    here, left, right = inverse[1:-1, 1:-1], inverse[1:-1, :-2], inverse[1:-1, 2:]
    above, below = inverse[:-2, 1:-1], inverse[2:, 1:-1]
    curvature = np.maximum(abs(left + right - 2 * here), abs(above + below - 2 * here)) * K[0, 0]
    is_flat = curvature < _MAX_CURVATURE * here
    rows, columns = np.nonzero(is_flat)
    slope_x, slope_y = (right - left)[is_flat] / 2, (below - above)[is_flat] / 2
    at_principal_point = here[is_flat] - slope_x * (columns + 1.5 - K[0, 2]) - slope_y * (rows + 1.5 - K[1, 2])
    return rows + 1, columns + 1, -unit(np.column_stack([slope_x * K[0, 0], slope_y * K[1, 1], at_principal_point]))
