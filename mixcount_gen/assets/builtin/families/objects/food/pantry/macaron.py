"""Macarons."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import mottle, skin
from mixcount_gen.assets.modelling.curves import arc, spline
from mixcount_gen.assets.modelling.finishes import matte
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import Color, shaded
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_DOME = [(0.92, 0.25), (0.99, 0.28), (0.97, 0.38), (0.8, 0.5), (0.45, 0.565), (0, 0.58)]


def build(rng: Rng, color: Color, filling: Color) -> list[Part]:
    cream = uneven(rng, lathe([(0, -0.13), *arc(0.13, -90, 90, 7, (0.8, 0)), (0, 0.13)], 40), 0.01, 1)
    return [*_shell(rng, color, 0), *_shell(rng, color, 180), cream.part(matte(filling, roughness=0.4), crease=80)]


def _shell(rng: Rng, color: Color, turn: float) -> list[Part]:
    """Return a smooth dome on the ruffled foot that it rises on in the oven."""
    dome = uneven(rng, lathe([(0, 0.25), *spline(_DOME, 14)], 40), 0.006, 1.8).projected()
    meringue = skin(shaded(color, 0.025 * mottle(rng, 30, 0.7)), mottle(rng, 30), 0.06, roughness=0.5)
    foot = lathe([(0, 0.09), *arc(0.09, -90, 90, 7, (0.9, 0.18)), (0, 0.27)], 96)
    foot = foot.displaced(0.012 * lumps(rng, foot.vertices, (0.09, 0.09, 0.13)))
    bubbles = mottle(rng, (90, 45))
    crumb = skin(shaded(color, 0.2 * np.minimum(bubbles, 0)), bubbles, 0.5, roughness=0.75)
    return [dome.turned(x=turn).part(meringue, crease=70), foot.turned(x=turn).part(crumb, crease=80)]
