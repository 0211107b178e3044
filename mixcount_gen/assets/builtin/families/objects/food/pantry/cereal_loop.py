"""Rings of puffed breakfast cereal."""

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import embossed, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import mottle, skin
from mixcount_gen.assets.modelling.curves import arc
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, dusting: Color) -> list[Part]:
    girth = rng.uniform(0.26, 0.3)
    loop = lathe(arc(girth, -180, 180, 25, (1 - girth, 0)), 56).scaled(z=1.2)
    puffs, pores = mottle(rng, (24, 7), 0.2), smoothstep(mottle(rng, (70, 20), 0.15), 0.8, 1.8)
    colors = mix(color, dusting, 0.45 * smoothstep(mottle(rng, (70, 20), 0.7), 0, 2.2))
    crumb = skin(shaded(colors, 0.06 * puffs - 0.5 * pores), 0.6 * puffs - pores, 0.5, roughness=0.8)
    return [uneven(rng, embossed(loop, 0.012 * puffs), 0.028, 1.8).part(crumb, crease=80)]
