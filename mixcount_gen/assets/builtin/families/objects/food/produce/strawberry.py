"""Strawberries with their leafy caps."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import lobes, posed, revolved, widened
from mixcount_gen.assets.builtin.families.objects.food.produce._greenery import calyx, stalk
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.noise import lopsided
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_CONE = [(0, -1.35), (0.26, -1.26), (0.6, -0.78), (0.92, -0.12), (1, 0.4), (0.8, 0.82), (0.4, 0.95), (0, 0.88)]
_LEAF = rgb("#557c28")


def build(rng: Rng, color: Color, shoulder: Color, seed: Color, hollow: Color, pale_from: float) -> list[Part]:
    rings = revolved(_CONE, 36, 36) * (1, rng.uniform(0.86, 0.98), rng.uniform(0.9, 1.08))
    rings = lopsided(rng, widened(rings, 0.05 * lobes(rng, rings, 4)), 0.035, 2.0)
    skin = Skin(rng, rings, 100_000)
    offsets = skin.from_lattice(250, 0.005)
    fleshy = smoothstep(skin.along, 0.93, 0.84)  # no seeds lie under the cap
    dimples = fleshy * smoothstep(np.linalg.norm(offsets * (1, 1, 0.8), axis=-1), 0.125, 0.01)
    seeds = fleshy * smoothstep(np.linalg.norm(offsets * (1, 1, 0.55), axis=-1), 0.027, 0.014)
    patches = skin.mottle(1.2)
    colors = mix(color, shoulder, smoothstep(skin.along + 0.04 * patches, pale_from, pale_from + 0.3))
    colors = mix(mix(shaded(colors, 0.14 * patches), hollow, 0.6 * dimples**2), seed, seeds)
    berry = skin.part(colors, 0.24 + 0.25 * seeds, 0.014 * seeds - 0.032 * dimples + 0.0006 * skin.grain(0.08))
    cap = [calyx(rng, rings, 7, 0.9, 0.4, 0.25, _LEAF), calyx(rng, rings, 5, 0.7, 0.28, 0.7, _LEAF)]
    return posed([berry, *cap, stalk(rng, rings, 0.42, [0.07, 0.045, 0.045], rgb("#6c8430"))], y=-62, z=25)
