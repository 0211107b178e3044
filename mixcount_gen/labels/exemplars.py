"""Ranking objects by how well their boxes show what to count."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.counting import Legibility
from mixcount_gen.labels.schema import MAX_EXEMPLARS, Exemplar, Instance

_CUT_BY_THE_BORDER = 0.4
_PIXELS_TO_SEE_DETAIL = 24**2
_BEST_SIDE_POWER = 3  # a face-up domino with a neighbour in its box beats a lone face-down one


def exemplar_scores(
    instances: Sequence[Instance], targets: Array, legibility: Mapping[int, Legibility]
) -> dict[int, float]:
    """Return a score by id for each counted object. `targets` is the instance map of the targets alone."""
    scores = {}
    for class_id in {instance.class_id for instance in instances if instance.counted}:
        members = [instance for instance in instances if instance.counted and instance.class_id == class_id]
        typical_pixels = float(np.median([member.amodal_pixels for member in members]))
        sides = np.array([legibility[member.id].best_side if legibility else 1.0 for member in members]) + 1e-6
        for member, side in zip(members, sides / sides.max(), strict=True):
            scores[member.id] = round(float(_box_quality(member, typical_pixels, targets) * side**_BEST_SIDE_POWER), 4)
    return scores


def best_exemplars(members: Iterable[Instance], scores: Mapping[int, float]) -> list[Exemplar]:
    """Return the counted members with the highest scores, best first."""
    best = sorted((member for member in members if member.counted), key=lambda member: -scores[member.id])[
        :MAX_EXEMPLARS
    ]
    return [Exemplar(instance=member.id, box=member.box, score=scores[member.id]) for member in best]


def _box_quality(member: Instance, typical_pixels: float, targets: Array) -> float:
    """Return, from 0 to 1, how unhidden, uncut, usual in size and alone in its box an object is."""
    x0, y0, x1, y1 = member.box
    own_share = member.pixels / np.count_nonzero(targets[y0:y1, x0:x1])
    size = min(1, member.pixels / typical_pixels) ** 0.5 * min(1, member.pixels / _PIXELS_TO_SEE_DETAIL) ** 0.25
    return member.visible_fraction**2 * own_share * size * (_CUT_BY_THE_BORDER if member.truncated else 1)
