"""Seamless fields at the size that every ground shares, and the material made of them. Lengths are in tile widths."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.assets.modelling.finishes import textured
from mixcount_gen.assets.modelling.noise import clouds, coordinates, grains, shifted
from mixcount_gen.assets.modelling.paint import smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

SIZE = 1024
PIXEL = 1 / SIZE
X, Y = coordinates(SIZE)
_ALBEDO_RANGE = (0.012, 0.82)  # of one channel, from soot to fresh paper


def noise(rng: Rng, features: float | tuple[float, float], detail: float = 0.85) -> Array:
    """Return `clouds` with as much fine detail as a photograph of a natural surface has."""
    return clouds(rng, SIZE, features, detail)


def grit(rng: Rng, pixels: float = 0.6) -> Array:
    """Return fine noise, blurred by `pixels`."""
    return grains(rng, (SIZE, SIZE), pixels)


def wobble(rng: Rng, amount: float, features: float, detail: float = 0.7) -> tuple[Array, Array]:
    """Return offsets for `shifted` that make straight edges wander."""
    return amount * noise(rng, features, detail), amount * noise(rng, features, detail)


def slanted(field: Array) -> Array:
    """Return the field sheared so that its horizontal streaks run diagonally."""
    return shifted(field, 0, X)


def inside(distance: Array) -> Array:
    """Return a smooth-edged mask of where a distance is positive."""
    return smoothstep(distance, -PIXEL, PIXEL)


def ruled(place: Array, count: int, width: float) -> Array:
    """Return a mask of `count` evenly spaced lines, the first at 0."""
    return np.clip((width / 2 - abs(place * count - np.rint(place * count)) / count) * SIZE + 0.5, 0, 1)


def surface(
    colors: Array, roughness: ArrayLike, heights: Array, metallic: ArrayLike = 0.0, motif: Motif | None = None
) -> Material:
    """Return a ground's material. `roughness` and `metallic` are each a number or a field."""
    material = textured(colors.clip(*_ALBEDO_RANGE), roughness, heights.astype(np.float32), metallic)
    return replace(material, motif=motif)
