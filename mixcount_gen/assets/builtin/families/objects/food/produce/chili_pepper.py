"""Chili peppers on their stalks."""

from dataclasses import dataclass

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import (
    Profile,
    bent,
    lobes,
    posed,
    revolved,
    widened,
)
from mixcount_gen.assets.builtin.families.objects.food.produce._greenery import calyx, stalk
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.noise import lopsided, lumps
from mixcount_gen.assets.modelling.paint import Color, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


@dataclass(frozen=True)
class Pod:
    profile: Profile  # one unit in radius at its widest
    bend: float  # radians from end to end
    folds: float  # the depth of its lengthwise creases
    cap: float  # how far the calyx reaches
    stalk: float  # its length


def build(rng: Rng, color: Color, pod: Pod, dried: bool = False) -> list[Part]:
    rings = _body(rng, pod, dried)
    skin = Skin(rng, rings, 50_000)
    patches = skin.mottle(2.5)
    colors = shaded(color, 0.1 * patches + 0.04 * skin.streaks(16, 3))
    relief = 0.008 * skin.grain((1.4, 1.4, 0.6)) + 0.0008 * skin.grain(0.2)
    if dried:
        crinkles = np.abs(skin.grain((0.7, 0.7, 1.3)))
        colors, relief = shaded(colors, 0.25 * patches + 0.3 * crinkles - 0.2), relief + 0.05 * crinkles
    green = rgb("#7d6a38" if dried else "#506a22")
    parts = [
        skin.part(colors, (0.32 if dried else 0.2) + 0.03 * patches, relief),
        calyx(rng, rings, 10, pod.cap, 0.6 * pod.cap, 0.03, green),
        stalk(rng, rings, pod.stalk, pod.cap * np.array([0.42, 0.2, 0.16, 0.14, 0.15, 0.19]), green, lean=0.55),
    ]
    return posed(parts, x=90, z=-35)


def _body(rng: Rng, pod: Pod, dried: bool) -> Array:
    rings = revolved(pod.profile, 52, 32) * (1, 1, rng.uniform(0.9, 1.1))
    length = np.ptp(rings[..., 2])
    creases = lobes(rng, rings, 4) - 0.7 + 0.4 * lumps(rng, rings, (1.5, 1.5, 0.6 * length))
    rings = widened(rings, pod.folds * (creases + 0.22 * lumps(rng, rings, 0.9)))
    if dried:
        shrivelling = 0.12 * lumps(rng, rings, (1, 1, 2.2)) * smoothstep(rings[..., 2], -0.3, -1.2)
        rings = widened(rings, shrivelling) * (1, 0.65, 1)
    rings = lopsided(rng, rings, 0.014 * length, 0.9 * length)
    return bent(rings + np.array([0, 0, length / 2]), length / (pod.bend * rng.uniform(0.5, 1.3)))
