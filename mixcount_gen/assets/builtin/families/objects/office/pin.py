"""Pins for a notice board: a head on a steel point."""

from typing import Literal

from mixcount_gen.assets.builtin.families.objects.office._stationery import NICKEL, laid
from mixcount_gen.assets.modelling.curves import spline
from mixcount_gen.assets.modelling.finishes import WHITE, Metal, glass, metal, plastic, wood
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe, sphere
from mixcount_gen.assets.modelling.turned import rod
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Finish = Literal["plastic", "translucent", "wood"]


def build(
    rng: Rng,
    head: Literal["grip", "disc", "ball"],
    color: Color = WHITE,
    finish: Finish = "plastic",
    alloy: Metal | None = None,
) -> list[Part]:
    material = metal(alloy) if alloy else _material(finish, color)
    if head == "grip":
        return [laid(_grip()).part(material), laid(_point(10, sunk=5)).part(NICKEL)]
    if head == "ball":
        return [laid(sphere(3, 28).moved(z=-2.8)).part(material), laid(_point(13, sunk=1)).part(NICKEL)]
    # A plastic cover wraps the rim, so its colour shows from below too.
    dome = spline([(0, -1.5), (2.5, -1.25), (4.6, -0.5), (5.2, 0.2), (4.7, 0.6), (3.2, 0.1)], 14)
    underside = rod([(3.3, -0.3), (3.3, 0.15), (1.1, 0), (0.9, 0.6)], 0.2)
    spike = Mesh.joined([underside, _point(8, sunk=0)])
    return [
        lathe([*dome, (0, -0.2)], 36).turned(y=115, z=15).part(material),
        spike.turned(y=115, z=15).part(material if alloy else NICKEL),
    ]


def _material(finish: Finish, color: Color) -> Material:
    if finish == "wood":
        return wood(color, grain=(2, 26, 26))
    return glass(color, roughness=0.2) if finish == "translucent" else plastic(color, roughness=0.2)


def _grip() -> Mesh:
    top = [(3.6, -12.6), (3.8, -11), (2.1, -10.4)]
    flange = [(2.5, -3.4), (4, -2.5), (4.6, -0.9), (4.6, 0)]
    return rod([*top, *flange], 0.6, sides=32)


def _point(length: float, sunk: float) -> Mesh:
    return lathe([(0, -sunk), (0.55, -sunk), (0.55, length - 2.6), (0.36, length - 1.2), (0, length)], 10)
