"""Painting on a `sphere` by direction, so that a pattern has no seam and is not pinched at the poles."""

from functools import cache

import numpy as np

from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.noise import grains
from mixcount_gen.assets.modelling.paint import color_map, normal_map_of_slopes, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_ROWS, _COLUMNS = 256, 512


@cache
def directions() -> Array:
    """Return the unit vector under each pixel of a sphere's map."""
    down, around = np.meshgrid(np.arange(_ROWS) + 0.5, np.arange(_COLUMNS) + 0.5, indexing="ij")
    down, around = down * np.pi / _ROWS, around * 2 * np.pi / _COLUMNS
    return np.dstack([np.sin(down) * np.cos(around), np.sin(down) * np.sin(around), np.cos(down)]).astype(np.float32)


def within(distance: Array, reach: float) -> Array:
    """Return a smooth-edged mask of where `distance`, in radii, is under `reach`."""
    return smoothstep(distance, reach + 0.008, reach - 0.008)


def grit(rng: Rng, pixels: float) -> Array:
    """Return fine noise over a sphere's map, blurred by `pixels`."""
    return grains(rng, (_ROWS, _COLUMNS), pixels)


def skin(colors: Array, roughness: float, heights: Array | None = None) -> Material:
    """Return a material from a colour for each direction, and a height in radii."""
    relief = None if heights is None else _normals(heights)
    return Material(WHITE, roughness, color_map=color_map(colors), normal_map=relief)


def _normals(heights: Array) -> Array:
    down, right = np.gradient(heights, np.pi / _ROWS)
    right /= np.linalg.norm(directions()[..., :2], axis=-1).clip(0.1)  # pixels narrow towards the poles
    return normal_map_of_slopes(right, down)
