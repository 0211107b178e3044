"""Poker chips, the same on both faces."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.modelling.finishes import WHITE, plastic
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import (
    Color,
    color_map,
    ink_on,
    lettering,
    mix,
    normal_map,
    shaded,
    smoothstep,
    stripe,
)
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.assets.modelling.uv import centred, two_faced
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_SIZE = 256
_CREAM = rgb("#ecebe3")


def build(rng: Rng, color: Color, style: Literal["striped", "dotted", "plain"]) -> list[Part]:
    half = [(0, 1.45), (11.6, 1.45), (12.1, 1.65), (19, 1.65), (19.35, 1.45), (19.47, 1.1)]
    chip = lathe([*((radius, -z) for radius, z in half), (19.5, 0), *reversed(half)], 64)
    x, y = coordinates(_SIZE)
    radius, angle = 40 * np.hypot(x - 0.5, y - 0.5), np.arctan2(x - 0.5, y - 0.5)
    if style == "plain":
        ridges = _ring(radius, 14.5, 18.6) * np.cos(48 * angle) + _ring(radius, 4, 10.5) * np.cos(4 * radius)
        colors, heights = shaded(color, 0.14 * ridges), 0.003 * ridges
    else:
        marks = _stripes(radius, angle) if style == "striped" else _dots(radius, angle)
        colors = mix(color, ink_on(color, rgb("#1b2f6e"), _CREAM, threshold=0.7), marks)
        if style == "striped":
            colors = mix(colors, _CREAM, _ring(radius, -1, 10.4))
        value = lettering((_SIZE, _SIZE), str(rng.choice([5, 10, 25, 50, 100])), 0.22, bold=0.035)
        colors = mix(colors, rgb("#17171a") if style == "striped" else ink_on(color), value)
        heights = 0.0004 * clouds(rng, _SIZE, 80) - 0.001 * marks
    clay = replace(plastic(WHITE, roughness=0.42), color_map=color_map(colors), normal_map=normal_map(heights))
    return [two_faced(centred(chip, 40), "y").part(clay)]


def _stripes(radius: Array, angle: Array) -> Array:
    blocks = smoothstep(radius * abs(np.sin(3 * angle)) / 3, 3.0, 2.8) * _ring(radius, 14.8, 30)
    dashes = smoothstep(np.cos(12 * angle), -0.3, -0.1) * _ring(radius, 12.5, 13.4)
    return blocks + dashes


def _dots(radius: Array, angle: Array) -> Array:
    from_dot = np.hypot(radius - 16, radius * np.arccos(np.cos(12 * angle)) / 12)
    return smoothstep(from_dot, 1.9, 1.7) + _ring(radius, 10.2, 11.1)


def _ring(radius: Array, inner: float, outer: float) -> Array:
    return stripe(radius, (inner + outer) / 2, outer - inner, softness=0.1)
