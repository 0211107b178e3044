"""Soft gelatin capsules: two halves sealed along a seam."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.modelling.curves import arc, spline
from mixcount_gen.assets.modelling.finishes import glass, plastic
from mixcount_gen.assets.modelling.paint import Color, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Shape = Literal["round", "oval", "oblong", "twist-off"]


def build(rng: Rng, color: Color, shape: Shape, opaque: bool = False) -> list[Part]:
    shell = lathe(_profile(shape), 48).turned(y=90)
    seam = smoothstep(np.abs(shell.vertices[:, 2]), 0.2, 0)
    sealed = shell.displaced(-0.07 * seam).turned(x=-20, z=-15)
    # The light that the fill scatters keeps a softgel glowing on a dark ground, where glass would go black.
    gel = plastic(color, roughness=0.2) if opaque else replace(glass(color, roughness=0.07), transmission=0.85)
    return [sealed.part(gel, shaded((1, 1, 1), -0.25 * seam))]


def _profile(shape: Shape) -> Array:
    if shape == "oblong":
        return np.concatenate([arc(4.4, -90, 0, 11, (0, -7)), arc(4.4, 0, 90, 11, (0, 7))])
    if shape == "twist-off":
        neck = spline([(4.6, 0), (3.9, 3), (2, 6.2), (1, 8.6), (1.3, 10), (2, 11.4)], 14)
        return np.concatenate([arc(4.6, -90, 0, 10)[:-1], neck, arc(2, 0, 90, 6, (0, 11.6))])
    return arc(4.4, -90, 90, 27) * (1, 1 if shape == "round" else 1.6)
