"""Twill of dyed warp over pale weft, faded on its creases."""

from mixcount_gen.assets.builtin.families.materials._cloth import woven
from mixcount_gen.assets.builtin.families.materials._maps import noise, surface
from mixcount_gen.assets.modelling.noise import softened
from mixcount_gen.assets.modelling.paint import Color, mix, shaded
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, weft: Color) -> Material:
    cloth = woven(rng, 272, slubs=0.2, repeat=4)
    rubbed = (
        0.05 * noise(rng, (60, 4), 0.9) + 0.04 * noise(rng, 3) + 150 * (cloth.heights - softened(cloth.heights, 12))
    )
    colors = mix(weft, mix(color, weft, 0.12 + rubbed), cloth.warp)
    return surface(shaded(colors, cloth.shade), 0.9, cloth.heights)
