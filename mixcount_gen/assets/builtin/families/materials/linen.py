"""Plain-woven cloth with uneven threads."""

from mixcount_gen.assets.builtin.families.materials._cloth import woven
from mixcount_gen.assets.builtin.families.materials._maps import noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import strokes
from mixcount_gen.assets.modelling.paint import Color, shaded
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color) -> Material:
    cloth = woven(rng, 210, slubs=0.14)
    shade = cloth.shade + 0.1 * (0.5 - cloth.warp) + 0.025 * noise(rng, 4) + 0.15 * strokes(rng, 500, 0.015, curl=0.6)
    return surface(shaded(color, shade), 0.9, cloth.heights)
