"""Riven slate, which splits in thin stepped layers."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import per_cell
from mixcount_gen.assets.builtin.families.materials._maps import grit, noise, slanted, surface
from mixcount_gen.assets.builtin.families.materials._wear import scratches, specks
from mixcount_gen.assets.modelling.noise import softened
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, bloom: Color) -> Material:
    depth = 1.8 * noise(rng, (2, 4), 0.66)
    layer = np.floor(depth)
    steps = layer + smoothstep(depth - layer, 0, 0.15)
    grain, sand = slanted(noise(rng, (30, 22), 0.9)), grit(rng)
    layer_tone = softened(per_cell(rng, (layer - layer.min()).astype(int)), 0.7)
    colors = mix(color, bloom, smoothstep(noise(rng, 3, 0.9) + layer_tone, -1.2, 3.2))
    colors = shaded(colors, 0.07 * (layer_tone + grain + sand) + 0.6 * scratches(rng, 160) + 0.6 * specks(rng, 0.7))
    return surface(colors, 0.6 + 0.05 * grain, 1.3e-3 * (steps + 0.4 * depth) + 1.6e-4 * grain + 3e-5 * sand)
