"""Troweled concrete with air holes, stains and hairline cracks."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import shards
from mixcount_gen.assets.builtin.families.materials._maps import grit, noise, surface, wobble
from mixcount_gen.assets.builtin.families.materials._wear import scratches, specks, stains
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color) -> Material:
    sand, mottle = grit(rng), noise(rng, 3, 1)
    trowel = shifted(noise(rng, (5, 30), 0.95), *wobble(rng, 0.05, 2, 0.1))
    worn = smoothstep(noise(rng, 5, 1), 0.2, 1.2)
    pits = np.maximum(specks(rng, 0.9, 2.9), smoothstep(grit(rng, 2.2) + 0.25 * sand, 3.3, 3.7))
    cracks = _cracks(rng)
    tone = 0.09 * mottle + 0.04 * trowel + (0.04 + 0.06 * worn) * sand - 0.09 * worn - 0.12 * stains(rng, 4)
    tone += 0.35 * specks(rng, 1.1, 2.3) * worn + 0.2 * scratches(rng, 200) - 0.9 * pits - 0.8 * cracks
    colors = shaded(color, tone) * mix((1, 1, 1), (1, 0.96, 0.89), 0.4 + 0.3 * noise(rng, 3))
    heights = 1e-4 * (trowel + mottle + (0.4 + worn) * sand - 2 * worn) - 7e-4 * (pits + cracks)
    return surface(colors, 0.68 + 0.2 * worn + 0.04 * trowel, heights)


def _cracks(rng: Rng) -> Array:
    from_crack = shifted(shards(rng, 9)[1], *wobble(rng, 0.014, 5, 0.72))
    return smoothstep(from_crack, 0.005, 0.001) * smoothstep(noise(rng, 2, 0.5), 0.2, 1.2)
