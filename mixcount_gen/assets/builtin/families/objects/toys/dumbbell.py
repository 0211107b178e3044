"""Dumbbells. Each is made standing, with its handle along Z, and then laid down."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.modelling.curves import arc, circle, filleted, spline
from mixcount_gen.assets.modelling.finishes import WHITE, Metal, matte, metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, color_map, ink_on, lettering, mix
from mixcount_gen.assets.modelling.shapes import lathe, slab, swept, threaded_rod
from mixcount_gen.assets.modelling.turned import cylinder
from mixcount_gen.assets.modelling.uv import centred, two_faced
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_CHROME = Metal(rgb("#d3d5d8"), 0.24)


def build(rng: Rng, color: Color, style: Literal["hex", "round", "plates"]) -> list[Part]:
    if style == "plates":
        pieces = [(_bar(), metal(_CHROME)), (_both_ends(_plates()), plastic(color, roughness=0.38))]
    else:
        weight = lettering((128, 128), f"{rng.integers(2, 6)}\nKG", 0.27, bold=0.04)
        coating = matte(color, roughness=0.6, grain=60) if style == "hex" else plastic(color, roughness=0.22)
        printed = replace(coating, color=WHITE, color_map=color_map(mix(color, ink_on(color), weight)), patterns=())
        ends, sides = _both_ends(_hex_head() if style == "hex" else _round_head()).split(
            lambda points: abs(points[:, 2]) > 99
        )
        pieces = [(_grip(), coating), (sides, coating), (two_faced(centred(ends, 72), "y"), printed)]
    return [mesh.turned(z=90).turned(y=90).part(material) for mesh, material in pieces]


def _both_ends(head: Mesh) -> Mesh:
    return Mesh.joined([head, head.scaled(z=-1)])


def _grip() -> Mesh:
    half = spline([(16.5, 0), (15.5, 20), (15, 42), (23, 54)], 10)
    return lathe([(0, -56), *(half[:0:-1] * (1, -1)), *half, (0, 56)], 24)


def _hex_head() -> Mesh:
    outline = filleted(circle(39, 6), 2.5, closed=True)
    profile = filleted([(18, 50), (39, 58), (39, 93), (32, 100), (18, 100)], 2)
    return swept(outline / 39, profile, capped=True)


def _round_head() -> Mesh:
    return lathe([*arc(36, -90, 52, 16, (0, 71)), (20, 100), (0, 100)], 40)


def _plates() -> Mesh:
    plate = np.array([(0, 0), (1, 0), (1, 18), (0.84, 18), (0.8, 14), (0, 14)])
    stack = [(78, 66), (78, 85), (58, 104)]  # (radius, z)
    return Mesh.joined(lathe(filleted(plate * (radius, 1), 2.5, 2), 40).moved(z=z) for radius, z in stack)


def _bar() -> Mesh:
    grip = lathe(filleted([(0, -66), (22, -66), (22, -57), (14, -57), (14, 57), (22, 57), (22, 66), (0, 66)], 2, 2), 20)
    collar = slab(circle(27 + 4 * np.cos(np.arange(36) * np.pi / 3), 36), 16, 1.5, 1).moved(z=125)
    thread = threaded_rod(12.5, 40, 6, 2.5, 12).moved(z=130)
    shaft = cylinder(12, 60, 131, sides=12)
    return Mesh.joined([grip, _both_ends(Mesh.joined([collar, thread, shaft]))])
