"""Colliders: as few convex hulls as follow a model closely, since settling takes time for each pair that touch."""

from itertools import combinations

import numpy as np
from scipy.spatial import ConvexHull, KDTree

from mixcount_gen.compose.physics import convex_pieces
from mixcount_gen.core.arrays import Array, hull_corners, principal_axes, samples_on
from mixcount_gen.core.mesh import Model
from mixcount_gen.rendering.raycast import cast

# Lengths are in model lengths.
_MAX_DENT_DEPTH = 0.03  # with none deeper, one hull is close enough
_PROBE_RADIUS = 0.06  # no neighbour reaches into a narrower dent, such as a button's hole
_SLACK = 0.012  # the empty volume that joining two pieces may enclose, as a share of the whole hull
_MAX_PIECES, _MAX_PIECES_IN_A_CROWD = 16, 7
_CORNERS, _CORNERS_OF_ONE_HULL = 24, 160
_FOOT_HEIGHT = 0.003


def collider(model: Model) -> tuple[Array, ...]:
    """Return the corners of each convex hull that the model collides as."""
    if _dent_depth(model) < _MAX_DENT_DEPTH:
        hull = _inflated(hull_corners(model.vertices, _CORNERS_OF_ONE_HULL), model.vertices)
        return hull, *_feet(hull)
    pieces = [hull_corners(piece, _CORNERS) for piece in convex_pieces(model)]
    hulls = _joined(pieces, _SLACK * ConvexHull(model.outline).volume) or [model.outline]
    return *hulls, *_feet(max(hulls, key=lambda points: ConvexHull(points).volume))


def crowd_collider(model: Model, hulls: tuple[Array, ...]) -> tuple[Array, ...]:
    """Return a cheaper collider for crowds, where objects are too small to show that they collide as one hull."""
    return hulls if len(hulls) <= _MAX_PIECES_IN_A_CROWD else (model.outline, *_feet(model.outline))


def _dent_depth(model: Model) -> float:
    """Return how far inside its hull the surface lies, in the deepest dents that another object could reach."""
    hull = ConvexHull(hull_corners(model.vertices, 256))
    corners = hull.points[hull.simplices]
    facets, points = samples_on(_facet_areas(hull), corners, 3000)
    normals = hull.equations[facets, :3]
    depths = cast(model, points + 0.05 * normals, -normals).clip(max=1) - 0.05
    poses = np.column_stack([points, normals * _PROBE_RADIUS])  # the far side of a thin shape is no neighbour
    reached = [depths[near].min() for near in KDTree(poses).query_ball_point(poses, _PROBE_RADIUS)]
    thinness = min(1.0, 4 * hull.volume / hull.area / 0.15)  # a paper clip's dents are shallow only as it is thin
    return float(np.quantile(reached, 0.88)) / thinness


def _inflated(corners: Array, vertices: Array) -> Array:
    """Return the hull grown until its facets lie on a curved surface, not under it, so that a ball does not sink."""
    centre = corners.mean(axis=0)
    hull = ConvexHull(corners - centre)
    shortfalls = ((vertices - centre) @ hull.equations[:, :3].T).max(axis=0) / -hull.equations[:, 3]
    return centre + hull.points * np.average(shortfalls, weights=_facet_areas(hull) ** 2)


def _joined(hulls: list[Array], slack: float) -> list[Array]:
    """Return fewer hulls, by repeatedly joining the two whose union encloses the least empty volume."""
    pieces = {number: ConvexHull(points) for number, points in enumerate(hulls)}

    def empty_volume(first: int, second: int) -> float:
        return (
            ConvexHull(np.concatenate([pieces[first].points, pieces[second].points])).volume
            - pieces[first].volume
            - pieces[second].volume
        )

    costs = {pair: empty_volume(*pair) for pair in combinations(pieces, 2)}
    while costs and (min(costs.values()) < slack or len(pieces) > _MAX_PIECES):
        first, second = min(costs, key=costs.__getitem__)
        pieces[first] = ConvexHull(
            hull_corners(np.concatenate([pieces[first].points, pieces.pop(second).points]), 2 * _CORNERS)
        )
        costs = {
            pair: empty_volume(*pair) if first in pair else cost for pair, cost in costs.items() if second not in pair
        }
    return [piece.points for piece in pieces.values()]


def _feet(points: Array) -> list[Array]:
    """Return a pyramid for each large, flat face of a hull, with a four-cornered base just outside that face.

    The solver rests a face on at most four of its corners. On a coin those would be neighbours, and it would rock.
    """
    hull = ConvexHull(points)
    normals, areas = hull.equations[:, :3], _facet_areas(hull)
    feet, unused = [], np.ones(len(areas), bool)
    for facet in np.argsort(-areas)[:24]:
        face = unused & (normals @ normals[facet] > 0.999)
        unused &= ~face
        corners = points[np.unique(hull.simplices[face])]
        if len(corners) > 4 and areas[face].sum() > 0.17 * hull.area:
            flat = (corners - corners.mean(axis=0)) @ principal_axes(corners)[:2].T
            chosen = corners[(flat / np.ptp(flat, axis=0) @ [[1, 1, -1, -1], [1, -1, 1, -1]]).argmax(axis=0)]
            lifts = (points @ normals[facet]).max() + _FOOT_HEIGHT - chosen @ normals[facet]
            feet.append(np.vstack([chosen + np.outer(lifts, normals[facet]), points.mean(axis=0)]))
    return feet


def _facet_areas(hull: ConvexHull) -> Array:
    a, b, c = hull.points[hull.simplices.T]
    return np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2
