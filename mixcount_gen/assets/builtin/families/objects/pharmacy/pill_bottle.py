"""Closed, labeled medicine bottles. None shows pills, which could be counted."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.pharmacy._bottles import label, ribbed_cap
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import glass, plastic
from mixcount_gen.assets.modelling.paint import Color, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_TITLES = ("DAILY", "RELIEF", "SLEEP", "ENERGY", "IMMUNE", "ALLERGY", "CALM")


def build(rng: Rng, color: Color, cap: Color, shape: Literal["round", "square", "prescription"]) -> list[Part]:
    if shape == "prescription":
        return _prescription(rng, color, cap)
    corners = [(0, 1.5), (17, 1.2), (19, 0), (23, 0), (23, 62), (16, 67), (16, 74), (0, 74)]
    body = lathe(filleted(corners, [0, 0, 0, 3, 6, 1.5, 0, 0], steps=5))
    sleeve = lathe([(23.15, 6), (23.15, 55)])
    if shape == "square":
        body, sleeve = body.warped(_squared), sleeve.warped(_squared)
    paper = label(rng, cap, str(rng.choice(_TITLES)), f"{rng.choice([50, 200, 500])} mg", aspect=0.34, banner=0.5)
    return [body.part(plastic(color, roughness=0.28)), sleeve.part(paper), ribbed_cap(cap, 18.5, 68.5, 82)]


def _prescription(rng: Rng, color: Color, cap: Color) -> list[Part]:
    outside = filleted([(0, 0), (15.5, 0), (16, 10), (16, 58), (17.6, 58), (17.6, 59.5), (16, 59.5), (16, 66)], 0.8, 2)
    tube = lathe([*outside, (15, 66), (14.6, 1.2), (0, 1.2)], 40)
    paper = label(rng, rgb("#c8cdd2"), "Rx ONLY", "TAKE DAILY", aspect=0.3, banner=0.26)
    translucent = replace(glass(color, roughness=0.15), transmission=0.7)
    return [tube.part(translucent), lathe([(16.15, 16), (16.15, 46)], 40).part(paper), ribbed_cap(cap, 19, 60, 71)]


def _squared(points: Array) -> Array:
    """Push circles out to rounded squares, up to the shoulder."""
    angle = np.arctan2(points[:, 1], points[:, 0])
    to_square = (np.cos(angle) ** 8 + np.sin(angle) ** 8) ** (-1 / 8)
    stretch = to_square ** smoothstep(points[:, 2], 67, 60)
    return np.column_stack([points[:, :2] * stretch[:, None], points[:, 2]])
