"""Beads, each with a hole right through."""

from typing import Literal

import numpy as np
from manifold3d import Manifold

from mixcount_gen.assets.builtin.families.objects.craft._notions import OUTLINES, Finish, surface
from mixcount_gen.assets.modelling.curves import arc, at_height, circle
from mixcount_gen.assets.modelling.finishes import WHITE, Metal
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, lathe, sphere, swept
from mixcount_gen.assets.modelling.turned import cylinder, hoop
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Shape = Literal["round", "oval", "cube", "pony", "tube", "faceted", "bicone", "star", "heart", "flower"]


def build(
    rng: Rng,
    shape: Shape,
    color: Color = WHITE,
    finish: Finish = "plastic",
    alloy: Metal | None = None,
    stripes: Color | None = None,
) -> list[Part]:
    material = surface(finish, color, alloy)
    if stripes:
        pale, colored = _drilled(_banded_ball()).split(lambda points: (points[:, 0] + 0.5) // 1 % 2 == 1)
        return [colored.part(material), pale.part(surface(finish, stripes, alloy))]
    return [_bead(shape).part(material, crease=8 if shape in ("faceted", "bicone") else 40)]


def _bead(shape: Shape) -> Mesh:
    """Return a bead with its hole along X."""
    if shape == "pony":
        return _ring([(2, -3), (3.9, -3), (4.8, 0), (3.9, 3), (2, 3)], [0.6, 1.1, 1.6, 1.1, 0.6])
    if shape == "tube":
        return _ring([(1.3, -7), (2.6, -7), (2.6, 7), (1.3, 7)], [0.4] * 4)
    return _drilled(_blank(shape))


def _blank(shape: Shape) -> Mesh:
    """Return a bead before its hole is drilled."""
    if shape == "round":
        return sphere(5, 36).turned(y=90)
    if shape == "oval":
        return sphere(4, 32).turned(y=90).scaled(x=1.7)
    if shape == "cube":
        return box(8, 8, 8, 0.9)
    if shape == "faceted":
        return _cut([(2.1, -4.5), (4.3, -2.5), (5, 0), (4.3, 2.5), (2.1, 4.5)])
    if shape == "bicone":
        return _cut([(1.6, -5), (3.4, -2.6), (5, 0), (3.4, 2.6), (1.6, 5)])
    cushion = arc(1, -90, 90, 15)
    plump = swept(OUTLINES[shape], np.column_stack([6 * cushion[:, 0] ** 0.8, 2.7 * cushion[:, 1]]))
    # A star is drilled from notch to notch, which spares its points.
    return plump.moved(y=1.1) if shape == "star" else plump


def _ring(corners: list[tuple[float, float]], rounding: list[float]) -> Mesh:
    return hoop(corners, rounding, 32, steps=3).turned(y=90)


def _cut(tiers: list[tuple[float, float]]) -> Mesh:
    """Return a bead with flat facets between tiers of (radius, z), each turned half a facet from the last."""
    rings = [at_height(circle(radius, 16)[number % 2 :: 2], z) for number, (radius, z) in enumerate(tiers)]
    return Mesh.of(Manifold.hull_points(np.concatenate(rings))).turned(y=90)


def _banded_ball() -> Mesh:
    """Return a ball with a row of vertices at every edge between stripes."""
    z = np.concatenate([[-5, -4.8], np.arange(-4.5, 5, 0.5), [4.8, 5]])
    return lathe(np.column_stack([np.sqrt(25 - z**2), z]), 32).turned(y=90)


def _drilled(blank: Mesh) -> Mesh:
    drill = cylinder(1.05, -9, 9, sides=16).turned(y=90)
    return Mesh.of(blank.solid() - drill.solid())
