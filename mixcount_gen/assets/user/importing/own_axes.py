"""Finding an object's own axes, along which its sides are measured, however it was turned when it was saved."""

import cv2
import numpy as np
from scipy.linalg import null_space
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from mixcount_gen.core.arrays import Array, hull_corners
from mixcount_gen.core.mesh import Model

_CLEARLY_TIGHTER = 0.93  # a box's volume over that of the box along the file's axes
_NEARLY_TIGHTEST = 1.25
_MIN_BASE = 0.03  # of the surface's area
_MAX_FACES = 20_000


def tightest_box(hull: ConvexHull) -> Array:
    """Return the (3, 3) axes of the smallest box, the longest first. A cube's principal axes would be arbitrary."""
    corners = hull.points[hull.vertices]
    boxes = (_axes_around(normal, corners) for normal in _hull_normals(hull))
    axes = min(boxes, key=lambda box: _volume(corners, box))
    return axes[np.argsort(-np.ptp(corners @ axes.T, axis=0))]


def straightening(model: Model) -> Array | None:
    """Return the smallest rotation that lays the model along its own axes, or None if it lies so already.

    Of the boxes that are nearly the tightest, the one that most of the surface is parallel to is taken.
    """
    hull = ConvexHull(hull_corners(model.vertices, 512))
    corners = hull.points[hull.vertices]
    areas = np.concatenate([part.face_areas for part in model.parts])
    normals = np.concatenate([part.face_normals for part in model.parts])
    # A thing that was saved standing on its base, such as a desk lamp, is only turned about its upright.
    uprights = _base_normals(model, areas, normals)
    facing = np.linalg.eigh((normals.T * areas) @ normals)[1].T
    largest_faces = normals[np.argsort(-areas, kind="stable")[:20]]
    boxes = [_axes_around(normal, corners) for normal in uprights or [*facing, *largest_faces, *_hull_normals(hull)]]
    volumes = np.array([_volume(corners, axes) for axes in boxes])
    step = len(areas) // _MAX_FACES + 1
    candidates = np.array(boxes)[volumes <= _NEARLY_TIGHTEST * volumes.min()]
    best = max(candidates, key=lambda axes: round(_alignment(areas[::step], normals[::step], axes), 3))
    is_better = _volume(corners, best) < _CLEARLY_TIGHTER * _volume(corners, np.eye(3))
    is_squarer = _alignment(areas, normals, best) > _alignment(areas, normals, np.eye(3)) - 0.005
    return _nearest_to_identity(best) if is_better and is_squarer else None


def _hull_normals(hull: ConvexHull) -> list[Array]:
    return [*np.eye(3), *hull.equations[:: max(1, len(hull.equations) // 100), :3]]


def _axes_around(normal: Array, corners: Array) -> Array:
    """Return the tightest box that has this normal as its third axis."""
    plane = null_space(normal[None])[:, :2]
    turn = np.radians(cv2.minAreaRect((1000 * corners @ plane).astype(np.float32))[2])
    across = (plane @ [[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]]).T
    return np.vstack([across, normal if normal.any() else np.cross(*across)])


def _volume(corners: Array, axes: Array) -> float:
    return float(np.ptp(corners @ axes.T, axis=0).prod())


def _alignment(areas: Array, normals: Array, axes: Array) -> float:
    """Return 1 for a surface that is everywhere parallel to a side of the box, and 0.6 for a sphere."""
    return float(np.average(((normals @ axes.T) ** 4).sum(axis=1), weights=areas + 1e-30))


def _base_normals(model: Model, areas: Array, normals: Array) -> list[Array]:
    """Return the file's axes at an end of which the model has a flat face."""
    centres = model.vertices[model.faces].mean(axis=1)
    is_outermost = abs(centres) > model.vertices.max(axis=0) - 0.01
    shares = areas @ (is_outermost & (abs(normals) > 0.9995)) / areas.sum()
    return list(np.eye(3)[shares > _MIN_BASE])


def _nearest_to_identity(axes: Array) -> Array:
    """Return the smallest of the 24 rotations that put the box's sides along x, y and z."""
    turns = Rotation.create_group("O").as_matrix() @ axes * np.sign(np.linalg.det(axes))
    return max(turns, key=np.trace)
