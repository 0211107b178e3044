"""Rows and columns with gaps and jitter, as on trays and shelves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from mixcount_gen.compose.layouts.layout import Crowded
from mixcount_gen.core.arrays import Array, quaternion
from mixcount_gen.core.random_streams import Rng

if TYPE_CHECKING:  # so that reading a config does not load the ray caster
    from mixcount_gen.compose.layouts.floor import Floor
from mixcount_gen.core.scene import Placement

_MIN_GAP = 0.2  # in units
_MAX_EMPTY_CELLS = 0.15
_MAX_TURN = 6.0  # degrees


def grid(rng: Rng, objects: Sequence[Placement], floor: Floor) -> list[Placement]:
    """Lay the objects in rows and columns, sorted by class or mixed, with a few cells left empty."""
    if rng.random() < 0.6:
        objects = sorted(objects, key=lambda placement: placement.asset.id)
    neatness, lengthwise = rng.uniform(0.1, 1), 90 * int(rng.integers(2))
    turns = lengthwise + neatness * rng.uniform(-_MAX_TURN, _MAX_TURN, len(objects))
    poses = [
        Rotation.from_euler("z", turn, degrees=True) * floor.resting_pose(placement)
        for placement, turn in zip(objects, turns, strict=True)
    ]
    half_sides = np.abs(np.vstack(list(map(floor.points, objects, poses)))[:, :2]).max(axis=0)
    cells, slack = _cells(round(len(objects) * (1 + rng.uniform(0, _MAX_EMPTY_CELLS))), half_sides, floor)
    cells = cells[np.sort(rng.choice(len(cells), len(objects), replace=False))]
    rows = np.unique(-cells[:, 1], return_inverse=True)[1].tolist()
    places = cells + neatness * rng.uniform(-0.5, 0.5, cells.shape) * min(slack, 0.3 * floor.unit)
    return [
        replace(floor.lay(placement, x, y, rotation_xyzw=quaternion(pose.as_quat())), row=row)
        for placement, (x, y), pose, row in zip(objects, places, poses, rows, strict=True)
    ]


def _cells(wanted: int, half_sides: Array, floor: Floor) -> tuple[Array, float]:
    """Return the centres, in reading order, of the widest lattice with enough cells, and each cell's slack."""
    tree, spans = KDTree(floor.spots[:, :2]), np.ptp(floor.spots[:, :2], axis=0)
    tight = 2 * half_sides + _MIN_GAP * floor.unit
    corners = half_sides * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    widest = max(1.0, np.sqrt(1.5 * spans.prod() / wanted / tight.prod()))
    for stretch in np.geomspace(widest, 1, 24):
        pitch = tight + (stretch - 1) * np.sqrt(tight.prod())
        counts = 1 + np.maximum(spans - 2 * half_sides, 0) // pitch
        x, y = ((np.arange(count) - (count - 1) / 2) * step for count, step in zip(counts, pitch, strict=True))
        centres = np.stack(np.meshgrid(x, y[::-1]), axis=-1).reshape(-1, 2) + floor.centre
        distances, nearest = tree.query(centres)
        places = np.column_stack([centres, floor.spots[nearest, 2]])[distances < floor.spacing]
        if len(places) >= wanted and (fits := floor.is_bare(places, corners)).sum() >= wanted:
            return places[fits, :2], float((pitch - tight).min())
    raise Crowded(fitted=len(places) / wanted)
