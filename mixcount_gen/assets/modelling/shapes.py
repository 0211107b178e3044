"""Meshes made from curves. Each is closed when its curves are, and all but slabs come with UVs."""

from collections.abc import Sequence

import numpy as np
from manifold3d import CrossSection, triangulate
from numpy.typing import ArrayLike

from mixcount_gen.assets.modelling.curves import arc, at_height, circle, distances_along, grown
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.core.arrays import Array, unit


def sheet(points: Array, v: Array | None = None) -> Mesh:
    """Return a surface through a (rows, columns, 3) grid, with u along the rows. Coincident points are welded."""
    rows, columns = points.shape[:2]
    indices = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = indices[:-1, :-1], indices[:-1, 1:], indices[1:, 1:], indices[1:, :-1]
    faces = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
    uv = np.stack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows) if v is None else v), axis=-1)
    vertices, welded = np.unique(points.reshape(-1, 3).round(7) + 0.0, axis=0, return_inverse=True)
    corners = welded.ravel()[faces]
    has_area = (corners != np.roll(corners, 1, axis=1)).all(axis=1)
    return Mesh(vertices, corners[has_area], uv.reshape(-1, 2)[faces[has_area]])


def loft(rings: Sequence[Array] | Array, capped: bool = False) -> Mesh:
    """Return a surface stretched over (N, 3) rings, each anticlockwise as seen from the next.

    u runs round the rings, and v runs from ring to ring in proportion to distance.
    """
    stack = np.asarray(rings, float)
    if capped:
        centres = np.broadcast_to(stack.mean(axis=1, keepdims=True), stack.shape)
        stack = np.concatenate([centres[:1], stack, centres[-1:]])
    along = distances_along(stack[:, 0])
    return sheet(np.concatenate([stack, stack[:, :1]], axis=1), along / along[-1])


def swept(outline: Array, profile: ArrayLike, capped: bool = False) -> Mesh:
    """Return a mesh like `lathe`'s, for any outline about the origin. The profile is of (the outline's scale, z)."""
    return loft([at_height(outline * scale, z) for scale, z in np.asarray(profile, float)], capped)


def lathe(profile: ArrayLike, sides: int = 48) -> Mesh:
    """Revolve a profile of (radius, z) about Z. Trace it from the bottom's centre, out and up the outside."""
    return swept(circle(1, sides), profile)


def wall(outline: Array, profile: ArrayLike) -> Mesh:
    """Return a mesh like `lathe`'s, for any convex outline, capped at both ends.

    The profile is of (distance outside the outline, z).
    """
    return loft([at_height(grown(outline, out), z) for out, z in np.asarray(profile, float)], capped=True)


