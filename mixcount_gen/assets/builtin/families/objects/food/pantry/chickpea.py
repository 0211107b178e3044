"""Dried chickpeas."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import embossed, pod, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, DOWN, mottle, skin, veins
from mixcount_gen.assets.modelling.curves import circle
from mixcount_gen.assets.modelling.paint import Color, near, shaded, smoothstep
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color) -> list[Part]:
    away_from_ends = smoothstep(np.abs(DOWN - 0.5), 0.48, 0.3)
    cleft = near(ACROSS - 0.36, 0.025) * away_from_ends
    wrinkles = veins(rng, (4, 2.5), 0.55) * away_from_ends
    beak = (1 - DOWN / 0.17).clip(0) ** 2
    pea = pod([1.05, 0.98, 0.95], [1, 0.92, 0.92], circle(1, 48), rows=40)
    pea = embossed(pea, 0.24 * beak - 0.12 * cleft - 0.05 * wrinkles)
    pea = pea.warped(lambda points: points - np.outer(smoothstep(points[:, 0], 0.5, 1.5), (0.1, 0.35, 0)))
    colors = shaded(color, 0.07 * mottle(rng, 5) + 0.04 * mottle(rng, 50) - 0.25 * cleft - 0.2 * wrinkles)
    coat = skin(colors, mottle(rng, 25) - 2 * wrinkles, 0.16, roughness=0.6)
    return [uneven(rng, pea, 0.035, 1.8).part(coat, crease=80)]
