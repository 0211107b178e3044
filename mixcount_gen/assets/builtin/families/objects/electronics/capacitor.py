"""Capacitors, with their legs towards -X."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.electronics._components import (
    TIN,
    filled,
    lying,
    printed,
    radial_leads,
)
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import WHITE, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import Color, color_map, smoothstep
from mixcount_gen.assets.modelling.shapes import box, sphere
from mixcount_gen.assets.modelling.uv import two_faced
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["tall", "squat", "disc", "dipped", "box"]


def build(rng: Rng, color: Color, style: Style) -> list[Part]:
    if style == "tall":
        return _electrolytic(rng, color, 4.5, 21, "1000uF 25V")
    if style == "squat":
        return _electrolytic(rng, color, 6, 12, "220uF\n50V")
    if style == "box":
        face = printed(filled(160, 224, color), ("0.1uF K", 0.24, 0.5, 0.32), ("X2 275V~\n40/100/21", 0.14, 0.5, 0.68))
        case = two_faced(box(17, 12, 6.5, 0.5).projected()).turned(z=-90).moved(6)
        return [case.part(_coating(face, 0.4)), radial_leads(rng, 13.5, (9, 9))]
    if style == "disc":
        blank, spacing, code = sphere(1, 40).warped(_flattened).scaled(5, 5, 1.1), 5.0, "104"
    else:
        blank, spacing, code = sphere(1, 40).warped(_pillowed).scaled(7.5, 4.8, 2.6), 10.5, "474J"
    face = printed(filled(128, 160, color), (code, 0.32, 0.5, 0.45), strength=0.9)
    body = two_faced(_dipped(rng, blank, spacing).projected()).turned(z=-90).moved(3.6)
    return [
        body.part(_coating(face, 0.45 if style == "disc" else 0.2), crease=70),
        radial_leads(rng, spacing, (11, 11)),
    ]


def _electrolytic(rng: Rng, color: Color, radius: float, length: float, rating: str) -> list[Part]:
    lip = radius - 1
    crimp = [(radius, 1.3), (radius - 0.55, 2.1), (radius, 2.9)]
    sleeve = filleted([(lip, 0), (radius, 0), *crimp, (radius, length), (lip, length)], 0.6)
    rows = round(256 * np.pi * radius / (length + 2))
    side = printed(filled(rows * 5 // 6, 256, color), (rating, 38 / rows, 0.56, 0.5), strength=0.9)
    stripe = printed(filled(rows // 3, 256, rgb("#c4c6c8")), ("-   -   -", 100 / rows, 0.56, 0.47))
    picture = np.rot90(np.concatenate([side, stripe, side]))
    lid = lying([(0, length - 1), (lip + 0.2, length - 1), (lip + 0.2, length - 0.1), (0, length - 0.1)]).solid()
    for turn in (0, 90):
        lid -= box(0.5, 0.5, 1.7 * lip, 0.05, steps=1).turned(z=45).turned(x=turn).moved(length - 0.1).solid()
    return [
        lying(sleeve).part(_coating(picture, 0.22)),
        Mesh.of(lid).part(TIN),
        lying([(0, 0.2), (lip, 0.2), (lip, 0)]).part(plastic(rgb("#1d1d1f"), roughness=0.7)),
        radial_leads(rng, 4.5, (8, 10.5)),
    ]


def _flattened(points: Array) -> Array:
    return np.column_stack([points[:, :2], np.tanh(2.5 * points[:, 2])])


def _pillowed(points: Array) -> Array:
    return points / np.linalg.norm(points, ord=4.5, axis=1, keepdims=True)


def _dipped(rng: Rng, blank: Mesh, spacing: float) -> Mesh:
    """Return the body coated unevenly, with a run of the coating down each leg, towards -Y."""
    x, y, z = blank.vertices.T
    over_leg = smoothstep(np.hypot(abs(x) - spacing / 2, z), 1.7, 0.2) * smoothstep(y, -1, -4)
    coated = blank.displaced(0.04 * lumps(rng, blank.vertices, 6))
    return coated.warped(lambda points: points - np.outer(over_leg, (0, 1.7, 0)))


def _coating(picture: Array, roughness: float) -> Material:
    return replace(plastic(WHITE, roughness), color_map=color_map(picture))
