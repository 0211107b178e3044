"""Felt of matted fibres, with a little lint."""

from mixcount_gen.assets.builtin.families.materials._maps import grit, noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import strokes, wrinkles
from mixcount_gen.assets.modelling.paint import Color, mix, shaded
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_LINT = rgb("#b8b4ab")


def build(rng: Rng, color: Color) -> Material:
    fibres = strokes(rng, 16_000, 0.018, curl=0.55) - strokes(rng, 16_000, 0.018, curl=0.55)
    clumps = noise(rng, 45, 0.9)
    colors = shaded(color, 0.33 * fibres + 0.05 * clumps + 0.06 * grit(rng) + 0.03 * noise(rng, 3))
    colors = mix(colors, _LINT, 0.22 * strokes(rng, 70, 0.02, curl=0.8))
    return surface(colors, 1.0, 2e-4 * (fibres + clumps) + 0.3 * wrinkles(rng))
