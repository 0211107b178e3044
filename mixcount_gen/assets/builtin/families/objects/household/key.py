"""Keys: flat cut ones, and old lever keys with a round shank."""

from typing import Literal

import numpy as np
from manifold3d import CrossSection, Manifold

from mixcount_gen.assets.modelling.curves import arc, at_height, circle, filleted, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import Metal, metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, lathe, slab, tube
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["round", "square", "skeleton", "car"]


def build(rng: Rng, alloy: Metal, style: Style, color: Color | None = None) -> list[Part]:
    if style == "skeleton":
        return [_skeleton_key().part(metal(alloy))]
    if color is None:
        return [Mesh.of(_blade(rng) + _bow(style)).part(metal(alloy), crease=30)]
    return [Mesh.of(_blade(rng)).part(metal(alloy), crease=30), *_plastic_head(style, color)]


def _blade(rng: Rng) -> Manifold:
    cuts = zip(np.arange(7, 27, 4.4), rng.permutation([0.3, 2.2, 0.9, 2.6, 1.5]), strict=True)
    teeth = [point for x, y in cuts for point in ((x - 2.2, 3.9 - x / 40), (x - 0.4, y), (x + 0.4, y))]
    outline = [(-4, -5.6), (2, -5.6), (2, -4), (28, -4), (31, -1), (27, 3), *teeth[::-1], (2, 4.2), (2, 5.6), (-4, 5.6)]
    blade = slab(np.array(outline), 2.2, 0.2, 1).solid()
    for y, z in ((-2.2, 1.1), (-0.4, -1.1), (-2.9, -1.35), (-0.1, 1.4)):
        blade -= box(34, 1.3, 1.3, 0.45, 2).moved(17, y, z).solid()
    return blade


def _bow(style: Style) -> Manifold:
    """Return the key's metal head, by which it is held."""
    if style == "round":
        outline, hole = circle(12, 40), circle(2.4, 16)
    else:
        outline = rounded_rectangle(22, 23, 2, 3)
        hole = rounded_rectangle(3.6, 8, 1.4, 3)
    bow = slab(CrossSection([outline]) - CrossSection([hole - (7.2, 0)]), 2.3, 0.35).solid()
    stamp = CrossSection([outline * 0.55 + (3, 0)]) - CrossSection([outline * 0.44 + (3, 0)])
    stamp += CrossSection([rounded_rectangle(1, 6.5 - abs(x + 3), 0.3, 1) - (x, 0) for x in (-1, -3, -5)])
    dent = stamp.extrude(1).translate((0, 0, 0.85))
    return (bow - dent - dent.mirror((0, 0, 1))).translate((-13, 0, 0))


def _plastic_head(style: Style, color: Vec3) -> list[Part]:
    if style == "round":
        head = slab(CrossSection([circle(13, 40)]) - CrossSection([circle(2.8, 16) - (7.2, 0)]), 4.6, 1.4, 3)
        return [head.moved(-13).part(plastic(color, roughness=0.4))]
    outline = filleted([(0, -9), (0, 9), (-12, 13), (-34, 12), (-34, -12), (-12, -13)], 5, 5, closed=True)
    head = slab(CrossSection([outline]) - CrossSection([rounded_rectangle(3, 9, 1.4, 3) - (29, 0)]), 8, 1.5, 3)
    buttons = Mesh.joined(box(6.5, 13, 9, 2).moved(x) for x in (-11, -19.5))
    return [head.part(plastic(color, roughness=0.4)), buttons.part(plastic(rgb("#55575b"), roughness=0.55))]


def _skeleton_key() -> Mesh:
    collars = [point for z in (3, 8, 40) for point in ((2.1, z - 1.6), (3.3, z - 0.6), (3.3, z + 0.6), (2.1, z + 1.6))]
    shank = lathe([(0, -1), (2.1, -1), *collars, *arc(2.1, 0, 90, 4, (0, 56))], 16).turned(y=90)
    loop = tube(at_height(circle(1, 36) * (8, 11.5) - (8, 0)), 1.8, closed=True)
    bit = CrossSection.square((10, 11)).translate((44, -11))
    for x, y, width, height in ((48, -12, 2, 5), (43, -6, 3.5, 1.8), (51.5, -6, 3.5, 1.8)):
        bit -= CrossSection.square((width, height)).translate((x, y))
    return Mesh.joined([shank, loop, slab(bit, 2.2, 0.3)])
