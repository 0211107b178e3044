"""Whole pears."""

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import posed, revolved
from mixcount_gen.assets.builtin.families.objects.food.produce._greenery import WOODY, stalk
from mixcount_gen.assets.builtin.families.objects.food.produce._orchard import Peel, with_peel
from mixcount_gen.assets.modelling.noise import lopsided
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_BELLY = [(0, -0.86), (0.12, -0.89), (0.34, -0.94), (0.76, -0.7), (1, -0.1), (0.88, 0.44)]


def build(rng: Rng, peel: Peel, neck_length: float, neck_width: float) -> list[Part]:
    top = 0.9 + neck_length * rng.uniform(0.88, 1.12)
    neck = [(0.42 + 0.4 * neck_width, 0.9), (neck_width, top - 0.36), (0.6 * neck_width, top - 0.05), (0, top)]
    rings = revolved(_BELLY + neck, 44, 36)
    rings = lopsided(rng, lopsided(rng, rings, 0.026), 0.008, 1.0)
    rings[..., 0] += rng.uniform(0.02, 0.07) * rings[..., 2].clip(0) ** 2
    stem = stalk(rng, rings, 0.7, [0.085, 0.045, 0.042, 0.045, 0.062], WOODY, lean=0.45)
    return posed([with_peel(rng, rings, peel), stem], y=50, z=10)
