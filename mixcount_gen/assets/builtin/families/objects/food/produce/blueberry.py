"""Blueberries."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import lobes, posed, radii, revolved, widened
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.noise import lopsided
from mixcount_gen.assets.modelling.paint import mix, smoothstep
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part, Pattern
from mixcount_gen.core.random_streams import Rng

_BERRY = [(0, -0.76), (0.14, -0.79), (0.55, -0.7), (0.92, -0.32), (0.98, 0.16), (0.76, 0.58), (0.48, 0.72)]
_CROWN = [(0.38, 0.77), (0.37, 0.86), (0.3, 0.8), (0.24, 0.68), (0.1, 0.64), (0, 0.7)]
_BARE, _BLOOM, _DRY = rgb("#14142a"), rgb("#55658a"), rgb("#1d1518")


def build(rng: Rng) -> list[Part]:
    rings = revolved(_BERRY + _CROWN, 37, 40)
    rim = smoothstep(rings[..., 2], 0.73, 0.85)
    points = 1 - lobes(rng, rings, 5)
    rings = widened(rings, rim * (0.25 * points - 0.1))
    rings[..., 2] += rim * (0.14 * points - 0.05)
    crown = smoothstep(radii(rings), 0.36, 0.24) * (rings[..., 2] > 0)
    skin = Skin(rng, lopsided(rng, rings * (1, 1, rng.uniform(0.95, 1.08)), 0.02), 50_000)
    # The waxy bloom rubs off in smudges and scratches.
    smudges = smoothstep(skin.mottle(0.9), 0.2, 1.8)
    scratches = smoothstep(skin.grain((0.5, 0.08, 0.15)) + 0.6 * skin.grain(0.8), 1.5, 2.3)
    bloom = (0.8 + 0.1 * skin.mottle(0.3)) * (1 - 0.8 * smudges) * (1 - 0.7 * scratches)
    scars = np.maximum(0.9 * skin.spread(crown), smoothstep(skin.along, 0.045, 0.025))
    rubbed = Pattern("stain", (2.5, 2.5, 2.5), 0.5, coverage=0.25, softness=0.2, color=_BARE)
    colors = mix(mix(_BARE, _BLOOM, bloom), _DRY, scars)
    return posed([skin.part(colors, 0.35 + 0.35 * bloom, 0.004 * skin.grain(0.4), (rubbed,))], x=15)
