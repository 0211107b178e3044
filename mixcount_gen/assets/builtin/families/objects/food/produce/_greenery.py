"""Stalks, sepals and leaves."""

import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.assets.modelling.curves import circle, distances_along, resampled, spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import loft, tube
from mixcount_gen.core.arrays import Array, Vec3, unit
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

GREEN, WOODY = rgb("#4d6620"), rgb("#4a331c")
_DRIED = rgb("#6b5530")


def stalk_along(rng: Rng, path: ArrayLike, thickness: ArrayLike, color: Vec3) -> Part:
    """Return a stalk through a few points, dried at its far end. `thickness` is a few radii from end to end."""
    line, widths = spline(path, 16), np.asarray(thickness, float)
    mesh = tube(line, np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(widths)), widths), 8)
    vertices, length = mesh.vertices, distances_along(line)[-1]
    colors = mix(color, _DRIED, smoothstep(np.linalg.norm(vertices - line[-1], axis=1), 0.25 * length, 0))
    mesh = mesh.displaced(0.07 * widths.min() * lumps(rng, vertices, length / 4))
    return mesh.part(Material(roughness=0.6), shaded(colors, 0.22 * lumps(rng, vertices, length / 3)), crease=60)


def stalk(rng: Rng, rings: Array, length: float, thickness: ArrayLike, color: Vec3, lean: float = 0.3) -> Part:
    """Return a stalk that curves away from the top of a body."""
    pole, collar = rings[-1, 0], rings[-3] - rings[-1, 0]
    outward = unit(np.cross(collar, np.roll(collar, -1, axis=0)).sum(axis=0))
    sideways = lean * unit(np.cross(outward, rng.normal(size=3)))
    t = np.linspace(-0.08, 1, 5)[:, None]
    return stalk_along(rng, pole + length * rng.uniform(0.8, 1.15) * (t * outward + t**2 * sideways), thickness, color)


def blade(midrib: Array, across: Array, width: float, fold: float = 0.25) -> Mesh:
    """Return a thin, pointed leaf whose two halves rise from the midrib by `fold`."""
    t = np.linspace(0, 1, len(midrib))[:, None, None]
    half_width = width / 2 * (0.05 + np.sin(np.pi * t**0.85))
    upward = unit(np.cross(np.gradient(midrib, axis=0), across))[:, None]
    x, y = circle(1, 8).T[..., None]
    return loft(midrib[:, None] + half_width * (x * across + (0.1 * y + fold * np.abs(x)) * upward), capped=True)


def calyx(rng: Rng, rings: Array, count: int, length: float, width: float, curl: float, color: Vec3 = GREEN) -> Part:
    """Return a star of sepals that lie on top of a body, with their tips lifted by up to `curl` of their length."""
    columns = ((np.arange(count) + rng.uniform(0, 0.5, count)) * rings.shape[1] / count).astype(int)
    mesh = Mesh.joined(
        _sepal(rng, rings, column, length * rng.uniform(0.75, 1.15), width, curl * rng.uniform(0.1, 1))
        for column in columns
    )
    from_stalk = np.linalg.norm(mesh.vertices - rings[-1, 0], axis=1) / length
    colors = mix(color, _DRIED, 0.6 * smoothstep(from_stalk, 0.8, 1.2))
    return mesh.part(Material(roughness=0.6), shaded(colors, 0.22 * lumps(rng, mesh.vertices, length)), crease=60)


def _sepal(rng: Rng, rings: Array, column: int, length: float, width: float, curl: float) -> Mesh:
    meridian = resampled(rings[::-1, column], 400)
    last = np.searchsorted(distances_along(meridian), length)
    path = resampled(meridian[: last + 1], 9)
    across = unit(rings[-4, (column + 1) % rings.shape[1]] - rings[-4, column - 1])
    upward = unit(np.cross(np.gradient(path, axis=0), across))
    t = np.linspace(0, 1, len(path))[:, None]
    lift = 0.07 * width + curl * length * t**2
    return blade(path + lift * upward + rng.normal(0, 0.4 * curl) * length * t**2 * across, across, width, fold=0.15)
