"""Corks and stoppers, lying on their sides."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.household._print import PAPER
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import plastic
from mixcount_gen.assets.modelling.noise import cells, clouds
from mixcount_gen.assets.modelling.paint import Color, color_map, ink_on, lettering, mix, normal_map, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.assets.modelling.uv import centred
from mixcount_gen.core.arrays import Array, Vec2, Vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Form = Literal["wine", "champagne", "tapered", "capped"]

# Corners as (radius, z), and how far each is rounded.
_PROFILES: dict[Form, tuple[list[Vec2], list[float]]] = {
    "wine": ([(11.5, 0), (11.2, 22), (11.5, 44)], [1.5, 8, 1.5]),
    "champagne": ([(13, 0), (10, 16), (10, 27), (15.5, 29), (15.5, 48)], [1.5, 6, 1, 3, 9]),
    "tapered": ([(10, 0), (15, 30)], [1, 1]),
    "capped": ([(9.7, 0), (9.7, 22)], [2.5, 0.5]),
}
_SIZE = 320


def build(rng: Rng, form: Form, color: Color, synthetic: bool = False, cap: Color | None = None) -> list[Part]:
    corners, reaches = _PROFILES[form]
    length = corners[-1][1]
    cork = lathe(filleted([(0, 0), *corners, (0, length)], [0, *reaches, 0], 4), 32)
    ends, side = cork.split(lambda points: abs(points[:, 2] - length / 2) > length / 2 - 0.01)
    colors, heights = _foam(rng, color) if synthetic else _bark(rng, color)
    bare = Material(roughness=0.5 if synthetic else 0.85, color_map=color_map(colors), normal_map=normal_map(heights))
    ink = ink_on(color, rgb("#35200f"), PAPER, threshold=0.15)
    branded = replace(bare, color_map=color_map(mix(colors, ink, 0.85 * _brand(rng) * (form == "wine"))))
    pieces = [(side, branded), (centred(ends, 60), bare)]
    if cap is not None:
        knob = lathe(filleted([(0, 21), (14.5, 21), (14.5, 31), (0, 31.5)], 1.5), 36)
        pieces.append((knob, plastic(cap, roughness=0.3)))
    return [mesh.turned(y=90).part(material) for mesh, material in pieces]


def _bark(rng: Rng, color: Vec3) -> tuple[Array, Array]:
    granule, _ = cells(rng, _SIZE, 2400)
    tones = rng.normal(size=2400)[granule]
    pores = smoothstep(clouds(rng, _SIZE, (30, 60), detail=0.45), 1.4, 2.1)
    colors = shaded(color, 0.15 * tones + 0.1 * clouds(rng, _SIZE, 4, detail=0.8))
    return mix(colors, rgb("#4d3019"), 0.9 * pores), 0.0006 * tones - 0.005 * pores


def _foam(rng: Rng, color: Vec3) -> tuple[Array, Array]:
    streaks = clouds(rng, _SIZE, (40, 4), detail=0.7)
    return shaded(color, 0.05 * streaks), 0.0004 * streaks


def _brand(rng: Rng) -> Array:
    """Return a mask of words that run along the cork on two sides, between two rings."""
    words = f"{rng.choice(['RESERVE', 'VINTAGE', 'ESTATE'])}\n{rng.integers(1990, 2022)}"
    marks = np.tile(np.rot90(lettering((_SIZE // 2, 224), words, 0.2)), 2)
    marks[[14, 15, 16, -17, -16, -15]] = 1
    return np.pad(marks, ((48, 48), (0, 0)))
