"""Colour conversions. Colours are linear RGB unless a name says sRGB."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import ImageColor
from scipy.spatial.distance import cdist

from mixcount_gen.core.arrays import Array, Vec3, vec3

METAL_DIMMING = 0.45  # metal mirrors the room, which is mostly darker than its lamps
_MIN_ALBEDO = 0.04
_LMS_FROM_RGB = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]])
_OKLAB_FROM_LMS = np.array([[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]])


def from_srgb(srgb: Array) -> Array:
    return np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: Array) -> Array:
    linear = np.clip(linear, 0, 1)
    return np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)


def to_bytes(values: Array) -> Array:
    """Convert values from 0 to 1 to uint8."""
    return np.rint(np.clip(values, 0, 1) * 255).astype(np.uint8)


def rgb(css: str) -> Vec3:
    """Return the linear colour of '#rrggbb'."""
    return vec3(from_srgb(np.array(ImageColor.getrgb(css)) / 255))


def luminance(linear: ArrayLike) -> Array:
    return np.asarray(linear) @ np.array([0.2126, 0.7152, 0.0722], np.float32)


def incident_light(radiance: Array, albedo: Array) -> Array:
    """Return how brightly each pixel's surface is lit, whatever its own colour."""
    return luminance(radiance) / np.maximum(luminance(albedo), _MIN_ALBEDO)


def to_oklab(linear: ArrayLike) -> Array:
    return np.cbrt(np.asarray(linear, float) @ _LMS_FROM_RGB.T) @ _OKLAB_FROM_LMS.T


def difference(a: ArrayLike, b: ArrayLike) -> float:
    """Return how unlike two colours look, as their distance in Oklab: black to white is 1."""
    return float(np.linalg.norm(to_oklab(a) - to_oklab(b)))


def main_colors(colors: Array, min_share: float) -> tuple[Array, Array]:
    """Return the mean and the share of each group of like colours, the commonest first, down to `min_share`."""
    remaining = np.cbrt(colors[:: max(1, len(colors) // 400)])
    total, means, shares = len(remaining), list[Array](), list[float]()
    while len(remaining) >= max(min_share * total, 1):
        alike = cdist(remaining, remaining) < 0.2
        group = alike[alike.sum(axis=1).argmax()]
        if means and group.sum() < min_share * total:
            break
        means.append(remaining[group].mean(axis=0) ** 3)
        shares.append(group.sum() / total)
        remaining = remaining[~group]
    return np.reshape(means, (-1, 3)), np.array(shares)
