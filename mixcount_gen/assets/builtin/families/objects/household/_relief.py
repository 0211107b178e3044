"""Invented designs for coins and caps, as square pictures of heights from 0 to 1."""

import cv2
import numpy as np

from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import blurred, drawing_on, lettering, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng

SIZE = 256
_HEAD = [
    *[(-0.3, -0.88), (0.1, -0.98), (0.46, -0.8), (0.55, -0.42), (0.53, -0.28), (0.72, 0.02), (0.56, 0.08)],
    *[(0.61, 0.2), (0.53, 0.26), (0.57, 0.48), (0.22, 0.53), (0.24, 0.8), (0.36, 1), (-0.5, 0.82), (-0.33, 0.36)],
    *[(-0.6, 0.1), (-0.7, -0.45)],
]


def polar() -> tuple[Array, Array]:
    """Return each pixel's radius, which is 1 at the picture's sides, and its angle clockwise from the top."""
    x, y = coordinates(SIZE)
    return 2 * np.hypot(x - 0.5, y - 0.5), np.arctan2(x - 0.5, 0.5 - y)


def legend(words: str, radius: float, height: float) -> Array:
    """Return words set in a ring, centred on the top."""
    line = lettering((48, 40 * len(words)), " ".join(words), 0.8, bold=0.04)
    left, _, width, _ = cv2.boundingRect((line > 0.1).astype(np.uint8))
    out, angle = polar()
    columns, rows = left + width * (0.5 + angle / 5.8), 24 - 30 * (out - radius) / height
    return cv2.remap(blurred(line, 0.8), columns.astype(np.float32), rows.astype(np.float32), cv2.INTER_LINEAR)


def beading(radius: float) -> Array:
    """Return a ring of small beads."""
    out, angle = polar()
    return smoothstep(np.hypot(out - radius, radius * np.arccos(np.cos(60 * angle)) / 60), 0.026, 0.01)


def wreath(radius: float) -> Array:
    """Return two sprays of leaves that rise from the bottom."""
    out, angle = polar()
    across = abs(out - radius)
    along = (abs(angle) * 2.8 + across * 9) % 1 - 0.5
    leaves = smoothstep(np.hypot(along / 0.42, (across - 0.055) / 0.06), 1, 0.5)
    return np.maximum(leaves, smoothstep(across, 0.014, 0.004)) * smoothstep(abs(angle), 0.45, 0.55)


def portrait(rng: Rng, radius: float) -> Array:
    """Return a head in profile, with wavy hair."""
    head = np.zeros((SIZE, SIZE), np.float32)
    with drawing_on(head) as pen:
        pen.polygon((SIZE * (1 + radius * filleted(_HEAD, 0.15, closed=True))).ravel().tolist(), fill=255)
    x, y = (np.array(coordinates(SIZE)) * 2 - 1) / radius
    hair = smoothstep(x + 0.9 * y, -0.1, -0.2) * smoothstep(y, 0.35, 0.2)
    locks = np.sin(26 * np.hypot(x - 0.3, y + 0.9) + 1.5 * clouds(rng, SIZE, 10, detail=0))
    eye = np.exp(-(((x - 0.38) / 0.11) ** 2) - ((y + 0.24) / 0.06) ** 2)
    return head * (0.2 + 1.2 * blurred(head, 9) + hair * (0.2 + 0.22 * locks) - 0.5 * eye)
