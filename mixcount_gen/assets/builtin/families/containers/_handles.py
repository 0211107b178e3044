"""Handles at the ends of a vessel."""

import numpy as np

from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import tube


def loop_handle(vessel: Vessel, width: float, reach: float, radius: float) -> Mesh:
    """Return a bent rod that leaves the wall at +X, just under the lip."""
    out, z = vessel.wall[-1]
    root = vessel.core[0] + np.sqrt(out**2 - max(width / 2 - vessel.core[1], 0) ** 2) + radius / 2
    side = np.array([(root, width / 2, z - radius), (vessel.core[0] + out + reach, 0.42 * width, z + reach / 4)])
    return tube(filleted([*side, *side[::-1] * (1, -1, 1)], reach / 2, steps=6), radius, 12)


def at_both_ends(handle: Mesh) -> Mesh:
    return Mesh.joined([handle, handle.turned(z=180)])


def painted_like_wall(handle: Mesh, vessel: Vessel) -> Mesh:
    """Return the handle with UVs that borrow a patch of the vessel's canvas from just inside the lip."""
    canvas = vessel.canvas
    patch = np.array([canvas.core[0] + canvas.lip - 16, 0, 0])
    return handle.mapped(lambda points: canvas.uv(patch + (points - points.mean(axis=0)) * (0.15, 0.4, 0)))
