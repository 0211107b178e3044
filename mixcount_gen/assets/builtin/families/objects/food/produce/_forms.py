"""Bodies as (rows, columns, 3) stacks of rings, from the blossom end up to the stalk end."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

from mixcount_gen.assets.modelling.curves import at_height, circle, distances_along
from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Profile = list[Vec2]  # (radius, z), from the bottom's centre to the top's


def revolved(profile: ArrayLike, rows: int = 40, sides: int = 36) -> Array:
    """Revolve a smoothed profile about Z. Rings lie closer together where the profile's points do."""
    knots = np.asarray(profile, float)
    along = distances_along(knots)
    curve = CubicSpline(along, knots, bc_type=((1, [1, 0]), (1, [-1, 0])))  # level at both poles
    stations = np.interp(np.linspace(0, len(knots) - 1, rows), np.arange(len(knots)), along)
    return np.array([at_height(circle(radius, sides), z) for radius, z in curve(stations).round(9)])


def radii(points: Array) -> Array:
    """Return each point's distance from the Z axis."""
    return np.hypot(points[..., 0], points[..., 1])


def bearings(points: Array) -> Array:
    """Return each point's angle about the Z axis, in radians."""
    return np.arctan2(points[..., 1], points[..., 0])


def widened(points: Array, share: Array) -> Array:
    """Return each point moved away from the Z axis by a fraction of its distance."""
    return points * (1 + share[..., None] * (1, 1, 0))


def lobes(rng: Rng, points: Array, count: int) -> Array:
    """Return, for each point, 1 on the crest of a lobe and 0 in the furrow between two. The lobes' widths differ."""
    angle = bearings(points)
    unevenness = sum(np.sin(waves * angle + rng.uniform(0, 2 * np.pi)) for waves in (1, 2, 3))
    return np.abs(np.sin(count * (angle + 0.07 * unevenness) / 2))


def bent(points: Array, radius: float) -> Array:
    """Return the points with the Z axis curved towards X, along a circle of this radius."""
    x, y, z = np.moveaxis(points, -1, 0)
    return np.stack([radius - (radius - x) * np.cos(z / radius), y, (radius - x) * np.sin(z / radius)], axis=-1)


def posed(parts: Iterable[Part], x: float = 0, y: float = 0, z: float = 0) -> list[Part]:
    """Return finished parts rotated about X, then Y, then Z, in degrees."""
    turn = Rotation.from_euler("xyz", [x, y, z], degrees=True).as_matrix().T.astype(np.float32)
    return [
        replace(part, vertices=part.vertices @ turn, normals=None if part.normals is None else part.normals @ turn)
        for part in parts
    ]
