"""Balancing any HDRI so that objects can be counted under it: neutral, of one strength, with no black shadows."""

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import luminance

_SATURATION = 0.55  # of the light's colours: a pink lamp on one side must not rename a white bead
_FILL = 0.14


def balanced(hdri: Array) -> Array:
    """Return the HDRI scaled so that a white, level surface under it is white, with a radiance of 1."""
    sky = np.nan_to_num(hdri, posinf=0).clip(0) + 1e-9
    sky /= _light_on_ground(sky)
    sky += (1 - _SATURATION) * (luminance(sky)[..., None] - sky)
    return ((1 - _FILL) * sky + _FILL).astype(np.float32)


def studio_sky() -> Array:
    """Return a grey room with a large softbox to the upper left of a camera facing +Y, and a smaller one behind."""
    elevation, azimuth = np.meshgrid(_elevations(128), np.linspace(np.pi, -np.pi, 256), indexing="ij")

    def softbox(up: float, around: float, width: float) -> Array:
        return np.exp(-((np.hypot(elevation - up, (azimuth - around) * np.cos(up)) / width) ** 6))

    room = 0.3 + 0.1 * np.sin(elevation) + 0.28 * np.sin(3 * azimuth) * np.cos(elevation)
    return np.dstack([room + 14 * softbox(0.8, -2.5, 0.3) + 6 * softbox(0.6, 0.7, 0.25)] * 3)


def _elevations(rows: int) -> Array:
    return np.pi * (0.5 - (np.arange(rows) + 0.5) / rows)


def _light_on_ground(sky: Array) -> Array:
    elevations = _elevations(len(sky))
    weights = np.sin(elevations).clip(0) * np.cos(elevations)
    return weights @ sky.mean(axis=1) / weights.sum()
