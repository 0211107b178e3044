"""Whole tomatoes with their green calyx."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import lobes, posed, radii, revolved
from mixcount_gen.assets.builtin.families.objects.food.produce._greenery import GREEN, calyx, stalk
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.noise import lopsided, lumps
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_GLOBE = [(0, -0.98), (0.4, -0.92), (0.82, -0.56), (1, 0.04), (0.86, 0.62), (0.52, 0.92), (0.2, 0.91), (0, 0.84)]


def build(
    rng: Rng, color: Color, shoulder: Color, height: float, ribs: int, furrows: float, stripes: Color | None = None
) -> list[Part]:
    rings = revolved(_GLOBE, 30, 72 if ribs > 6 else 40)
    grooves = (1 - lobes(rng, rings, ribs)) ** 2 * smoothstep(radii(rings), 0, 0.4)
    grooves *= (0.8 + 0.3 * lumps(rng, rings, (0.9, 0.9, 4))).clip(0)
    grooves *= 0.4 + 0.6 * smoothstep(rings[..., 2], -0.4, 0.9)  # they fade away from the stalk
    rings = rings * (1 - furrows * grooves[..., None]) * (1, rng.uniform(0.93, 1), height * rng.uniform(0.95, 1.05))
    rings = lopsided(rng, rings, 0.015 + 0.2 * furrows, 2.2)
    skin = Skin(rng, rings, 60_000)
    patches, rays = skin.mottle(1.4), skin.streaks(22, 2)
    unripe = smoothstep(skin.along + 0.05 * patches + 0.025 * rays + 0.08 * skin.spread(grooves), 0.55, 1)
    colors = shaded(mix(color, shoulder, unripe), 0.06 * patches)
    if stripes:
        bands = np.cos(13 * skin.around + 0.8 * rays) + 0.6 * skin.streaks(60, 16) + 1.6 * skin.along - 0.8
        colors = mix(colors, stripes, 0.9 * smoothstep(bands, -0.7, 1.1))
    colors = mix(colors, shaded(color, 0.7), 0.4 * skin.spots(1200, 0.018))
    colors = mix(colors, rgb("#6a5028"), smoothstep(skin.along, 0.018, 0.008))
    parts = [
        skin.part(colors, 0.2 + 0.025 * patches, 0.002 * skin.grain(0.5)),
        calyx(rng, rings, 6, 0.58, 0.12, 0.45, rgb("#3c551c")),
        stalk(rng, rings, 0.3, [0.1, 0.055, 0.05, 0.065], GREEN, lean=0.5),
    ]
    return posed(parts, y=-65, z=40) if height > 1 else parts
