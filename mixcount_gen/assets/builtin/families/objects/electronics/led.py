"""Unlit light-emitting diodes, with their legs towards -X."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.electronics._components import TIN, lying, radial_leads
from mixcount_gen.assets.modelling.curves import arc, filleted
from mixcount_gen.assets.modelling.finishes import glass
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, slab
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_ANVIL = [(1, -1.6), (4.6, -1.6), (4.6, 0.7), (3.8, 0.7), (2.4, -0.6), (1, -0.6)]
_POST = [(1, 0.8), (2.2, 0.1), (3.6, 1.15), (4.4, 1.15), (4.4, 1.6), (1, 1.6)]


def build(rng: Rng, color: Color, shape: Literal["domed", "rectangular"], haze: float = 0.25) -> list[Part]:
    flange = filleted([(0, 0), (2.95, 0), (2.95, 1), (2.5, 1), (2.5, 6.1)], 0.2, steps=2)[:-1]
    domed = lying([*flange, *arc(2.5, 0, 90, 9, (0, 6.1))])
    lens = domed if shape == "domed" else box(7.2, 5, 2.2, 0.2).moved(3.6)
    frame = Mesh.joined(slab(np.array(outline), 0.6, 0.08, steps=1) for outline in (_ANVIL, _POST))
    epoxy = replace(glass(color, roughness=0.04 + 0.4 * haze), transmission=1 - 0.6 * haze)
    return [lens.part(epoxy), frame.part(TIN), radial_leads(rng, 2.54, (11, 13))]
