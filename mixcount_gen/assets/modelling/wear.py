"""Seamless tiles of scratches and fibres."""

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng

_SUBPIXEL_BITS = 4
_STRENGTHS = (50, 80, 120, 170, 255)


def hairlines(rng: Rng, size: int, count: int, length: float, curl: float = 0.04, spread: float = np.pi) -> Array:
    """Return a (size, size) mask of mostly faint lines, which look like scratches or, with more `curl`, fibres.

    `length` is in tile widths. They point up to `spread` radians either side of level.
    """
    headings = rng.uniform(-spread, spread, (count, 1)) + rng.normal(0, curl, (count, 6)).cumsum(axis=1)
    steps = np.dstack([np.cos(headings), np.sin(headings)]) * rng.uniform(0.05, 0.35, (count, 1, 1)) * length
    paths = (rng.uniform(0.5, 1.5, (count, 1, 2)) + steps.cumsum(axis=1)) * (size << _SUBPIXEL_BITS)
    # They are drawn on four tiles, which are then laid over each other, so that a line may cross the border.
    sheet = np.zeros((2 * size, 2 * size), np.uint8)
    for strength, group in zip(_STRENGTHS, np.array_split(paths.astype(np.int32), len(_STRENGTHS)), strict=True):
        cv2.polylines(sheet, list(group), False, strength, 1, cv2.LINE_AA, _SUBPIXEL_BITS)
    return sheet.reshape(2, size, 2, size).max(axis=(0, 2)) / np.float32(255)
