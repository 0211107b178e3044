"""Pictures and materials for husks, crusts and coatings."""

import numpy as np

from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import color_map, near, normal_map
from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.core.mesh import Material, Pattern
from mixcount_gen.core.random_streams import Rng

SIZE = 256
ACROSS, DOWN = coordinates(SIZE)
FROM_SEAM = 0.25 - np.abs(ACROSS % 0.5 - 0.25)  # on a pod: in turns, from the edge where its two faces meet

# These differ from copy to copy, so that copies of one mesh do not shine alike.
_DULL_PATCHES = Pattern("scuff", (3, 3, 3), 0.12, softness=0.4)


def mottle(rng: Rng, features: float | Vec2, detail: float = 0.4) -> Array:
    """Return `clouds` at the size that these pictures share."""
    return clouds(rng, SIZE, features, detail)


def veins(rng: Rng, features: float | Vec2, width: float = 0.3) -> Array:
    """Return a mask of thin, wandering lines."""
    return near(mottle(rng, features, detail=0.05), width)


def skin(colors: Array, relief: Array, slope: float, roughness: float) -> Material:
    """Return a painted material, with `relief` scaled so that its typical slope is `slope`."""
    steepness = np.hypot(*np.gradient(relief, 1 / len(relief)))
    normals = normal_map(relief * slope / np.sqrt(np.mean(steepness**2)))
    return Material(WHITE, roughness, color_map=color_map(colors), normal_map=normals, patterns=(_DULL_PATCHES,))
