"""Polished marble: veins at three scales through clouded stone."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import shards
from mixcount_gen.assets.builtin.families.materials._maps import X, grit, noise, surface, wobble
from mixcount_gen.assets.builtin.families.materials._wear import scratches
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, stone: Color, vein: Color) -> Material:
    haze = shifted(noise(rng, 4, 0.95), *wobble(rng, 0.015, 5))
    veining = 0.2 * smoothstep(haze, -1, 3.5)
    for count, width, strength in ((9, 0.012, 0.9), (40, 0.012, 0.55), (260, 0.025, 0.25)):
        veining += strength * _veins(rng, count, width)
    # Mixing the square roots keeps faint pale veins from fogging dark stone.
    colors = shaded(mix(np.sqrt(stone), np.sqrt(vein), veining) ** 2, 0.02 * grit(rng, 1.0) + 0.025 * noise(rng, 25))
    scuffs = scratches(rng, 300)
    return surface(colors, 0.22 + 0.03 * haze + 0.1 * veining + 0.25 * scuffs, -4e-5 * scuffs)


def _veins(rng: Rng, count: int, width: float) -> Array:
    """Return a mask of a network of healed cracks that swell, fade and bleed into the stone."""
    _, from_crack = shards(rng, count)
    right, down = wobble(rng, 0.013, 2.5, 0.7)
    from_crack = shifted(from_crack, right, down + X)
    swell = noise(rng, 4, 0.85)
    spread = from_crack / (width * np.exp(0.5 * swell))
    core = smoothstep(spread, 1.2, 0.7) * (0.55 + 0.14 * noise(rng, 50))
    bleed = 0.2 * np.exp(-spread / 8)
    fade = smoothstep(noise(rng, 3, 0.6), -1, 1.2)
    return (core + bleed) * fade
