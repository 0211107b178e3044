"""Rubber belting, streaked by what it has carried."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._maps import X, Y, grit, noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import scratches, specks, stains
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_DUST = rgb("#9a958a")


def build(rng: Rng, color: Color) -> Material:
    tracks, grime, sand = noise(rng, (0.15, 9), 0.9), noise(rng, 5, 1), grit(rng)
    fabric = np.sin(2 * np.pi * 120 * X) * np.sin(2 * np.pi * 120 * Y)  # the plies show through the cover
    scuffs = scratches(rng, 900, 0.2, spread=0.03) + 0.7 * scratches(rng, 150, 0.05)
    dust = smoothstep(tracks + 0.6 * grime + 0.5 * sand, -0.5, 3.5)
    colors = shaded(
        color, 0.04 * tracks + 0.05 * grime + 0.16 * fabric + 0.04 * sand - 0.08 * stains(rng) - 0.3 * scuffs
    )
    colors = mix(colors, _DUST, 0.09 * dust + 0.25 * scuffs + 0.4 * specks(rng, 0.7, 3.3))
    heights = 2e-4 * (fabric - scuffs) + 3e-4 * noise(rng, (4, 1), 0.1)
    return surface(colors, 0.52 + 0.25 * dust + 0.03 * tracks, heights)
