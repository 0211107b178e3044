"""What sheets of paper share: uneven pulp and creases."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import shards
from mixcount_gen.assets.builtin.families.materials._maps import grit, noise, slanted, surface
from mixcount_gen.assets.builtin.families.materials._wear import specks, strokes
from mixcount_gen.assets.modelling.noise import softened
from mixcount_gen.assets.modelling.paint import shaded
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def paper(rng: Rng, colors: Array, coarseness: float, crumpling: float) -> Material:
    """Return a sheet of paper. `coarseness` and `crumpling` run from 0 to about 1."""
    pulp, tooth = noise(rng, 60, 0.9), grit(rng)
    flecks = 0.3 * strokes(rng, 2500, 0.008, curl=0.4) + 0.6 * specks(rng, 0.8, 3.2)
    tone = 0.035 * pulp + 0.04 * tooth + 0.025 * noise(rng, 3) - flecks + 0.12 * strokes(rng, 4000, 0.012, curl=0.4)
    creases = crumpling * _creases(rng)
    ridges = creases - softened(creases, 5)  # they show in the colour too, since soft light hides a normal map
    heights = creases + 4e-5 * (tooth + pulp) + 7e-4 * noise(rng, 3, 0.2)
    return surface(shaded(colors, coarseness * tone + 170 * ridges), 0.75, heights)


def _creases(rng: Rng) -> Array:
    """Return the heights of flat facets that meet in sharp folds."""
    heights = 1.5e-4 * noise(rng, 12, 0.7)
    for layer, count in enumerate((10, 14, 40, 120, 500)):
        roofs = shards(rng, count)[1] / count**0.5
        heights += (-1) ** layer * 0.08 * (np.rot90(slanted(roofs), layer) if layer < 2 else roofs)
    return softened(heights, 0.9)
