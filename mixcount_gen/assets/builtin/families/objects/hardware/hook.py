"""Hooks and eyes bent from wire, lying flat."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import lying, wood_thread
from mixcount_gen.assets.modelling.curves import arc, at_height, filleted, spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe, sphere, tube
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["cup", "eye", "square", "double"]
_WIRE = 1.7

# Each path starts at the origin, where the thread joins it.
_PATHS = {
    "cup": spline([(0, 0), (3, 0), (6, 0.2), (8.8, 2.5), *arc(10, 135, -125, 9, (19.5, 0)), (11.5, -7.2)], 44),
    "eye": np.array([(0, 0), (1.5, 0), (3, 0.4), (4.2, 1.6), *arc(7, 152, -158, 30, (11.4, 0))]),
    "square": filleted([(0, 0), (24, 0), (24, 15)], 4.5, 8),
}


def build(rng: Rng, finish: Finish, style: Style, color: Color | None = None) -> list[Part]:
    """Build a hook. A `color` coats the hook, but not its thread, in vinyl."""
    if style == "double":
        half = np.array([*arc(9.5, -125, 95, 24, (14.5, 0))[:-1], *spline([(13.2, 9.4), (6.2, 5.8), (0, 0)], 7)])
        return [finished(rng, _wire(np.concatenate([half, -half[-2::-1]]), _WIRE), finish)]
    thread = lying(wood_thread(1.35, 2.05, 15, 1.7).moved(z=0.5))
    hook = _wire(_PATHS[style], _WIRE if color is None else 1.25 * _WIRE)
    if style == "cup":
        shoulder = lathe(filleted([(0, 0), (5.2, 0), (5.2, 0.8), (1.7, 2.6), (0, 2.6)], 0.4, 2), 28)
        hook = Mesh.joined([hook, lying(shoulder.moved(z=-0.2))])
    if color is None:
        return [finished(rng, Mesh.joined([hook, thread]), finish)]
    return [finished(rng, hook, "paint", color), finished(rng, thread, finish)]


def _wire(path: Array, radius: float) -> Mesh:
    ends = [sphere(radius, 14).moved(*end) for end in path[[0, -1]]]
    return Mesh.joined([tube(at_height(path), radius, 14), *ends])
