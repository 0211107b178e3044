"""How many pixels wide each object is, along its wires, rims and other parts."""

from itertools import pairwise

import cv2
import numpy as np

from mixcount_gen.core.arrays import Array

_SQUARE_SIDES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48)


def stroke_widths(instances: Array) -> Array:
    """Return, by id, the mean over an object's pixels of the side of the largest square inside it that covers one."""
    instances = np.pad(instances.astype(np.uint16), 1)  # or a square could reach past the border
    widths = (instances > 0).astype(np.uint8)
    for smaller, side in pairwise(_SQUARE_SIDES):
        square, far_corner = np.ones((side, side), np.uint8), (side - 1, side - 1)
        fits = cv2.erode(instances, square, anchor=(0, 0)) == cv2.dilate(instances, square, anchor=(0, 0))
        widths += cv2.dilate(fits.view(np.uint8), square, anchor=far_corner) * np.uint8(side - smaller)
    ids = instances[instances > 0]
    return np.bincount(ids, widths[instances > 0], 1 << 16) / np.bincount(ids, minlength=1 << 16).clip(1)
