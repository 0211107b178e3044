"""Studded building bricks, on an 8 mm grid."""

from dataclasses import replace
from typing import Literal

import numpy as np
from manifold3d import Manifold

from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import glass, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, lathe, slab
from mixcount_gen.assets.modelling.turned import cylinder
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(
    rng: Rng,
    color: Color,
    columns: int,
    rows: int,
    form: Literal["box", "sloped", "round"] = "box",
    translucent: bool = False,
) -> list[Part]:
    length, width = 8 * columns - 0.2, 8 * rows - 0.2
    shell = _block(length, width, form) - _block(length - 2.6, width - 2.6, form).translate((0, 0, -1.2))
    stud = cylinder(2.4, 4, 6.6, 0.3, 24)
    outer, inner = (3.25, 2.4) if rows > 1 else (1.6, 0.7)
    post = lathe([(inner, -4.7), (outer, -4.7), (outer, 4), (inner, 4), (inner, -4.7)], 20)
    studs = [stud.moved(x, y) for x in _centred(columns) for y in _centred(rows) if form != "sloped" or x < 0]
    posts = [post.moved(x) for x in _centred(columns - 1)]
    brick = shell + Mesh.joined(studs).solid() + (Mesh.joined(posts).solid() ^ _block(length - 1, width - 1, form))
    material = replace(glass(color, roughness=0.2), transmission=0.9) if translucent else plastic(color, roughness=0.18)
    return [Mesh.of(brick).part(material, crease=35)]


def _block(length: float, width: float, form: str) -> Manifold:
    if form == "round":
        radius = length / 2 + 0.3
        return cylinder(radius, -4.8, 4.8, 0.3, 40).solid()
    if form == "sloped":
        end = length / 2
        side = filleted([(-end, -4.8), (end, -4.8), (end, -3.1), (end - 7.9, 4.8), (-end, 4.8)], 0.5, closed=True)
        return slab(side, width, 0.25).turned(x=90).solid()
    return box(length, width, 9.6, 0.3, 2).solid()


def _centred(count: int) -> list[float]:
    return (8 * (np.arange(count) - (count - 1) / 2)).tolist()
