"""Whole apples."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import bearings, radii, revolved, widened
from mixcount_gen.assets.builtin.families.objects.food.produce._greenery import WOODY, stalk
from mixcount_gen.assets.builtin.families.objects.food.produce._orchard import Peel, with_peel
from mixcount_gen.assets.modelling.noise import lopsided
from mixcount_gen.assets.modelling.paint import smoothstep
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_BASIN = [(0, -0.68), (0.1, -0.71), (0.26, -0.82), (0.48, -0.85)]
_CHEEK = [(0.8, -0.6), (0.98, -0.16), (0.99, 0.26), (0.82, 0.68)]
_CAVITY = [(0.52, 0.88), (0.26, 0.8), (0.1, 0.63), (0, 0.56)]


def build(rng: Rng, peel: Peel, height: float, taper: float) -> list[Part]:
    rings = revolved(_BASIN + _CHEEK + _CAVITY, 44, 40)
    z = rings[..., 2]
    knuckles = np.cos(5 * bearings(rings)) * smoothstep(radii(rings), 0, 0.4)
    rings = widened(rings, taper * z + 0.004 * knuckles)
    rings[..., 2] = z * height * rng.uniform(0.95, 1.05) - 0.014 * knuckles * smoothstep(z, -0.4, -0.9)
    rings = lopsided(rng, rings, 0.022)
    return [with_peel(rng, rings, peel), stalk(rng, rings, 0.55, [0.03, 0.026, 0.028, 0.045], WOODY)]
