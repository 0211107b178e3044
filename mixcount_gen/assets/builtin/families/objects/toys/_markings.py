"""Pips, numbers and letters on the faces of toys."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from manifold3d import Manifold
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import sphere
from mixcount_gen.core.arrays import Array

_DIAGONAL, _CORNERS = [(-1, -1), (1, 1)], [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIPS = [[], [(0, 0)], _DIAGONAL, [*_DIAGONAL, (0, 0)], _CORNERS, [*_CORNERS, (0, 0)], [*_CORNERS, (0, -1), (0, 1)]]


def drilled(block: Manifold, centres: ArrayLike, radius: float) -> tuple[Mesh, Mesh]:
    """Return the dimples that a ball-ended drill leaves in a centred block, and the rest of the block."""
    drills = Mesh.joined(sphere(radius, 18).moved(*centre) for centre in np.asarray(centres))
    inside = np.array(block.bounding_box()[3:]) - 1e-3
    return Mesh.of(block - drills.solid()).split(
        lambda points: (KDTree(centres).query(points)[0] < radius) & (abs(points) < inside).all(axis=1)
    )


def tiled(mesh: Mesh, normals: Array, ups: Array, span: float) -> Mesh:
    """Return the mesh with UVs that put one picture of an `atlas`, `span` wide, on the side facing each normal."""
    corners = mesh.vertices[mesh.faces]
    side = (corners.mean(axis=1) @ normals.T).argmax(axis=1)
    axes = np.stack([np.cross(ups, normals), ups], axis=-1)
    within = (corners @ axes[side] / span + 0.5).clip(0.005, 0.995)
    columns, rows = _grid(len(normals))
    cell = np.column_stack([side % columns, rows - 1 - side // columns])
    return replace(mesh, uv=(within + cell[:, None]) / (columns, rows))


def atlas(pictures: Sequence[Array]) -> Array:
    """Return the pictures laid out in a grid, as one picture."""
    columns, _ = _grid(len(pictures))
    return np.vstack([np.hstack(pictures[start : start + columns]) for start in range(0, len(pictures), columns)])


def _grid(count: int) -> tuple[int, int]:
    """Return the columns and rows of the squarest grid that `count` pictures fill."""
    rows = max(rows for rows in range(1, int(count**0.5) + 1) if count % rows == 0)
    return count // rows, rows
