"""Density maps: a Gaussian on each point, which adds exactly 1 wherever the point is."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree
from scipy.special import ndtr

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput

Sigma = float | Literal["adaptive"]
Size = tuple[int, int]  # width, height

_NEIGHBOURS, _SHARE_OF_SPACING = 3, 0.3
_REACH = 4  # sigmas
_FOREGROUND_REACH = 2


def density_map(points: ArrayLike, image_size: Size, sigma: Sigma = 8.0, size: Size | None = None) -> Array:
    """Return a (height, width) float32 map that sums to the number of points.

    Points and `sigma` are in the image's pixels, and `size` is the map's, by default the same. An adaptive sigma is 0.3
    times a point's mean distance to its three nearest neighbours.
    """
    width, height = size or image_size
    if min(width, height) < 1:
        raise BadInput(f"A density map's size must be at least (1, 1), not {size}.")
    places, scale = np.reshape(points, (-1, 2)).astype(float), np.divide((width, height), image_size)
    density = np.zeros((height, width))
    for place, spread in zip(places, _sigmas(places, image_size, sigma), strict=True):
        (columns, across), (rows, down) = map(_gaussian_weights, place * scale, spread * scale, (width, height))
        density[rows, columns] += np.outer(down, across)
    return density.astype(np.float32)


def class_densities(
    points: Sequence[ArrayLike], image_size: Size, sigma: Sigma = 8.0, size: Size | None = None
) -> tuple[Array, Array]:
    """Return each class's density map, and its mask of pixels within two sigmas of a point: (classes, H, W) each."""
    width, height = size or image_size
    densities, masks = np.zeros((len(points), height, width), np.float32), np.zeros((len(points), height, width), bool)
    scale = np.divide((width, height), image_size)
    for number, class_points in enumerate(points):
        places = np.reshape(class_points, (-1, 2)).astype(float)
        densities[number] = density_map(places, image_size, sigma, size)
        for place, spread in zip(places * scale, _sigmas(places, image_size, sigma), strict=True):
            radii = np.maximum(_FOREGROUND_REACH * spread * scale, 0.71)  # at least its own pixel
            columns, rows = map(_window, place, radii, (width, height))
            y, x = np.ogrid[rows, columns]
            masks[number, rows, columns] |= (
                np.hypot((x + 0.5 - place[0]) / radii[0], (y + 0.5 - place[1]) / radii[1]) <= 1
            )
    return densities, masks


def _sigmas(places: Array, image_size: Size, sigma: Sigma) -> Array:
    if sigma != "adaptive":
        if isinstance(sigma, str) or not 0 <= sigma < np.inf:
            raise BadInput(f"sigma must be 'adaptive' or a number of pixels, not {sigma!r}.")
        return np.full(len(places), sigma)
    largest = min(image_size) / 16
    if len(places) < 2:
        return np.full(len(places), largest)
    distances = KDTree(places).query(places, min(len(places), _NEIGHBOURS + 1))[0][:, 1:]
    return np.minimum(_SHARE_OF_SPACING * distances.mean(axis=1), largest)


def _window(centre: float, reach: float, length: int) -> slice:
    start = int(min(max(centre - reach, 0), length - 1))
    return slice(start, int(min(max(centre + reach + 1, start + 1), length)))


def _gaussian_weights(centre: float, sigma: float, length: int) -> tuple[slice, Array]:
    """Return a window of a row and a Gaussian's share in each of its pixels, scaled to sum to 1."""
    centre = min(max(float(centre), 0), length)
    window = _window(centre, _REACH * sigma, length)
    below = ndtr((np.arange(window.start, window.stop + 1) - centre) / max(sigma, 1e-6))
    return window, (below[1:] - below[:-1]) / (below[-1] - below[0])
