"""Wax crayons, bare or in a printed paper wrapper."""

from dataclasses import replace

import numpy as np

from mixcount_gen.assets.builtin.families.objects.office._stationery import (
    BLACK_INK,
    LABEL,
    WHITE_INK,
    bands,
    labelled,
    laid,
    legend,
)
from mixcount_gen.assets.modelling.finishes import matte
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import Color, ink_on, mix, shaded
from mixcount_gen.assets.modelling.turned import rod
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import luminance
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_LENGTH = 90


def build(rng: Rng, color: Color, radius: float, wrapped: bool = True) -> list[Part]:
    shoulder = _LENGTH - 4 - 1.8 * radius
    point = [(0.82 * radius, shoulder + 0.3), (0.3 * radius, _LENGTH)]
    stick = laid(rod([(radius, 0), (radius, shoulder), *point], 0.6))
    wax = stick.part(replace(matte(color, roughness=0.4, grain=18), ior=1.43))
    if not wrapped:
        return [wax]
    wrapper = rod([(radius + 0.15, 4), (radius + 0.15, shoulder - 3)], rounding=0)
    return [wax, labelled(wrapper, _wrapper(rng, color, radius), roughness=0.85)]


def _wrapper(rng: Rng, color: Color, radius: float) -> Array:
    """Return a picture of dyed paper, a little paler than the wax."""
    paper = mix(color, WHITE_INK, 0.02 + 0.3 * luminance(color))
    ink = ink_on(color, BLACK_INK, WHITE_INK, threshold=0.06)
    rings = bands((0.04, 0.1), (0.12, 0.135), (0.865, 0.88), (0.9, 0.96))
    fibres = 0.07 * clouds(rng, LABEL[1], 60, detail=0.8)[: LABEL[0]]
    overlap = -0.4 * (np.arange(LABEL[0])[:, None] // 4 == 1)
    text = legend("CRAYON", 0.24)
    return shaded(mix(paper, ink, rings + text), fibres + overlap)
