"""Dried beans."""

from dataclasses import replace

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import pod, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, DOWN, mottle, skin, veins
from mixcount_gen.assets.modelling.paint import Color, darker, mix, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part, Pattern
from mixcount_gen.core.random_streams import Rng


def build(
    rng: Rng,
    color: Color,
    plumpness: float,
    bend: float,
    depth: float = 0.8,
    roughness: float = 0.36,
    speckles: Color | None = None,
    eye: Color | None = None,
) -> list[Part]:
    widths = plumpness * rng.uniform(0.93, 1.07) * np.array([1.3, 1, 1.3]) * rng.uniform(0.94, 1.06, 3)
    curve = bend * rng.uniform(0.6, 1.3)

    def bent(points: Array) -> Array:
        x, y, z = points.T
        return np.column_stack([x, y - curve * np.sin(x * np.pi / 2) ** 2 * (0.8 - y), z])

    from_scar = np.hypot((ACROSS - 0.5) / 0.019, (DOWN - 0.5) / 0.045)
    colors = shaded(color, 0.09 * mottle(rng, 3) + 0.035 * mottle(rng, 40))
    if eye:
        colors = mix(colors, eye, smoothstep(from_scar + 0.25 * mottle(rng, 20), 4.2, 3.2))
    colors = mix(colors, darker(color, 0.3), 0.7 * smoothstep(from_scar, 1.8, 1.1) * (eye is None))
    colors = mix(colors, rgb("#e6dcc6"), smoothstep(from_scar, 1.1, 0.8))
    wrinkles = veins(rng, (5, 12), 0.6) * smoothstep(mottle(rng, 2), 0, 1.5)
    coat = skin(colors, mottle(rng, 6, 0.3) - 0.6 * wrinkles - smoothstep(from_scar, 2, 1), 0.07, roughness)
    if speckles:
        coat = replace(coat, patterns=(Pattern("stain", (9, 20, 20), 0.9, 0.38, softness=0.05, color=speckles),))
    bean = pod(list(widths), list(widths * depth)).warped(bent)
    return [uneven(rng, bean, 0.016, 1.8).turned(x=15).part(coat, crease=80)]
