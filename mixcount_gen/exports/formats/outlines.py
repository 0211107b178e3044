"""A mask as one polygon, for a format with no holes and no pieces."""

import cv2
import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.core.arrays import Array

_TOLERANCE = 0.75  # pixels: enough to straighten the steps along an edge
_MAX_AREA_CHANGE = 0.05  # a thin or small shape would lose more, and keeps its steps
_MAX_UNSIMPLIFIED_CORNERS = 12


def outline(mask: Array) -> Array:
    """Return a mask's (N, 2) polygon along the pixels' edges. Cuts of no width lead to its pieces and holes."""
    # Contours run through pixel centres. Those of a mask twice the size round to the corners of this one's pixels.
    doubled = mask.astype(np.uint8).repeat(2, axis=0).repeat(2, axis=1)
    contours = cv2.findContours(doubled, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    joined, *rest = sorted((_simplified((contour[:, 0] + 1) // 2) for contour in contours), key=len, reverse=True)
    for ring in rest:
        distances, nearest = KDTree(joined).query(ring)
        start = int(distances.argmin())
        at = nearest[start]
        joined = np.concatenate([joined[: at + 1], ring[start:], ring[: start + 1], joined[at:]])
    return joined


def _simplified(ring: Array) -> Array:
    """Return the ring with fewer corners and the same bounding box, unless that changes its area too much."""
    ring = ring[(ring != np.roll(ring, 1, axis=0)).any(axis=1)]
    if len(ring) <= _MAX_UNSIMPLIFIED_CORNERS:
        return ring
    kept = (ring[:, None] == cv2.approxPolyDP(ring, _TOLERANCE, True)[:, 0]).all(axis=2).any(axis=1)
    kept[[*ring.argmin(axis=0), *ring.argmax(axis=0)]] = True  # a trainer takes the box from the outline
    area = cv2.contourArea(ring)
    return ring[kept] if abs(cv2.contourArea(ring[kept]) - area) <= _MAX_AREA_CHANGE * area else ring
