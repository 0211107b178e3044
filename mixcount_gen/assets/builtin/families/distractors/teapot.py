"""Ceramic teapots."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._pottery import Glaze
from mixcount_gen.assets.modelling.curves import circle, spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import lathe, loft, tube
from mixcount_gen.assets.modelling.uv import wrapped
from mixcount_gen.core.arrays import unit
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, finish: Glaze, squat: bool = False) -> list[Part]:
    belly = spline([(42, 4), (66, 28), (72, 58), (60, 90), (40, 105)], 20)
    body = lathe([(0, 0), (42, 0), *belly, (40, 109), (37, 109), (36, 102), (0, 102)], 64)
    dome = spline([(35, 108), (26, 115), (8, 120), (6, 124), (11, 131), (7, 138), (0, 139)], 20)
    lid = lathe([(0, 104), (35, 104), *dome], 48)
    grip = tube(spline([(-58, 0, 86), (-88, 0, 97), (-112, 0, 72), (-96, 0, 38), (-62, 0, 28)], 28), 5.5, 12)
    pot = Mesh.joined([body, lid, grip.scaled(y=1.4), _spout()]).scaled(z=0.8 if squat else 1)
    return [wrapped(pot).part(finish.fired(rng))]


def _spout() -> Mesh:
    """Return a hollow spout, whose surface runs out to the tip and then back inside."""
    path = spline([(56, 0, 40), (84, 0, 52), (98, 0, 80), (116, 0, 102)], 18)
    tangents, radii = unit(np.gradient(path, axis=0)), 7 + 13 * np.linspace(1, 0, len(path)) ** 1.6
    rings = [
        path[step] + circle(radii[step] - inset, 20) @ np.array([(0, 1, 0), np.cross(tangents[step], (0, 1, 0))])
        for inset, steps in ((0, range(18)), (2, range(17, 11, -1)))
        for step in steps
    ]
    return loft(rings, capped=True)
