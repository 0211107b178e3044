"""Cotton printed with dots."""

from mixcount_gen.assets.builtin.families.materials._cloth import woven
from mixcount_gen.assets.builtin.families.materials._layouts import honeycomb
from mixcount_gen.assets.builtin.families.materials._maps import X, Y, inside, noise, surface
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.assets.modelling.paint import Color, mix, shaded
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

_DOT_WIDTH = 0.044


def build(rng: Rng, color: Color, dots: Color) -> Material:
    cloth = woven(rng, 256, slubs=0.05)
    from_edge = _DOT_WIDTH / 2 - shifted(honeycomb(12).from_centre, 0.5 * (cloth.x - X), 0.5 * (cloth.y - Y))
    printed = inside(from_edge + 0.002 * cloth.shade)
    colors = shaded(mix(color, dots, printed), 0.7 * cloth.shade + 0.015 * noise(rng, 6))
    return surface(colors, 0.9 - 0.15 * printed, cloth.heights, motif=Motif(to_bytes(printed), _DOT_WIDTH))
