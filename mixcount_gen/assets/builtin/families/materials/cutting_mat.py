"""Self-healing mats with a printed grid and old knife cuts."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._maps import SIZE, X, Y, grit, noise, ruled, surface
from mixcount_gen.assets.builtin.families.materials._wear import scratches, stains
from mixcount_gen.assets.modelling.paint import Color, drawing_on, mix, shaded
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_SQUARES = 30


def build(rng: Rng, color: Color, ink: Color) -> Material:
    sand, rubbed = grit(rng), noise(rng, 4, 0.9)
    cuts = scratches(rng, 350, 0.16) + scratches(rng, 120, 0.25, spread=0.03).T
    colors = shaded(color, 0.04 * sand + 0.04 * rubbed - 0.12 * stains(rng, 7))
    colors = mix(colors, ink, _print() * (0.75 + 0.1 * rubbed + 0.06 * sand) + 0.17 * cuts)
    return surface(colors, 0.65 + 0.04 * rubbed, 3e-5 * sand - 1.5e-4 * cuts)


def _print() -> Array:
    marks = 0.6 * np.maximum(ruled(X + Y, 1, 0.0015), ruled(X - Y, 1, 0.0015))
    for place, other in ((X, Y), (Y, X)):
        ticks = ruled(place, 5 * _SQUARES, 0.001) * ruled(other, 2, 0.012)
        marks = np.max([marks, ticks, 0.7 * ruled(place, _SQUARES, 0.001), ruled(place, _SQUARES // 5, 0.0024)], axis=0)
    with drawing_on(marks) as pen:
        for number in range(1, _SQUARES):
            along, beside = 2 * SIZE * number / _SQUARES + 6, SIZE + 16
            for place_of_number in ((along, beside), (beside, along)):
                pen.text(place_of_number, str(number), fill=255, font_size=26)
    return marks
