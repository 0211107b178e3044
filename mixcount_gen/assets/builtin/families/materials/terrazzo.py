"""Polished cement with chips of stone."""

from mixcount_gen.assets.builtin.families.materials._layouts import per_cell, shards
from mixcount_gen.assets.builtin.families.materials._maps import grit, inside, noise, surface, wobble
from mixcount_gen.assets.builtin.families.materials._wear import scratches
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.assets.modelling.paint import Color, mix, shaded
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, cement: Color, stones: list[Color]) -> Material:
    haze, ragged, marbling = noise(rng, 4), wobble(rng, 0.0012, 35), noise(rng, 40, 0.9)
    colors = shaded(cement, 0.05 * grit(rng) + 0.025 * haze)
    for count, widest_gap in ((25_000, 0.9), (5_000, 0.8), (900, 0.9)):
        chip, from_border = shards(rng, count)
        depth = from_border - 0.07 - widest_gap * abs(per_cell(rng, chip))
        on_chip = shifted(inside(depth / count**0.5), *ragged)
        palette = shaded(rng.choice(stones, count), rng.normal(0, 0.14, count))
        colors = mix(colors, shaded(shifted(palette[chip], *ragged), 0.08 * marbling), on_chip)
    scuffs = scratches(rng, 300)
    return surface(colors, 0.3 + 0.03 * haze + 0.25 * scuffs, -4e-5 * scuffs)
