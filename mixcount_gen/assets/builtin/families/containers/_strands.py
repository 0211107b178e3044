"""Wires and canes laid over the inside of a vessel."""

from dataclasses import replace

import numpy as np

from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.curves import at_height, circle, distances_along, resampled
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import loft
from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.random_streams import Rng


def strand(rng: Rng, path: Array, normals: Array, width: float, thickness: float, sides: int) -> Mesh:
    """Return a strand that lies flat along a surface. Its UVs take a random strip of a map whose fibers run up."""
    across = unit(np.cross(np.gradient(path, axis=0), normals))
    section = circle(0.5, sides) * (thickness, width)
    mesh = loft(path[:, None] - section[:, :1] * normals[:, None] - section[:, 1:] * across[:, None])
    assert mesh.uv is not None
    return replace(mesh, uv=mesh.uv * (width / 60, distances_along(path)[-1] / 250) + rng.random(2))


def chord(vessel: Vessel, axis: int, offset: float) -> Array:
    """Return the ends of the line that crosses the canvas along an axis, at this offset from the middle."""
    beyond = max(abs(offset) - vessel.core[1 - axis], 0)
    half = vessel.core[axis] + np.sqrt(vessel.canvas.lip**2 - beyond**2)
    return np.roll([(-half, offset), (half, offset)], axis, axis=1)


def offsets(vessel: Vessel, axis: int, pitch: float) -> Array:
    """Return the offsets of evenly spaced chords that cover the canvas."""
    count = int((vessel.core[1 - axis] + vessel.canvas.lip - 1) / pitch)
    return np.arange(-count, count + 1) * pitch


def rim(vessel: Vessel, count: int) -> Array:
    """Return evenly spaced points round the lip, ending where they start."""
    reach, z = vessel.wall[-1]
    return at_height(resampled(vessel.outline(reach), count + 1), z)
