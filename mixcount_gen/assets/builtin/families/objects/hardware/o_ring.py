"""Rubber O-rings, never quite round."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import finished
from mixcount_gen.assets.modelling.curves import at_height, circle
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import tube
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_RADIUS = 10


def build(rng: Rng, color: Color, cord: float) -> list[Part]:
    """Build an O-ring. `cord` is the radius of the rubber's cross-section."""
    path = at_height(circle(_RADIUS, 48))
    slack = 0.1 / cord  # a thin ring holds its shape less well
    path += slack * np.column_stack([lumps(rng, path, 3 * _RADIUS) for _ in range(3)])
    return [finished(rng, tube(path, cord, 16, closed=True), "rubber", color)]
