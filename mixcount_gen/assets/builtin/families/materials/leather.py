"""Pebble-grained leather, creased and rubbed."""

from mixcount_gen.assets.builtin.families.materials._layouts import shards
from mixcount_gen.assets.builtin.families.materials._maps import X, grit, noise, surface, wobble
from mixcount_gen.assets.builtin.families.materials._wear import scratches, wrinkles
from mixcount_gen.assets.modelling.noise import shifted, softened
from mixcount_gen.assets.modelling.paint import Color, shaded, smoothstep
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color) -> Material:
    wander = wobble(rng, 0.002, 30, 0.5)
    grain = softened(shifted(smoothstep(shards(rng, 7_000)[1], 0, 0.35), *wander), 0.7)
    folds = shifted(smoothstep(shards(rng, 250)[1], 0.035, 0), wander[0], wander[1] + X)
    creases, patina = folds * smoothstep(noise(rng, 4), -0.3, 1.8), noise(rng, 3, 0.9)
    scuffs = scratches(rng, 140)
    colors = shaded(color, 0.26 * (grain - 0.5) + 0.06 * patina - 0.35 * creases + 0.5 * scuffs + 0.03 * grit(rng))
    heights = 5e-4 * grain - 5e-4 * creases + 0.5 * wrinkles(rng)
    return surface(colors, 0.56 - 0.12 * grain + 0.035 * patina + 0.2 * scuffs, heights)
