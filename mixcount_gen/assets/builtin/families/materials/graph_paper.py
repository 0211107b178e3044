"""Squared paper with a heavier line after every fifth square."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._maps import X, Y, noise, ruled
from mixcount_gen.assets.builtin.families.materials._paper import paper
from mixcount_gen.assets.builtin.families.materials._wear import scratches
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_RULINGS = ((50, 0.0012), (10, 0.002))  # lines across the tile, and their width


def build(rng: Rng, ink: Color, stock: Color) -> Material:
    fine, heavy = (np.maximum(ruled(X, count, width), ruled(Y, count, width)) for count, width in _RULINGS)
    printed = np.maximum(0.55 * fine, 0.9 * heavy) * (0.9 + 0.1 * noise(rng, 20, 1))
    smudges = 0.06 * smoothstep(noise(rng, 5), 1, 3) + 0.25 * scratches(rng, 25, 0.04)
    return paper(rng, shaded(mix(stock, ink, printed), -smudges), coarseness=0.35, crumpling=0.15)
