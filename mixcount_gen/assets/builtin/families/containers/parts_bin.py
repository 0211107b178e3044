"""Workshop bins that stack, with ribbed sides and a label."""

import numpy as np

from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import color_map, lettering, mix
from mixcount_gen.assets.modelling.shapes import box
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_HEIGHT = 56
_BIN = Vessel([(7, 0), (10, _HEIGHT), (16, _HEIGHT)], thickness=2.6, fillet=4, core=(132, 80), corner_steps=6)


def build(rng: Rng, finish: ContainerFinish, open_front: bool) -> list[Part]:
    material = finish.on(rng, _BIN.canvas)
    ribs = [
        box(3, 6, _HEIGHT, 1, steps=1).moved(x, side * 93, _HEIGHT / 2 - 2).mapped(_BIN.canvas.uv)
        for x in np.linspace(-120, 60 if open_front else 120, 7)
        for side in (-1, 1)
    ]
    body = Mesh.joined([*_BIN.meshes(), *ribs])
    holder = box(5, 78, 27, 1, steps=1).moved(142.5, 0, 13).mapped(_BIN.canvas.uv)
    card = box(1, 68, 20, 0.3, steps=1).projected("yz").moved(145, 0, 13)
    code = lettering((96, 320), f"{rng.choice(list('ABCDE'))}-{rng.integers(10, 99)}", 0.7, bold=0.03)
    label = Material(roughness=0.6, color_map=color_map(mix((0.8, 0.79, 0.74), (0.02, 0.02, 0.02), code)))
    return [Mesh.joined([body.warped(_cut_down) if open_front else body, holder]).part(material), card.part(label)]


def _cut_down(points: Array) -> Array:
    """Lower the points so that the sides slope to a front of about half their height."""
    return points * (1 - np.outer(np.interp(points[:, 0], (66, 132), (0, 0.45)), (0, 0, 1)))
