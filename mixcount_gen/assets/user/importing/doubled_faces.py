"""Finding faces that a model has twice, as ShapeNet's and SketchUp's do. They would shade each other, in blotches."""

from dataclasses import dataclass

import numpy as np

from mixcount_gen.assets.user.importing.blender.polygons import Polygons
from mixcount_gen.core.arrays import Array, sphere_directions, unit
from mixcount_gen.core.mesh import Material, Model, Part
from mixcount_gen.rendering.raycast import cast

GAP = 5e-4  # between the two sides of a face, as a share of the model's length
_DIRECTIONS = 24
_MAX_HIDDEN_EXPOSURE = 0.25  # an inner side sees less than this share of the sky that its twin sees


@dataclass(frozen=True, eq=False)
class Repairs:
    """The polygons to remove and to move apart, as masks."""

    removed: Array
    lifted: Array  # the second side of a sheet whose sides differ and can both be seen


def find_doubled_faces(model: Polygons, is_present: Array) -> Repairs:
    """Keep the side of each face that can be seen, or the first if both look the same."""
    removed, lifted = np.zeros((2, len(model.sizes)), bool)
    copies, originals = _copies(model, np.flatnonzero(is_present))
    if not len(copies):
        return Repairs(removed, lifted)
    normals, exposure = _sides(model, np.union1d(copies, originals), is_present)
    is_back = (normals[copies] * normals[originals]).sum(axis=1) < 0
    # Of several copies, only the first that faces the other way is a side of its own.
    is_back[np.setdiff1d(np.flatnonzero(is_back), np.flatnonzero(is_back)[_firsts(originals[is_back])])] = False
    removed[copies[~is_back]] = True
    backs, fronts = copies[is_back], originals[is_back]
    looks_the_same = np.isclose(model.appearances[backs], model.appearances[fronts], atol=1e-4).all(axis=1)
    is_front_hidden = exposure[fronts] < _MAX_HIDDEN_EXPOSURE * exposure[backs]
    is_back_hidden = exposure[backs] <= _MAX_HIDDEN_EXPOSURE * exposure[fronts]
    removed[fronts[is_front_hidden]] = True
    removed[backs[~is_front_hidden & (is_back_hidden | looks_the_same)]] = True
    lifted[backs[~is_front_hidden]] = True
    return Repairs(removed, lifted & ~removed)


def _copies(model: Polygons, candidates: Array) -> tuple[Array, Array]:
    """Return the polygons that have the same vertices as an earlier one, in any order, and the first of each."""
    tokens = np.random.default_rng(0).integers(2**63, size=len(model.vertices), dtype=np.uint64)
    sums = np.add.reduceat(tokens[model.welded[model.corners]], np.cumsum(model.sizes) - model.sizes)
    _, firsts, groups = np.unique(sums[candidates], return_index=True, return_inverse=True)
    originals = candidates[firsts[groups]]
    return candidates[originals != candidates], originals[originals != candidates]


def _firsts(values: Array) -> Array:
    """Return the position at which each distinct value first occurs."""
    return np.unique(values, return_index=True)[1]


def _sides(model: Polygons, wanted: Array, is_present: Array) -> tuple[Array, Array]:
    """Return, for the wanted polygons among all, the normal and the share of rays from the front that escape."""
    triangles = model.triangles[is_present[model.polygon_of_triangle]]
    used, faces = np.unique(triangles, return_inverse=True)
    solid = Model.of([Part(model.vertices[used], faces.reshape(-1, 3).astype(np.int32), Material())])
    first_triangles = np.searchsorted(model.polygon_of_triangle, wanted)
    centres = solid.vertices[np.searchsorted(used, model.triangles[first_triangles])].mean(axis=1)
    normals, exposure = np.zeros((len(model.sizes), 3)), np.zeros(len(model.sizes))
    normals[wanted] = unit(model.area_vectors[first_triangles])
    for direction in sphere_directions(_DIRECTIONS):
        in_front = normals[wanted] @ direction > 0
        if in_front.any():
            origins = centres[in_front] + GAP * normals[wanted[in_front]]
            exposure[wanted[in_front]] += np.isinf(cast(solid, origins, direction)) / _DIRECTIONS
    return normals, exposure
