"""As few convex hulls as follow a model closely. Settling takes time for every pair of hulls that touch."""

from itertools import combinations

import numpy as np
from scipy.spatial import ConvexHull, KDTree

from mixcount_gen.compose.physics import convex_pieces
from mixcount_gen.core.arrays import Array, hull_corners, principal_axes, samples_on
from mixcount_gen.core.mesh import Model
from mixcount_gen.rendering.raycast import cast

# Lengths are in model lengths.
_DEEPEST_DENT = 0.03  # with none deeper, one hull is close enough
_PROBE_RADIUS = 0.06  # no neighbour reaches into a narrower dent, such as a button's hole
_SLACK = 0.012  # the air that joining two pieces may enclose, as a share of the whole hull
_MAX_PIECES, _MAX_PIECES_IN_A_CROWD = 16, 7
_CORNERS, _CORNERS_OF_ONE_HULL = 24, 160
_FOOT = 0.003


def collider(model: Model) -> tuple[Array, ...]:
    if _dent_depth(model) < _DEEPEST_DENT:
        hull = _filled_out(hull_corners(model.vertices, _CORNERS_OF_ONE_HULL), model.vertices)
        return hull, *_feet(hull)
    pieces = [hull_corners(piece, _CORNERS) for piece in convex_pieces(model)]
    hulls = _joined(pieces, _SLACK * ConvexHull(model.outline).volume) or [model.outline]
    return *hulls, *_feet(max(hulls, key=lambda points: ConvexHull(points).volume))


def crowd_collider(model: Model, hulls: tuple[Array, ...]) -> tuple[Array, ...]:
    """In a crowd, objects are too small in the picture to show that an intricate one collides as a single hull."""
    return hulls if len(hulls) <= _MAX_PIECES_IN_A_CROWD else (model.outline, *_feet(model.outline))


def _dent_depth(model: Model) -> float:
    """How far inside its hull the surface lies, at the deep end of what another object could touch."""
    hull = ConvexHull(hull_corners(model.vertices, 256))
    corners = hull.points[hull.simplices]
    facets, points = samples_on(_facet_areas(hull), corners, 3000)
    normals = hull.equations[facets, :3]
    depths = cast(model, points + 0.05 * normals, -normals).clip(max=1) - 0.05
    poses = np.column_stack([points, normals * _PROBE_RADIUS])  # the far side of a thin shape is no neighbour
    reached = [depths[near].min() for near in KDTree(poses).query_ball_point(poses, _PROBE_RADIUS)]
    thinness = min(1.0, 4 * hull.volume / hull.area / 0.15)  # a paper clip's dents are shallow only as it is thin
    return float(np.quantile(reached, 0.88)) / thinness


def _filled_out(corners: Array, vertices: Array) -> Array:
    """Grown until its facets lie on a curved surface rather than under it, so that a ball does not sink."""
    centre = corners.mean(axis=0)
    hull = ConvexHull(corners - centre)
    shortfalls = ((vertices - centre) @ hull.equations[:, :3].T).max(axis=0) / -hull.equations[:, 3]
    return centre + hull.points * np.average(shortfalls, weights=_facet_areas(hull) ** 2)


def _joined(hulls: list[Array], slack: float) -> list[Array]:
    """Join the two pieces that enclose the least air, again and again."""
    pieces = {number: ConvexHull(points) for number, points in enumerate(hulls)}

    def air(a: int, b: int) -> float:
        return (
            ConvexHull(np.concatenate([pieces[a].points, pieces[b].points])).volume
            - pieces[a].volume
            - pieces[b].volume
        )

    costs = {pair: air(*pair) for pair in combinations(pieces, 2)}
    while costs and (min(costs.values()) < slack or len(pieces) > _MAX_PIECES):
        a, b = min(costs, key=costs.__getitem__)
        pieces[a] = ConvexHull(hull_corners(np.concatenate([pieces[a].points, pieces.pop(b).points]), 2 * _CORNERS))
        costs = {pair: air(*pair) if a in pair else cost for pair, cost in costs.items() if b not in pair}
    return [piece.points for piece in pieces.values()]


def _feet(points: Array) -> list[Array]:
    """For each large, flat face of a hull, a pyramid whose four-cornered base stands a hair proud of it.

    The solver rests a face on at most four of its corners. On a coin those would be neighbours, and it would rock.
    """
    hull = ConvexHull(points)
    normals, areas = hull.equations[:, :3], _facet_areas(hull)
    feet, left = [], np.ones(len(areas), bool)
    for facet in np.argsort(-areas)[:24]:
        face = left & (normals @ normals[facet] > 0.999)
        left &= ~face
        corners = points[np.unique(hull.simplices[face])]
        if len(corners) > 4 and areas[face].sum() > 0.17 * hull.area:
            flat = (corners - corners.mean(axis=0)) @ principal_axes(corners)[:2].T
            chosen = corners[(flat / np.ptp(flat, axis=0) @ [[1, 1, -1, -1], [1, -1, 1, -1]]).argmax(axis=0)]
            lifts = (points @ normals[facet]).max() + _FOOT - chosen @ normals[facet]
            feet.append(np.vstack([chosen + np.outer(lifts, normals[facet]), points.mean(axis=0)]))
    return feet


def _facet_areas(hull: ConvexHull) -> Array:
    a, b, c = hull.points[hull.simplices.T]
    return np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2
