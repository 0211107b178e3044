"""Polished granite: interlocking crystals of a few minerals."""

from mixcount_gen.assets.builtin.families.materials._layouts import per_cell, shards
from mixcount_gen.assets.builtin.families.materials._maps import grit, noise, surface, wobble
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, feldspar: Color, quartz: Color, mica: Color) -> Material:
    ragged, drift = wobble(rng, 0.0022, 70, 0.8), noise(rng, 6)
    coarse, fine = shards(rng, 7_000)[0], shards(rng, 40_000)[0]
    glassy = smoothstep(shifted(per_cell(rng, coarse), *ragged) + 0.1 * drift, 0.1, 0.4)
    flakes = smoothstep(shifted(per_cell(rng, fine), *ragged) + 0.3 * noise(rng, 50, 0.6), 0.7, 0.95)
    tones = shifted(0.22 * per_cell(rng, coarse) + 0.16 * per_cell(rng, fine), *ragged)
    colors = shaded(mix(mix(feldspar, quartz, glassy), mica, flakes), tones + 0.09 * grit(rng) + 0.03 * drift)
    return surface(colors, 0.25 + 0.12 * flakes + 0.02 * drift, -3e-5 * flakes)
