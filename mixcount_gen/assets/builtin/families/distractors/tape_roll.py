"""Rolls of tape on a cardboard core."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import SIZE
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import Color, color_map, lettering, mix, normal_map, shaded
from mixcount_gen.assets.modelling.shapes import box, lathe
from mixcount_gen.assets.modelling.uv import wrapped
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, width: float, roughness: float) -> list[Part]:
    tape = lathe(filleted([(40.5, 0), (58, 0), (58, width), (40.5, width)], 0.8), 96)
    loose_end = (
        box(0.5, 26, width - 1, 0.2, steps=1).moved(58, 12, width / 2).mapped(lambda points: points[:, 1:] / 400)
    )
    x, y = coordinates(SIZE)
    radius = np.hypot(x - 0.5, y - 0.5) * 116
    layers = np.interp(radius, np.linspace(40, 59, 60), rng.normal(size=60))
    edge = shaded(color, 0.1 * layers + 0.06 * clouds(rng, SIZE, 12, 0.9) - 0.2)
    faces, tread = tape.split(lambda middles: np.hypot(*middles[:, :2].T) < 57.4)
    wrinkles = normal_map(0.0003 * clouds(rng, SIZE, (70, 5), 0.6))
    core = lathe([(38, -0.2), (40.5, -0.2), (40.5, width + 0.2), (38, width + 0.2), (38, -0.2)], 64)
    printing = np.tile(lettering((128, 256), "EXTRA STRONG", 0.24), (1, 3))[:, ::-1]
    card = color_map(mix((0.55, 0.42, 0.27), (0.05, 0.08, 0.25), printing))
    return [
        faces.projected().part(Material(roughness=0.6, color_map=color_map(edge))),
        Mesh.joined([tread, loose_end]).part(Material(color, roughness, normal_map=wrinkles)),
        wrapped(core).part(Material(roughness=0.85, color_map=card)),
    ]
