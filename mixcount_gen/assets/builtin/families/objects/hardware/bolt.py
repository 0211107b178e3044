"""M8 bolts, lying on their side."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import lying, machine_thread, prism
from mixcount_gen.assets.modelling.curves import arc, at_height, circle, filleted, spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import box, lathe, slab, tube
from mixcount_gen.assets.modelling.turned import cylinder, ribbed
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Head = Literal["hex", "socket", "carriage", "eye", "bent"]
_RADIUS = 4


def build(rng: Rng, finish: Finish, head: Head, length: float) -> list[Part]:
    if head == "bent":
        return [finished(rng, _u_bolt(length), finish)]
    plain = 0.3 * length if length > 30 else 1.0
    shank = cylinder(_RADIUS - 0.05, -plain - 0.4, 0.5, 0.5, 24)
    bolt = lying(_head(head), shank, machine_thread(_RADIUS, -length, -plain))
    return [finished(rng, bolt, finish, crease=28)]


def _head(head: Head) -> Mesh:
    if head == "hex":
        grade_marks = [box(2.4, 0.8, 0.7, 0.3, 1).moved(3.9, 0, 5.5).turned(z=z) for z in (0, 120, 240)]
        return Mesh.joined([Mesh.of(prism(13, 5.5)), *grade_marks])
    if head == "socket":
        barrel = ribbed(
            [(6, 0, 0), (6.4, 0.4, 0), (6.6, 0.9, 0.3), (6.6, 6, 0.3), (6.4, 6.5, 0), (6.4, 7.4, 0), (5.8, 8, 0)], 36
        )
        return Mesh.of(barrel.solid() - slab(circle(3.5, 6), 8, 0.1).moved(z=8).solid())
    if head == "eye":
        eye = tube(at_height(circle(11, 36)), 3.6, 14, closed=True).turned(y=90).moved(z=14)
        return Mesh.joined([eye, lathe(filleted([(0, 0), (8.5, 0), (8.5, 2), (3, 5), (0, 5)], 0.8), 32)])
    dome = lathe([(0, 0), (9.6, 0), *spline([(10, 0.5), (8, 2.3), (4, 4), (0, 4.4)], 9)], 40)
    return Mesh.joined([dome, box(8, 8, 7, 0.6).moved(z=-1).turned(z=30)])


def _u_bolt(length: float) -> Mesh:
    half_span, plain = 20, 0.4 * length
    bend = [
        (half_span, -plain - 1),
        (half_span, -2),
        *arc(half_span, 0, 180, 21),
        (-half_span, -2),
        (-half_span, -plain - 1),
    ]
    rod = tube(at_height(np.array(bend)), 0.9 * _RADIUS, 16).turned(x=90, z=90)
    return lying(rod, *(machine_thread(_RADIUS, -length, -plain).moved(y=y) for y in (-half_span, half_span)))
