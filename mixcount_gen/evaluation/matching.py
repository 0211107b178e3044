"""Pairing predicted points with objects, one to one."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from mixcount_gen.core.arrays import Array
from mixcount_gen.evaluation.query import Query, centres

FALSE, TRUE, IGNORED = range(3)


class MatchCounts(NamedTuple):
    true_points: int
    false_points: int
    ignored_points: int
    missed_objects: int


@dataclass(frozen=True, eq=False, slots=True)
class Match:
    """The outcome of pairing one query's predicted points with its objects."""

    verdicts: Array  # for each predicted point: FALSE, TRUE or IGNORED
    found: Array  # for each counted object, whether a point lies on it
    tally: MatchCounts


def match(points: Array, query: Query, radius: float | None = None) -> Match:
    """Return the pairing with the most true points and, among those, the fewest false ones.

    A point fits an object if it lies in the object's box or, given a `radius`, within that distance of its point.
    """
    dots = query.points
    assert dots is not None
    counted, places = len(dots), np.concatenate([dots, centres(query.ignored)])
    on_counted = inside(points, _boxes(query, dots)) if radius is None else cdist(points, dots) <= radius
    fits = np.hstack([on_counted, inside(points, query.ignored)])
    verdicts = np.where(inside(points, query.crowds).any(axis=1), IGNORED, FALSE).astype(np.int8)
    found, candidates = np.zeros(counted, bool), np.flatnonzero(fits.any(axis=1))
    if len(candidates):
        # A pair is worth 4 for a counted object or 2 for an ignored one, plus 1 if its point would otherwise be
        # false. Distance, which adds up to under 1, breaks ties.
        distances = cdist(points[candidates], places)
        gains = (verdicts[candidates, None] == FALSE) + np.where(np.arange(len(places)) < counted, 4, 2)
        worth = fits[candidates] * (gains - distances / (distances.max() + 1) / len(candidates))
        rows, objects = linear_sum_assignment(worth, maximize=True)
        is_paired = worth[rows, objects] > 0
        rows, objects = rows[is_paired], objects[is_paired]
        verdicts[candidates[rows]] = np.where(objects < counted, TRUE, IGNORED)
        found[objects[objects < counted]] = True
    false, true, ignored = np.bincount(verdicts, minlength=3).tolist()
    return Match(verdicts, found, MatchCounts(true, false, ignored, counted - true))


def _boxes(query: Query, dots: Array) -> Array:
    """Return the objects' boxes. Where the ground truth has only dots, each gets a box of the exemplars' mean size."""
    if query.boxes is not None:
        return query.boxes
    half = (query.exemplars[:, 2:] - query.exemplars[:, :2]).mean(axis=0) / 2
    return np.hstack([dots - half, dots + half])


def inside(points: Array, boxes: Array) -> Array:
    """Return whether each point lies in each box, as (points, boxes)."""
    if not len(boxes):
        return np.zeros((len(points), 0), bool)
    x, y, (x0, y0, x1, y1) = points[:, :1], points[:, 1:], boxes.T
    return (x0 <= x) & (x <= x1) & (y0 <= y) & (y <= y1)
