"""Desk calculators."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import INK
from mixcount_gen.assets.modelling.finishes import plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, color_map, darker, lettering, mix
from mixcount_gen.assets.modelling.shapes import box
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_KEYS = ("MC MR % C", "7 8 9 /", "4 5 6 x", "1 2 3 -", "0 . = +")
_PITCH = np.array([23, 18.5])
_PAD_CENTRE = np.array([0, -23])


def build(rng: Rng, color: Color, keys: Color, legends: Color) -> list[Part]:
    body = box(106, 152, 13, 4.5)
    places = [((column - 1.5, row - 2) * _PITCH + _PAD_CENTRE) for row in range(5) for column in range(4)]
    pad = Mesh.joined(box(19.5, 15, 7, 2, steps=2).moved(x, y, 6.5) for x, y in places)
    pad = pad.mapped(lambda points: (points[:, :2] - _PAD_CENTRE) / (_PITCH * (4, 5)) + 0.5)
    bezel = box(94, 40, 3, 1.2).moved(0, 49, 6.3)
    display = box(84, 22, 1, 0.3, steps=1).projected().moved(0, 44, 7.6)
    solar_cell = box(36, 8, 1, 0.3, steps=1).moved(22, 62, 7.6)
    digits = lettering((96, 368), str(rng.integers(10_000, 999_999)), 0.85, (0.6, 0.5))
    finishes = [
        (body, plastic(color, 0.4)),
        (pad, _key_faces(keys, legends)),
        (bezel, plastic(INK)),
        (display, Material(roughness=0.15, color_map=color_map(mix((0.33, 0.38, 0.28), INK, digits)))),
        (solar_cell, Material((0.07, 0.025, 0.015), roughness=0.1)),
    ]
    return [mesh.turned(z=90).part(material) for mesh, material in finishes]


def _key_faces(color: Vec3, ink: Vec3) -> Material:
    def face(legend: str) -> Array:
        background = (0.7, 0.15, 0.03) if legend == "C" else darker(color, 1 if legend in "0123456789." else 0.55)
        return mix(background, ink, lettering((80, 100), legend, 0.55, bold=0.03))

    picture = np.vstack([np.hstack([face(legend) for legend in row.split()]) for row in _KEYS])
    return Material(roughness=0.35, color_map=color_map(picture))
