"""Lists of 2D or 3D points: profiles to turn, outlines to extrude and paths to follow."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from mixcount_gen.core.arrays import Array, unit


def distances_along(points: Array) -> Array:
    """Return the distance along a polyline from its start to each of its points."""
    return np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])


def filleted(points: ArrayLike, reach: ArrayLike, steps: int = 3, closed: bool = False) -> Array:
    """Return a polyline with each corner rounded from `reach` before it to `reach` after it.

    `reach` is one value, or one for each point.
    """
    corners = np.asarray(points, float)
    reaches = np.broadcast_to(np.asarray(reach, float), len(corners))
    t = np.linspace(0, 1, steps + 1)[:, None]
    pieces = []
    for index, corner in enumerate(corners):
        if reaches[index] == 0 or (not closed and index in (0, len(corners) - 1)):
            pieces.append(corner[None])
            continue
        sides = corners[[index - 1, (index + 1) % len(corners)]] - corner
        start, end = corner + unit(sides) * min(reaches[index], 0.49 * np.linalg.norm(sides, axis=1).min())
        pieces.append((1 - t) ** 2 * start + 2 * t * (1 - t) * corner + t**2 * end)
    return np.concatenate(pieces)


def spline(points: ArrayLike, count: int, closed: bool = False) -> Array:
    """Return `count` points on a smooth curve through the given ones."""
    knots = np.asarray(points, float)
    knots = np.concatenate([knots, knots[:1]]) if closed else knots
    along = distances_along(knots)
    curve = CubicSpline(along, knots, bc_type="periodic" if closed else "natural")
    return curve(np.linspace(0, along[-1], count, endpoint=not closed)).round(9)


def resampled(points: ArrayLike, count: int) -> Array:
    """Return `count` evenly spaced points on a polyline."""
    along = distances_along(np.asarray(points, float))
    stations = np.linspace(0, along[-1], count)
    return np.column_stack([np.interp(stations, along, column) for column in np.transpose(points)])


def arc(radius: float, start: float, end: float, count: int = 12, centre: ArrayLike = (0, 0)) -> Array:
    """Return points on an arc from `start` to `end` degrees, measured anticlockwise from the first axis."""
    angles = np.radians(np.linspace(start, end, count))
    return (np.column_stack([np.cos(angles), np.sin(angles)]) * radius).round(9) + centre


def circle(radius: ArrayLike, count: int = 48) -> Array:
    """Return the closed outline of a circle. A radius for each point makes it a star, a gear or a flower."""
    return arc(1, 0, 360, count + 1)[:-1] * np.reshape(radius, (-1, 1))


def rounded_rectangle(width: float, height: float, radius: float, steps: int = 6) -> Array:
    x, y = width / 2 - radius, height / 2 - radius
    centres = [(x, y), (-x, y), (-x, -y), (x, -y)]
    return np.concatenate(
        [arc(radius, 90 * quarter, 90 * (quarter + 1), steps + 1, centre) for quarter, centre in enumerate(centres)]
    )


def at_height(outline: Array, z: ArrayLike = 0) -> Array:
    """Return 2D points as 3D points at height `z`."""
    return np.column_stack([outline, np.broadcast_to(np.asarray(z, float), len(outline))])


def grown(outline: Array, distance: float) -> Array:
    """Return an anticlockwise outline with each point moved outwards by `distance`.

    A negative distance shrinks it, and must be less than the radius of its tightest corner.
    """
    edges = unit(np.roll(outline, -1, axis=0) - outline)
    normals = np.column_stack([edges[:, 1], -edges[:, 0]])
    mitres = unit(normals + np.roll(normals, 1, axis=0))
    return outline + distance * mitres / np.maximum((mitres * normals).sum(axis=1, keepdims=True), 0.5)
