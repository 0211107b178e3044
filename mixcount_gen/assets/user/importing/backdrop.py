"""Finding the floor or backdrop that a model was saved with, which is no part of the object."""

import re
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import ConvexHull, QhullError

from mixcount_gen.assets.user.importing.blender.polygons import Polygons
from mixcount_gen.core.arrays import Array

KEEP_BACKDROP = "keep-backdrop"  # the tag of a model that is to be taken whole
_MAX_PIECES = 4  # a floor and three walls
# How many times wider than the object a surface of each kind must be to be left out, and to get a note.
_WIDTHS = {
    "named": (1.2, 1.2),
    "sheet": (1.5, 1.1),
    "sweep": (2.0, 1.3),
    "slab": (3.0, 2.0),
    "plate": (np.inf, 2.0),
    "room": (np.inf, 3.0),
}
_BACKDROP_WORDS = {"floor", "ground", "groundplane", "backdrop", "shadow", "shadowcatcher", "cyclorama"}
_MAX_RELIEF = 0.2  # height over length, of what may be raised lettering or a chip on a board
_FILLER_WORDS = {"plane", "catcher", "studio", "mesh", "geo", "shape", "mat", "material", "mtl", "m", "sm", "bg"}


@dataclass(frozen=True, eq=False)
class Backdrop:
    """The polygons that may be a floor or backdrop. They are left out only if that is certain."""

    polygons: Array  # (P,) bool
    name: str
    is_certain: bool


def find_backdrop(model: Polygons) -> Backdrop | None:
    """Look among the largest connected surfaces for plain ones that are much wider than all the rest together."""
    surface_of_triangle = _connected_surfaces(model)
    largest = _by_size(model, surface_of_triangle)[: _MAX_PIECES + 1]
    found = None
    for count in range(len(largest) - 1, 0, -1):
        is_backdrop = np.isin(surface_of_triangle, largest[:count])
        rest = model.vertices[np.unique(model.triangles[~is_backdrop])]
        margins = np.array([_margins(model, surface_of_triangle == surface, rest) for surface in largest[:count]])
        is_certain, is_likely = (margins >= 1).all(axis=0)
        if is_likely:
            polygons = np.isin(np.arange(len(model.sizes)), model.polygon_of_triangle[is_backdrop])
            found = Backdrop(polygons, model.piece_names[polygons.argmax()], bool(is_certain))
        if is_certain:
            break
    return found


def _connected_surfaces(model: Polygons) -> Array:
    """Return a number for each triangle, shared by those that edges join. Touching at a point does not count."""
    corners = model.welded[model.triangles].astype(np.int64)
    ends = np.sort(np.stack([corners, np.roll(corners, 1, axis=1)]), axis=0)
    edges = np.unique((ends[0] * (corners.max() + 1) + ends[1]).ravel(), return_inverse=True)[1]
    count = len(corners)
    links = (np.arange(count).repeat(3), count + edges)
    graph = coo_array((np.ones(len(edges), bool), links), shape=(count + edges.max() + 1,) * 2)
    return connected_components(graph, directed=False)[1][:count]


def _by_size(model: Polygons, surface_of_triangle: Array) -> Array:
    """Return the surfaces' numbers, the largest first."""
    order = np.argsort(surface_of_triangle, kind="stable")
    surfaces, starts = np.unique(surface_of_triangle[order], return_index=True)
    points = model.vertices[model.triangles[order].ravel()]
    sides = np.maximum.reduceat(points, 3 * starts) - np.minimum.reduceat(points, 3 * starts)
    return surfaces[np.argsort(-np.linalg.norm(sides, axis=1), kind="stable")]


