"""Empty ceramic vases."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._pottery import Glaze
from mixcount_gen.assets.modelling.curves import arc, circle, spline
from mixcount_gen.assets.modelling.shapes import swept
from mixcount_gen.assets.modelling.uv import wrapped
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {  # the outside, from the foot to the lip
    "round": [(36, 0), (66, 35), (72, 75), (50, 120), (26, 143), (25, 160), (32, 175)],
    "tall": [(36, 0), (46, 50), (58, 125), (50, 165), (28, 190), (27, 205), (33, 220)],
    "ribbed": [(38, 0), (54, 40), (54, 90), (38, 145), (36, 170), (42, 195)],
}


def build(rng: Rng, form: str, finish: Glaze) -> list[Part]:
    outside = spline(_FORMS[form], 32)
    lip = arc(2.5, 20, 160, 5, outside[-1] - (2.5, 0))
    profile = np.array([(0, 0), *outside, *lip, *(outside[:2:-2] - (5, 0)), (0, 15)])
    ribs = 1 + 0.03 * (form == "ribbed") * np.cos(np.arange(120) * 2 * np.pi / 5)
    pot = swept(circle(ribs, 120), profile)
    return [wrapped(pot).part(finish.fired(rng), crease=70)]
