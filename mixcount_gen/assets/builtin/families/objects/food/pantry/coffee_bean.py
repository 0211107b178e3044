"""Coffee beans, raw and roasted."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import mirrored, pod, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, mottle, skin, veins
from mixcount_gen.assets.modelling.curves import spline
from mixcount_gen.assets.modelling.paint import Color, mix, near, shaded, smoothstep
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_BACK_TO_CREASE = [(0, -1), (0.7, -0.72), (1, -0.05), (0.85, 0.26), (0.45, 0.36), (0.14, 0.3), (0.05, 0.12), (0, -0.1)]


def build(rng: Rng, color: Color, chaff: Color, roughness: float) -> list[Part]:
    width, sway, phase = rng.uniform(0.68, 0.77), rng.uniform(0.03, 0.07), rng.uniform(-1, 1)
    section = mirrored(spline(_BACK_TO_CREASE, 28))
    bean = pod([1.15 * width, width, 1.15 * width], [0.72, 0.6, 0.72], section)
    x, y, z = bean.vertices.T
    meander = sway * np.sin(4 * x + phase) * near(y, 0.35) * smoothstep(z, -0.3, -0.1)
    bean = bean.warped(lambda points: points + np.outer(meander, (0, 1, 0)))

    from_crease = np.abs(ACROSS - 0.5) + 0.006 * mottle(rng, 14)
    wrinkles = veins(rng, (12, 9)) * smoothstep(mottle(rng, 3), -0.5, 1.5)
    colors = shaded(color, 0.13 * mottle(rng, 5) + 0.08 * mottle(rng, 50) - 0.25 * wrinkles)
    colors = mix(colors, chaff, smoothstep(from_crease, 0.058, 0.04))
    surface = skin(colors, mottle(rng, 30, 0.5) - 2 * wrinkles, 0.16, roughness)
    return [uneven(rng, bean, 0.018, 1.8).part(surface, crease=70)]