def _margins(model: Polygons, triangles: Array, rest: Array) -> Array:
    """Return how wide one surface is, over the two widths that its kind needs. Both are 0 if it is no backdrop."""
    points, area_vectors = model.vertices[np.unique(model.triangles[triangles])], model.area_vectors[triangles]
    areas = np.linalg.norm(area_vectors, axis=1)
    if not areas.any():
        return np.zeros(2)
    normals = area_vectors / np.maximum(areas, 1e-30)[:, None]
    # The last axis is the one that most of the surface faces along, and the first is the one that least does.
    facing, axes = np.linalg.eigh((normals.T * areas) @ normals / areas.sum())
    points, rest = points @ axes, rest @ axes
    polygons = model.polygon_of_triangle[triangles]
    words = _BACKDROP_WORDS if _is_a_relief(rest) else _BACKDROP_WORDS | {"background"}  # a sign has a background too
    kind: str | None
    if any(_are_all_named(names[polygons], words) for names in (model.piece_names, model.material_names)):
        kind = "named"
    else:
        corners = model.vertices[model.triangles[triangles, 0]] @ axes
        kind = _flat_kind(points, areas, rest) if facing[2] > 0.8 else None
        kind = kind or _surrounding_kind(points, corners, area_vectors @ axes, facing, rest)
    width = np.sqrt(np.sort(np.ptp(points, axis=0))[1:].prod()) / max(np.ptp(rest, axis=0).max(), 1e-30)
    return width / np.array(_WIDTHS[kind]) if kind else np.zeros(2)


def _flat_kind(points: Array, areas: Array, rest: Array) -> str | None:
    """Return 'sheet', 'slab' or 'plate' if the surface is one.

    None has holes or a rim, and the object stands out from one side of it, as a printed label would not. A plate is a
    slab that is as likely part of the object: a round one, such as a lid, or one with only a relief on it.
    """
    *sides, thickness = np.ptp(points, axis=0)
    height, low, high = np.ptp(rest[:, 2]), points[:, 2].min(), points[:, 2].max()
    is_on_one_side = rest[:, 2].min() > high - 0.2 * height or rest[:, 2].max() < low + 0.2 * height
    is_over_it = (abs(rest[:, :2].mean(axis=0) - points[:, :2].mean(axis=0)) < np.array(sides) / 2).all()
    if not (is_on_one_side and is_over_it) or height < 0.02 * np.ptp(rest, axis=0).max():
        return None
    try:
        footprint = ConvexHull(points[:, :2]).volume
    except QhullError:
        return None
    cover = areas.sum() / footprint
    if thickness < 1e-3 * min(sides):
        return "sheet" if cover > 0.95 else None
    is_on_a_face = np.minimum(points[:, 2] - low, high - points[:, 2]) < 0.01 * thickness
    if not (thickness < 0.1 * min(sides) and cover > 1.9 and is_on_a_face.all()):
        return None
    _, (length, width), _ = cv2.minAreaRect((points - points.mean(axis=0))[:, :2].astype(np.float32))
    is_rectangular = footprint > 0.9 * length * width
    return "slab" if is_rectangular and not _is_a_relief(rest) else "plate"


def _is_a_relief(rest: Array) -> bool:
    """Return whether the rest of the model is low along the third axis, which the surface under it faces along."""
    return bool(np.ptp(rest[:, 2]) < _MAX_RELIEF * np.ptp(rest, axis=0).max())


def _surrounding_kind(points: Array, corners: Array, area_vectors: Array, facing: Array, rest: Array) -> str | None:
    """Return 'sweep' or 'room' if the surface is one, and the object is within it.

    A sweep is a floor that runs on into walls. A room is closed and faces inward.
    """
    centre, areas = rest.mean(axis=0), np.linalg.norm(area_vectors, axis=1)
    if ((centre < points.min(axis=0)) | (centre > points.max(axis=0))).any():
        return None
    openness = np.linalg.norm(area_vectors.sum(axis=0)) / areas.sum()
    directions = len(np.unique((area_vectors / np.maximum(areas, 1e-30)[:, None]).round(2) + 0.0, axis=0))
    if openness > 0.4 and facing[2] < 0.98 and (facing[0] < 1e-3 or directions <= _MAX_PIECES):
        return "sweep"
    faces_inward = ((corners - centre) * area_vectors).sum(axis=1) <= 0
    return "room" if faces_inward.all() else None


def _are_all_named(names: Array, backdrop_words: set[str]) -> bool:
    """Return whether every name has one of these words, and otherwise only words that say nothing."""
    spaced = (re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower() for name in set(names))
    word_sets = (set(re.findall(r"[a-z]+", name)) for name in spaced)
    return all(words & backdrop_words and words <= backdrop_words | _FILLER_WORDS for words in word_sets)
