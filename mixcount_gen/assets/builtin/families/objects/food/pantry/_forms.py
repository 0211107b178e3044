"""The rounded bodies that seeds, nuts, candy and baked goods start from."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from mixcount_gen.assets.modelling.curves import circle, spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lopsided
from mixcount_gen.assets.modelling.shapes import loft, swept
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import texels
from mixcount_gen.core.random_streams import Rng


def pod(widths: Sequence[float], depths: Sequence[float], section: Array | None = None, rows: int = 32) -> Mesh:
    """Return a ball from x = -1 to 1, scaled in y and z by factors that are spread evenly along it.

    Its maps have the end at +x in their top row. With the default section, their columns start at +y and pass over +z.
    """
    outline = circle(1, 32) if section is None else section
    x = -np.cos(np.linspace(0, np.pi, rows))
    scales = np.column_stack(
        [CubicSpline(np.linspace(-1, 1, len(factors)), factors)(x) for factors in (widths, depths)]
    )
    scales *= np.sqrt(1 - x[:, None] ** 2)
    return loft([np.insert(outline * scale, 0, along, axis=1) for along, scale in zip(x, scales, strict=True)])


def cushion(outline: Array, profile: ArrayLike) -> Mesh:
    """Return a `swept` mesh with one picture that covers both faces."""
    return swept(outline, profile).projected()


def mirrored(half: Array) -> Array:
    """Return a closed outline, given its right half traced upwards from the axis and back to it."""
    return np.concatenate([half, half[-2:0:-1] * (-1, 1)])


def heart() -> Array:
    return mirrored(spline([(0, -0.95), (0.3, -0.72), (0.88, 0), (0.95, 0.55), (0.5, 0.88), (0.12, 0.7), (0, 0.6)], 33))


def uneven(rng: Rng, mesh: Mesh, distance: float, wavelength: float) -> Mesh:
    """Return the mesh with its vertices displaced by smooth noise, as `lopsided` does."""
    return mesh.warped(lambda points: lopsided(rng, points, distance, wavelength))


def embossed(mesh: Mesh, heights: Array) -> Mesh:
    """Return the mesh displaced by a picture of heights, which is laid on by its UVs."""
    assert mesh.uv is not None
    at_vertices = np.zeros(len(mesh.vertices))
    at_vertices[mesh.faces] = texels(heights, mesh.uv.clip(0, 0.999))
    return mesh.displaced(at_vertices)
