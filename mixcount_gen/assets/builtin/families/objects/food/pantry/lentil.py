"""Dried lentils and split peas."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import cushion, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, DOWN, mottle, skin
from mixcount_gen.assets.modelling.curves import circle, spline
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_LENS = [(0, -0.4), (0.5, -0.33), (0.9, -0.14), (1, 0), (0.9, 0.14), (0.5, 0.33), (0, 0.4)]
_DOME = [(0, 0.04), (0.5, 0.02), (0.88, 0), (1, 0.13), (0.85, 0.5), (0.48, 0.78), (0, 0.87)]


def build(rng: Rng, color: Color, rim: Color, split: bool = False, speckles: Color | None = None) -> list[Part]:
    seed = cushion(circle(1, 32), spline(_DOME if split else _LENS, 25))
    outwards = 2 * np.hypot(ACROSS - 0.5, DOWN - 0.5)
    colors = mix(color, rim, 0.7 * smoothstep(outwards, 0.75, 1) + 0.2 * mottle(rng, 3))
    if speckles:
        colors = mix(colors, speckles, smoothstep(mottle(rng, 12, 0.5), -0.3, 0.6))
    coat = skin(shaded(colors, 0.07 * mottle(rng, 25, 0.6)), mottle(rng, 8), 0.11, roughness=0.5)
    return [uneven(rng, seed, 0.022, 2.2).part(coat, crease=80)]
