"""Boards of pressed cork granules."""

from mixcount_gen.assets.builtin.families.materials._layouts import per_cell, shards
from mixcount_gen.assets.builtin.families.materials._maps import grit, noise, surface, wobble
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, light: Color, dark: Color) -> Material:
    ragged, pores = wobble(rng, 0.0025, 55, 0.75), grit(rng, 0.7)
    (granule, from_border), (crumb, _) = shards(rng, 6_000), shards(rng, 25_000)
    tone = shifted(0.25 * per_cell(rng, granule) + 0.7 * smoothstep(per_cell(rng, crumb), 0.8, 1), *ragged)
    gaps = shifted(smoothstep(from_border, 0.16, 0), *ragged) * smoothstep(noise(rng, 70, 0.7), -0.4, 1.8)
    colors = shaded(mix(light, dark, 0.3 + tone), 0.09 * pores + 0.035 * noise(rng, 4) - 0.9 * gaps)
    return surface(colors, 0.85, 7e-5 * pores - 6e-4 * gaps - 2e-4 * tone)
