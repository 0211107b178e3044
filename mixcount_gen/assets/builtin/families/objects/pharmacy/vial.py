"""Small glass vessels: injection vials, screw-top and corked vials, and ampules."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.pharmacy._bottles import label, ribbed_cap
from mixcount_gen.assets.modelling.curves import arc, filleted, grown, spline
from mixcount_gen.assets.modelling.finishes import WHITE, Metal, glass, matte, metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

_SIDES = 32


def build(
    rng: Rng, style: Literal["injection", "screw-top", "corked", "ampule"], color: Color, cap: Color = WHITE
) -> list[Part]:
    if style == "injection":
        return _injection(rng, color, cap)
    if style == "screw-top":
        return [_blown(_shouldered(8, 40, 5.6, 49)).part(_tinted(color)), ribbed_cap(cap, 7.6, 43.5, 53)]
    return _corked(color) if style == "corked" else _ampule(rng, color, cap)


def _tinted(color: Color) -> Material:
    """Return tinted glass. It is slightly cloudy, since clear green glass on a red ground would be black."""
    return replace(glass(color), transmission=0.88)


def _shouldered(radius: float, shoulder: float, neck: float, top: float) -> Array:
    corners = [(0, 0), (radius, 0), (radius, shoulder), (neck, shoulder + 0.8 * (radius - neck)), (neck, top), (0, top)]
    return filleted(corners, [0, 1.6, 2.5, 1.2, 0.4, 0], steps=4)


def _blown(profile: Array, filled_to: float = 0) -> Mesh:
    """Return hollow glass. Below `filled_to` it is solid, since a liquid bends light much as glass does."""
    cavity = grown(profile, -0.8)
    cavity[[0, -1], 0] = 0
    cavity[:, 1] = np.maximum(cavity[:, 1], filled_to)
    return Mesh.joined([lathe(profile, _SIDES), lathe(cavity, _SIDES).flipped()])


def _injection(rng: Rng, color: Color, cap: Color) -> list[Part]:
    crimp = filleted([(0, 37.5), (10, 37.5), (10, 44), (0, 44)], 1)
    flip_top = filleted([(0, 44), (10.9, 44), (10.9, 47.6), (5, 47.6), (4.5, 47.2), (0, 47.2)], 0.6, steps=2)
    paper = label(rng, cap, "STERILE", "10 mL", aspect=0.25)
    return [
        _blown(_shouldered(12, 31, 8, 40)).part(glass(color)),
        lathe([(12.1, 7), (12.1, 26)], _SIDES).part(paper),
        lathe(crimp, _SIDES).part(metal(Metal(rgb("#dcdde0"), 0.35, tarnish=0.1))),
        lathe(flip_top, _SIDES).part(plastic(cap, roughness=0.35)),
    ]


def _corked(liquid: Color) -> list[Part]:
    level = 27
    shoulder = filleted([(8, level), (8, 32), (5.6, 34.5), (5.6, 38), (6.8, 38), (6.8, 40.5), (0, 40.5)], 1.4)
    profile = np.concatenate([filleted([(0, 0), (8, 0), (8, level)], 1.6)[:-1], shoulder])
    filled, empty = _blown(profile, level).split(lambda points: points[:, 2] < level + 0.01)
    cork = matte(rgb("#c29a66"), grain=14)
    pores = Pattern("stain", (50, 50, 30), 0.8, coverage=0.25, softness=0.08, color=rgb("#5e3f20"))
    stopper = lathe(filleted([(0, 35), (4.3, 35), (5.9, 47), (0, 47)], 0.6), _SIDES)
    return [
        filled.part(_tinted(liquid)),
        empty.part(glass(rgb("#f7fbf9"))),
        stopper.part(replace(cork, patterns=(*cork.patterns, pores))),
    ]


def _ampule(rng: Rng, color: Color, ring: Color) -> list[Part]:
    stem = spline([(6.3, 28), (5.4, 31), (3.2, 33.5), (3, 36), (4.1, 40), (3.2, 46), (2.5, 53), (2.4, 59)], 22)
    profile = np.concatenate([filleted([(0, 0), (6.3, 0), (6.3, 28)], 1.6)[:-1], stem, arc(2.4, 20, 90, 5, (0, 59))])
    break_ring = lathe([(2.8, 34), (3.2, 34.1), (3.1, 35.7), (2.8, 35.8)], _SIDES)
    return [
        _blown(profile, filled_to=27).part(glass(color)),
        lathe([(6.4, 7), (6.4, 24)], _SIDES).part(label(rng, ring, "STERILE", "2 mL", aspect=0.42)),
        break_ring.part(plastic(ring)),
    ]
