"""Two cherries whose stems are joined."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import bearings, posed, revolved, widened
from mixcount_gen.assets.builtin.families.objects.food.produce._greenery import WOODY, stalk_along
from mixcount_gen.assets.builtin.families.objects.food.produce._orchard import Peel, with_peel
from mixcount_gen.assets.modelling.noise import lopsided
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_CHERRY = [(0, -0.92), (0.4, -0.84), (0.84, -0.44), (1.03, 0.16), (0.88, 0.68), (0.52, 0.88), (0.2, 0.77), (0, 0.68)]


def build(rng: Rng, peel: Peel) -> list[Part]:
    """Build two cherries that hang below the origin, where their stems meet."""
    spread = rng.uniform(13.8, 15.2)  # nearly touching, so that in a pile it is plain which two belong together
    left, right = (posed(_hanging(rng, peel, side), y=-side * spread) for side in (-1, 1))
    knot = stalk_along(rng, [(0, 0, -0.2), (0, 0, 0), (0.05, 0, 0.25)], [0.1, 0.15, 0.13, 0.17], WOODY)
    return posed([*left, *right, knot], x=-75)


def _hanging(rng: Rng, peel: Peel, side: int) -> list[Part]:
    rings = revolved(_CHERRY, 26, 32)
    seam = np.exp(-((bearings(rings) + np.pi / 2) ** 2) / 0.06)
    rings = lopsided(rng, widened(rings, -0.05 * seam) * (1, 0.9, 1), 0.02)
    drop = rng.uniform(4.2, 4.55)
    rings = rings - (0, 0, drop)
    bow = (side * rng.uniform(0.1, 0.35), rng.normal(0, 0.12), -0.45 * drop)
    stem = stalk_along(rng, [rings[-1, 0] - (0, 0, 0.05), bow, (0, 0, 0)], [0.13, *[0.075] * 6, 0.095], rgb("#667a26"))
    return [with_peel(rng, rings, peel, texels=30_000), stem]
