"""Children's wooden blocks, with a raised character in a raised frame on every side."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.toys._markings import atlas, tiled
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import (
    Color,
    blurred,
    color_map,
    drawing_on,
    ink_on,
    lettering,
    mix,
    normal_map,
    shaded,
)
from mixcount_gen.assets.modelling.shapes import box
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_SIDE = 168  # pixels
_NORMALS = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)], float)
_UPS = np.array([(0, 0, 1)] * 4 + [(0, 1, 0)] * 2, float)
_BEECH = rgb("#dfc294")


def build(rng: Rng, color: Color, characters: str, painted: bool) -> list[Part]:
    raised = atlas([_side(character) for character in rng.choice(list(characters), 6, replace=False)])
    grain = clouds(rng, 3 * _SIDE, (5, 90))[: len(raised)]
    if painted:
        colors = mix(shaded(color, 0.05 * grain), ink_on(color), raised)
    else:
        colors = mix(shaded(_BEECH, 0.09 * grain), shaded(color, 0.06 * grain), raised)
    relief = blurred(raised, 1.5)
    timber = Material(
        roughness=0.45,
        color_map=color_map(shaded(colors, -0.9 * relief * (1 - raised))),  # dirt gathers beside the raised parts
        normal_map=normal_map(0.007 * relief + 0.0001 * grain),
    )
    return [tiled(box(30, 29.3, 28.6, 1.3), _NORMALS, _UPS, 30).part(timber)]


def _side(character: str) -> Array:
    mask = lettering((_SIDE, _SIDE), character, 0.7, bold=0.045)
    with drawing_on(mask) as pen:
        pen.rounded_rectangle((16, 16, 2 * _SIDE - 16, 2 * _SIDE - 16), 10, outline=255, width=24)
    return mask
