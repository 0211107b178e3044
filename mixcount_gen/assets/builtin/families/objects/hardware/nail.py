"""Wire nails, cut nails and upholstery nails."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import lying
from mixcount_gen.assets.modelling.curves import arc, at_height, circle, filleted, rounded_rectangle
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import box, lathe, loft
from mixcount_gen.assets.modelling.turned import cylinder
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Head = Literal["flat", "double", "domed", "cut"]


def build(rng: Rng, finish: Finish, head: Head, length: float, radius: float, head_radius: float) -> list[Part]:
    if head == "cut":
        return [finished(rng, lying(_cut_nail(length, radius, head_radius)), finish)]
    return [finished(rng, lying(_shank(length, radius), _head(head, radius, head_radius)), finish)]


def _shank(length: float, radius: float) -> Mesh:
    """Return round wire with a four-sided point, and the ridges that the machine's grip leaves under the head."""
    around = circle(1, 16)
    diamond = around / np.abs(around).sum(axis=1, keepdims=True)
    point = [at_height(diamond * radius * width, 3 * radius * width - length) for width in (0.05, 1)]
    grip = [(1 + 0.08 * (step % 2), (step - 12) * 0.3 * radius) for step in range(9)]
    levels = [(1, 4.2 * radius - length), *grip, (1, 0.2)]
    return loft([*point, *(at_height(around * radius * width, z) for width, z in levels)], capped=True)


def _head(head: Head, radius: float, head_radius: float) -> Mesh:
    if head == "domed":
        dome = arc(head_radius, 0, 90, 10) * (1, 0.65)
        return lathe([*dome[::-1] * 0.9 - (0, 0.1), *dome], 36).moved(z=-0.55 * head_radius)
    corners = [(0, -0.7), (radius, -0.7), (1.4 * radius, 0), (head_radius, 0.1), (head_radius, 1), (0, 1.15)]
    disc = lathe(filleted(corners, 0.3, 2), 28)
    if head == "double":
        return Mesh.joined([disc, cylinder(radius, 0, 8, sides=16), disc.moved(z=8)])
    return disc


def _cut_nail(length: float, radius: float, head_radius: float) -> Mesh:
    """Return a blunt wedge sheared from plate, under a hammered head."""
    sizes = [(0.5, 0.7, -length), (1.5, 1.4, -0.6 * length), (2.4, 1.5, -2), (2.8, 1.7, 0.5)]
    rings = [at_height(rounded_rectangle(deep * radius, wide * radius, 0.25, 2), z) for wide, deep, z in sizes]
    return Mesh.joined([loft(rings, capped=True), box(1.5 * head_radius, 2 * head_radius, 2.6, 0.8).moved(z=1.2)])
