"""Random fields: pictures that tile without a seam, and smooth values at 3D points."""

import cv2
import numpy as np
from numpy.typing import ArrayLike
from scipy import fft
from scipy.spatial import KDTree

from mixcount_gen.assets.modelling.paint import blurred
from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.random_streams import Rng


def clouds(rng: Rng, size: int, features: float | tuple[float, float], detail: float = 0.5) -> Array:
    """Return a (size, size) tile of cloudy noise with mean 0 and deviation 1.

    About `features` blobs fit across it, or (across, down) for streaks. `detail` runs from 0, smooth, to 1, gritty.
    """
    across, down = np.broadcast_to(features, 2)
    frequency = np.hypot(fft.rfftfreq(size, 1 / size) / across, fft.fftfreq(size, 1 / size)[:, None] / down)
    amplitude = (1 + frequency.astype(np.float32) ** 2) ** np.float32(-(2.2 - 1.7 * detail))
    amplitude[0, 0] = 0
    field = fft.irfft2(fft.rfft2(rng.standard_normal((size, size), np.float32)) * amplitude)
    return field / field.std()


def grains(rng: Rng, shape: tuple[int, int], pixels: float) -> Array:
    """Return a (rows, columns) tile of white noise blurred by `pixels`, with mean 0 and deviation 1."""
    field = softened(rng.standard_normal(shape, np.float32), pixels)
    return field / field.std()


def softened(tile: Array, pixels: float) -> Array:
    """Return a tile blurred across its borders too, so that it still tiles."""
    margin = int(4 * pixels) + 1
    padded = cv2.copyMakeBorder(tile.astype(np.float32), *[margin] * 4, cv2.BORDER_WRAP)
    return blurred(padded, pixels)[margin:-margin, margin:-margin]


def coordinates(size: int) -> tuple[Array, Array]:
    """Return each pixel's x and y in a (size, size) picture, from 0 to 1, with y running down."""
    steps = (np.arange(size, dtype=np.float32) + 0.5) / size
    x, y = np.meshgrid(steps, steps)
    return x, y


def cells(rng: Rng, size: int, count: int) -> tuple[Array, Array]:
    """Divide a tile into `count` Voronoi cells.

    Return each pixel's cell, and its distance from that cell's border in cell widths.
    """
    points = np.stack(coordinates(size), axis=-1)
    distances, nearest = KDTree(rng.random((count, 2)), boxsize=1).query(points, k=2)
    return nearest[..., 0], ((distances[..., 1] - distances[..., 0]) * np.sqrt(count) / 2).astype(np.float32)


def shifted(tile: Array, right: ArrayLike, down: ArrayLike) -> Array:
    """Return a tile sampled at an offset for each pixel, in tile widths.

    Offsets made of noise turn straight lines into grain.
    """
    x, y = coordinates(len(tile))
    columns = ((x + np.asarray(right)) % 1 * len(tile) - 0.5).astype(np.float32)
    rows = ((y + np.asarray(down)) % 1 * len(tile) - 0.5).astype(np.float32)
    return cv2.remap(tile.astype(np.float32), columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


def lumps(rng: Rng, points: Array, wavelength: ArrayLike) -> Array:
    """Return smooth noise at 3D points, with mean 0 and deviation near 1. Give three wavelengths for streaks."""
    waves = unit(rng.normal(size=(24, 3))) * rng.uniform(0.6, 1.5, (24, 1)) / np.asarray(wavelength)
    return np.sin(2 * np.pi * (points @ waves.T + rng.random(24))).sum(axis=-1) / np.sqrt(12)


def lopsided(rng: Rng, points: Array, amount: float, wavelength: ArrayLike = 3.0) -> Array:
    """Return points displaced by smooth noise, to look as uneven as anything grown, dried or baked."""
    return points + amount * np.stack([lumps(rng, points, wavelength) for _ in range(3)], axis=-1)
