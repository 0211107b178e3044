"""Lists of 2D or 3D points: profiles to turn, outlines to extrude and paths to follow."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from mixcount_gen.core.arrays import Array, unit


def distances_along(points: Array) -> Array:
    return np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])


def filleted(points: ArrayLike, reach: ArrayLike, steps: int = 3, closed: bool = False) -> Array:
    """A polyline with each corner rounded from `reach` before it to `reach` after it: one value, or one per point."""
    corners = np.asarray(points, float)
    reaches = np.broadcast_to(np.asarray(reach, float), len(corners))
    t = np.linspace(0, 1, steps + 1)[:, None]
    pieces = []
    for number, corner in enumerate(corners):
        if reaches[number] == 0 or (not closed and number in (0, len(corners) - 1)):
            pieces.append(corner[None])
            continue
        sides = corners[[number - 1, (number + 1) % len(corners)]] - corner
        start, end = corner + unit(sides) * min(reaches[number], 0.49 * np.linalg.norm(sides, axis=1).min())
        pieces.append((1 - t) ** 2 * start + 2 * t * (1 - t) * corner + t**2 * end)
    return np.concatenate(pieces)


def spline(points: ArrayLike, count: int, closed: bool = False) -> Array:
    """`count` points on a smooth curve through the given ones."""
    knots = np.asarray(points, float)
    knots = np.concatenate([knots, knots[:1]]) if closed else knots
    along = distances_along(knots)
    curve = CubicSpline(along, knots, bc_type="periodic" if closed else "natural")
    return curve(np.linspace(0, along[-1], count, endpoint=not closed)).round(9)


def resampled(points: ArrayLike, count: int) -> Array:
    """`count` evenly spaced points on a polyline."""
    along = distances_along(np.asarray(points, float))
    stations = np.linspace(0, along[-1], count)
    return np.column_stack([np.interp(stations, along, column) for column in np.transpose(points)])


def arc(radius: float, start: float, end: float, count: int = 12, centre: ArrayLike = (0, 0)) -> Array:
    """From `start` to `end` degrees, anticlockwise from the first axis."""
    angles = np.radians(np.linspace(start, end, count))
    return (np.column_stack([np.cos(angles), np.sin(angles)]) * radius).round(9) + centre


def circle(radius: ArrayLike, count: int = 48) -> Array:
    """A closed outline. A radius for each point makes it a star, a gear or a flower."""
    return arc(1, 0, 360, count + 1)[:-1] * np.reshape(radius, (-1, 1))


def rounded_rectangle(width: float, height: float, radius: float, steps: int = 6) -> Array:
    x, y = width / 2 - radius, height / 2 - radius
    centres = [(x, y), (-x, y), (-x, -y), (x, -y)]
    return np.concatenate([arc(radius, 90 * n, 90 * (n + 1), steps + 1, centre) for n, centre in enumerate(centres)])


def at_height(outline: Array, z: ArrayLike = 0) -> Array:
    """2D points as 3D ones."""
    return np.column_stack([outline, np.broadcast_to(np.asarray(z, float), len(outline))])


def grown(outline: Array, distance: float) -> Array:
    """An anticlockwise outline moved outwards point for point. Shrink it by less than its tightest corner's radius."""
    edges = unit(np.roll(outline, -1, axis=0) - outline)
    normals = np.column_stack([edges[:, 1], -edges[:, 0]])
    mitres = unit(normals + np.roll(normals, 1, axis=0))
    return outline + distance * mitres / np.maximum((mitres * normals).sum(axis=1, keepdims=True), 0.5)
