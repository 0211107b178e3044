"""Ways to lay a picture on a mesh, beyond `Mesh.mapped` and `Mesh.projected`."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.modelling.mesh import Mesh

_UPRIGHT = 1e-6  # a side whose normal dips by less than this, through rounding, is not part of the underside


def centred(mesh: Mesh, span: float) -> Mesh:
    """Return the mesh with a square picture, `span` wide, projected from above and centred on the Z axis."""
    return mesh.mapped(lambda points: points[:, :2] / span + 0.5)


def two_faced(mesh: Mesh, turned_about: Literal["x", "y"] = "x") -> Mesh:
    """Mirror the UVs on the underside of a mesh mapped from above, so that its text reads when it is turned over."""
    assert mesh.uv is not None
    uv, is_under = mesh.uv.copy(), mesh.face_normals()[:, 2] < -_UPRIGHT
    mirrored = 1 if turned_about == "x" else 0
    uv[is_under, :, mirrored] = 1 - uv[is_under, :, mirrored]
    return replace(mesh, uv=uv)


def wrapped(mesh: Mesh) -> Mesh:
    """Return an upright lathed or lofted mesh with v running evenly from its bottom to its top."""
    assert mesh.uv is not None
    z = mesh.vertices[mesh.faces, 2]
    # The margin keeps the picture's top row from bleeding into its bottom one.
    return replace(mesh, uv=np.dstack([mesh.uv[..., 0], 0.005 + 0.99 * (z - z.min()) / np.ptp(z)]))
