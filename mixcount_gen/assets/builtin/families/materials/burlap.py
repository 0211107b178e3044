"""Open-woven jute sacking with stray fibres."""

from mixcount_gen.assets.builtin.families.materials._cloth import woven
from mixcount_gen.assets.builtin.families.materials._maps import noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import strokes
from mixcount_gen.assets.modelling.paint import Color, mix, shaded
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color) -> Material:
    cloth = woven(rng, 96, slubs=0.17, fullness=0.72)
    strands = noise(rng, (400, 50), 0.7)
    twist = cloth.warp * strands + (1 - cloth.warp) * strands.T
    colors = shaded(color, cloth.shade + 0.13 * twist + 0.04 * noise(rng, 4) - 1.4 * (1 - cloth.cover))
    hairs = strokes(rng, 2500, 0.03, curl=0.45)
    return surface(mix(colors, shaded(color, 0.4), 0.7 * hairs), 0.95, cloth.heights + 1e-4 * twist)
