"""Paper clips of bare or vinyl-coated wire."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.office._stationery import WHITE_INK
from mixcount_gen.assets.modelling.curves import arc, at_height, filleted
from mixcount_gen.assets.modelling.finishes import WHITE, Metal, metal, plastic
from mixcount_gen.assets.modelling.paint import Color, color_map, mix
from mixcount_gen.assets.modelling.shapes import tube
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Shape = Literal["oblong", "triangular", "spiral"]


def build(
    rng: Rng, shape: Shape, color: Color = WHITE, alloy: Metal | None = None, striped: bool = False
) -> list[Part]:
    path = at_height(_bends(shape))
    if alloy:
        return [tube(path, 0.5, 8).part(metal(alloy), crease=60)]
    return [tube(path, 0.62, 8).part(_striped(color) if striped else plastic(color, roughness=0.3), crease=60)]


def _bends(shape: Shape) -> Array:
    if shape == "triangular":
        corners = [(-8, 4.3), (7, 0), (-14, -6.4), (-14, 8.6), (18, 0), (-10, -7.4)]
        return filleted(corners, [0, 5, 3.5, 3.5, 6.5, 0], steps=10)
    if shape == "spiral":
        return arc(1, 0, 1030, 100) * np.linspace(3, 10, 100)[:, None]
    loops = [arc(2.3, 270, 90, 14, (-7, 0)), arc(2.95, 90, -90, 14, (13, -0.65)), arc(3.6, 270, 90, 14, (-12.5, 0))]
    return np.concatenate([[(7, -2.3)], *loops, [(8, 3.6)]])


def _striped(color: Color) -> Material:
    is_pale = np.tile(np.arange(512)[:, None] % 16 < 6, 4)
    return Material(roughness=0.3, color_map=color_map(mix(color, WHITE_INK, is_pale)))
