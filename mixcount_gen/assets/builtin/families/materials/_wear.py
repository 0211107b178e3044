"""The marks of use, as seamless fields. Masks run from 0 to 1."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._maps import SIZE, grit, noise, slanted
from mixcount_gen.assets.modelling.paint import smoothstep
from mixcount_gen.assets.modelling.wear import hairlines
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng


def strokes(rng: Rng, count: int, length: float, curl: float = 0.04, spread: float = np.pi) -> Array:
    """Return `hairlines` at the size that every ground shares."""
    return hairlines(rng, SIZE, count, length, curl, spread)


def scratches(rng: Rng, count: int, length: float = 0.08, spread: float = np.pi) -> Array:
    """Return a mask of scratches that fade in and out along their length."""
    return strokes(rng, count, length, spread=spread) * smoothstep(noise(rng, 14, 1), -1.2, 1.4)


def specks(rng: Rng, pixels: float, rarity: float = 3.0) -> Array:
    """Return a mask of dust or pits. A `rarity` of 2 is dense, and 4 leaves a handful."""
    return smoothstep(grit(rng, pixels), rarity, rarity + 0.5)


def stains(rng: Rng, features: float = 5) -> Array:
    """Return a mask of dried spills, strongest at their rims."""
    depth = noise(rng, features, 0.6) - 1.3
    return smoothstep(depth, 0, 0.05) * (0.45 + 0.55 * np.exp(-6 * abs(depth)))


def wrinkles(rng: Rng) -> Array:
    """Return the heights of cloth that does not lie quite flat."""
    heights = 0.0016 * noise(rng, (2, 3), 0.2)
    for field in (slanted(noise(rng, (1.2, 5), 0.25)), noise(rng, (6, 1.5), 0.25)):
        heights += 0.0013 * np.exp(-np.hypot(4 * field, 0.4)) * noise(rng, 3, 0.1)
    return heights