def sphere(radius: float = 1, sides: int = 32) -> Mesh:
    return lathe(arc(radius, -90, 90, sides // 2 + 1), sides)


def tube(path: ArrayLike, radius: ArrayLike, sides: int = 10, closed: bool = False) -> Mesh:
    """Return a round wire along a 3D path, with one radius or one for each point."""
    centres = np.asarray(path, float)
    tangents = unit(np.roll(centres, -1, 0) - np.roll(centres, 1, 0) if closed else np.gradient(centres, axis=0))
    across = np.eye(3)[np.abs(tangents).max(axis=0).argmin()]
    rings = []
    for centre, tangent, width in zip(
        centres, tangents, np.broadcast_to(np.asarray(radius), len(centres)), strict=True
    ):
        across = unit(across - tangent * (across @ tangent))
        rings.append(centre + circle(width, sides) @ np.array([across, np.cross(tangent, across)]))
    return loft([*rings, rings[0]]) if closed else loft(rings, capped=True)


def slab(outline: CrossSection | Array, thickness: float, bevel: float, steps: int = 2) -> Mesh:
    """Extrude a flat shape, which may have holes, and round its edges. It is centred on z = 0.

    `bevel` must be under half of its thinnest part, and under the radius of its rounded corners.
    """
    section = outline if isinstance(outline, CrossSection) else CrossSection([outline])
    contours = [np.array(contour) for contour in section.simplify(bevel / 50).to_polygons()]
    centre = np.array([-bevel, thickness / 2 - bevel])
    edge = np.concatenate([arc(bevel, -90, 0, steps + 1, centre * (1, -1)), arc(bevel, 0, 90, steps + 1, centre)])
    layers = [at_height(np.concatenate([grown(contour, out) for contour in contours]), z) for out, z in edge]
    count = len(layers[0])
    here = np.arange(count)
    starts = np.cumsum([len(contour) for contour in contours])[:-1]
    following = np.concatenate([np.roll(ring, -1) for ring in np.split(here, starts)])
    band = np.column_stack([here, following, following + count, here, following + count, here + count]).reshape(-1, 3)
    cap = np.array(triangulate(np.split(layers[0][:, :2], starts)), int)
    if 2 * bevel > thickness or _is_folded(contours, np.split(layers[0][:, :2], starts), cap, bevel):
        raise ValueError(f"a bevel of {bevel:g} folds the slab over: use a smaller one, or widen its narrowest part")
    faces = [cap[:, ::-1], *(band + count * layer for layer in range(len(layers) - 1)), cap + count * (len(layers) - 1)]
    return Mesh(np.concatenate(layers), np.concatenate(faces))


def _is_folded(contours: list[Array], shrunk: list[Array], cap: Array, bevel: float) -> bool:
    """Return whether shrinking reversed one of the contours, or flipped some of the triangles that fill them."""
    if any(_is_reversed(before, after) for before, after in zip(contours, shrunk, strict=True)):
        return True
    corners = np.concatenate(shrunk)[cap]
    areas = np.linalg.det(corners[:, 1:] - corners[:, :1]) / 2
    # A tuck smaller than the bevel itself, as a tight corner makes, is too small to see.
    return bool(-areas[areas < 0].sum() > bevel**2)


def _is_reversed(before: Array, after: Array) -> bool:
    """Return whether a contour's edges, taken together, point against the way that they did before."""
    return bool(((np.roll(before, 1, axis=0) - before) * (np.roll(after, 1, axis=0) - after)).sum() <= 0)


def box(x: float, y: float, z: float, radius: float, steps: int = 3) -> Mesh:
    """Return a centred box with every edge and corner rounded."""
    core = np.array([x, y, z]) / 2 - radius
    rings = []
    for side, latitudes in ((-1, arc(radius, -90, 0, steps + 1)), (1, arc(radius, 0, 90, steps + 1))):
        for out, up in latitudes:
            centres = core[:2] * [(1, 1), (-1, 1), (-1, -1), (1, -1)]
            corners = [
                arc(out, 90 * quarter, 90 * (quarter + 1), steps + 1, centre) for quarter, centre in enumerate(centres)
            ]
            rings.append(at_height(np.concatenate(corners), side * core[2] + up))
    return loft(rings, capped=True)


def threaded_rod(radius: float, length: float, pitch: float, depth: float, sides: int = 20) -> Mesh:
    """Return a rod from z = 0 up, with a right-handed screw thread cut `depth` into its radius."""
    turn = np.arange(sides + 1) / sides
    phases = (np.arange(-2, round(length / pitch) + 2)[:, None] + [0, 0.12, 0.5, 0.66]).reshape(-1, 1)
    z = (phases + turn) * pitch
    radii = radius - depth * (phases % 1 > 0.3) * np.ones_like(turn)
    radii = np.where((z <= 0) | (z >= length), radius - depth, radii)
    radii[(z <= -pitch / 4) | (z >= length + pitch / 4)] = 0
    around = arc(1, 0, 360, sides + 1)
    return sheet(np.dstack([radii * around[:, 0], radii * around[:, 1], z.clip(0, length)]))
