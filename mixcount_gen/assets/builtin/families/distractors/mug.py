"""Ceramic mugs, empty or with a drink."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._pottery import Glaze
from mixcount_gen.assets.modelling.curves import arc, spline
from mixcount_gen.assets.modelling.finishes import glaze
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, mix, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe, tube
from mixcount_gen.assets.modelling.uv import wrapped
from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_FORMS: dict[str, list[Vec2]] = {  # the outside, from the foot to the lip
    "straight": [(40, 0), (41, 30), (41.5, 60), (42, 95)],
    "bellied": [(31, 0), (45, 26), (45, 56), (39, 78), (41, 90)],
    "tapered": [(30, 0), (37, 32), (42, 66), (46, 100)],
}


def build(rng: Rng, form: str, finish: Glaze, lining: Color, drink: Color | None = None) -> list[Part]:
    outside = spline(_FORMS[form], 20)
    radius, height = outside[-1]
    cup = lathe([(0, 0), *outside, *arc(2.2, 20, 160, 6, (radius - 2.2, height))], 64)
    inside = np.array([(radius - 4.27, height + 0.75), *(outside[:2:-1] - (4.4, 0)), (20, 7), (0, 7)])
    top, bottom = np.interp([74, 22], outside[:, 1], outside[:, 0]) - 2
    grip = tube(spline([(top, 0, 74), (59, 0, 78), (73, 0, 56), (60, 0, 31), (bottom, 0, 22)], 24), 4.5, 14)
    body = Mesh.joined([cup, grip.scaled(y=1.6).mapped(lambda points: points[:, [0, 2]] / 280)])
    parts = [wrapped(body).part(finish.fired(rng)), lathe(inside, 64).part(glaze(lining))]
    if drink:
        level = 0.78 * height
        edge = float(np.interp(level, outside[:, 1], outside[:, 0])) - 4
        surface = lathe([(edge, level + 1), (edge - 2, level), (edge - 5, level), (0, level)], 64)
        froth = smoothstep(np.hypot(*surface.vertices[:, :2].T), edge - 3, edge)
        parts.append(surface.part(Material(roughness=0.1), mix(drink, (0.4, 0.22, 0.09), froth)))
    return parts
