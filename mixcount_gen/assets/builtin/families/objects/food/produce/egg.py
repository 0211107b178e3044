"""Eggs in their shells."""

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import posed, revolved
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.curves import arc
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, marks: Color, blotched: bool = False) -> list[Part]:
    profile = arc(1, -90, 90, 13)
    profile[:, 0] *= 1 - rng.uniform(0.1, 0.16) * profile[:, 1]
    skin = Skin(rng, revolved(profile * (1, rng.uniform(1.26, 1.36)), 32, 40))
    pores = skin.grain(0.05)
    colors = shaded(color, 0.025 * skin.mottle(1.2) + 0.018 * pores)
    freckled = smoothstep(skin.grain(2.0) - skin.at[..., 2], -1.5, 1.5)  # mostly at the blunt end
    colors = mix(colors, marks, skin.spots(700, 0.028) * (0.15 + 0.55 * freckled))
    if blotched:
        colors = mix(colors, rgb("#8a6a45"), 0.7 * smoothstep(skin.mottle(0.3), 0.7, 1.1))
        blotches = skin.mottle(0.6) + 0.25 * skin.grain(0.16)
        colors = mix(colors, shaded(marks, 0.25 * pores), smoothstep(blotches, 0.4, 0.65))
    return posed([skin.part(colors, 0.42 if blotched else 0.55, 0.0005 * pores)], y=90, z=15)
