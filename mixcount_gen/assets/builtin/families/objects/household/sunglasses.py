"""Folded sunglasses, lying with their lenses up."""

from dataclasses import replace
from typing import Literal

import numpy as np
from manifold3d import CrossSection

from mixcount_gen.assets.modelling.curves import arc, at_height, filleted, grown, spline
from mixcount_gen.assets.modelling.finishes import WHITE, Metal, metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, loft, slab, tube
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

Style = Literal["square", "round", "cat-eye", "aviator"]

_LENSES = {  # the right one, anticlockwise, with the nose at x = 0
    "square": filleted([(9, 20), (13, -22), (60, -22), (62, 20)], 9, 6, closed=True),
    "round": arc(24, 0, 351, 40, (34, -1)),
    "cat-eye": filleted([(7, 13), (16, -21), (54, -19), (67, 25)], [14, 18, 20, 6], 9, closed=True),
    "aviator": spline([(20, -13), (40, -26), (56, -23), (64, -2), (58, 17), (38, 22), (16, 20), (8, 10)], 40, True),
}


def build(
    rng: Rng,
    style: Style,
    lens: Color,
    mirror: float = 0.35,
    color: Color | None = None,
    alloy: Metal | None = None,
    mottled: bool = False,
) -> list[Part]:
    outline = _LENSES[style]
    hinge = outline[:, 0].max() + 4
    glazing = _both_sides(_lens(outline)).warped(_wrapped).part(Material(lens, 0.05, metallic=mirror))
    if alloy is not None:
        return [glazing, _wire_frame(outline, hinge, style).part(metal(alloy), crease=70)]
    acetate = plastic(color or WHITE, roughness=0.16)
    if mottled:
        acetate = replace(acetate, patterns=(Pattern("stain", (16, 16, 16), softness=0.12, color=rgb("#1e0e06")),))
    return [glazing, _plastic_frame(outline, hinge, style).part(acetate)]


def _both_sides(mesh: Mesh) -> Mesh:
    return Mesh.joined([mesh, mesh.scaled(x=-1)])


def _wrapped(points: Array) -> Array:
    """Return the points curved to fit a face."""
    return points - np.outer(points[:, 0] ** 2 / 700, (0, 0, 1))


def _lens(outline: Array) -> Mesh:
    centre = outline.mean(axis=0)
    shares = (0, 0.3, 0.6, 0.85, 1.02)
    dome = [at_height(centre + (outline - centre) * share, 3 * (1 - share**2) + 0.6) for share in shares]
    return loft([*(ring - (0, 0, 1.2) for ring in dome), *reversed(dome)])


def _plastic_frame(outline: Array, hinge: float, style: Style) -> Mesh:
    corner = [(hinge - 22, 17), (hinge - 5, 2), (hinge + 4, 8), (hinge + 4, 19)]
    if style == "cat-eye":
        corner = [(hinge - 36, 21), (hinge - 8, -2), (hinge + 2, 10), (hinge + 9, 34)]
    half = CrossSection([grown(outline, 4.5), filleted(corner, 3, closed=True)])
    half += CrossSection([[(-1, 7), (6, 6), (12, 0), (18, 17), (8, 15), (-1, 14.5)]])
    half -= CrossSection([outline])
    whole = (half + half.mirror((1, 0))).offset(1.5).offset(-1.5)
    if style == "cat-eye":
        whole = whole.offset(-1.1).offset(1.1)  # its tips would be sharper than the bevel
    front = slab(whole, 5, 1).warped(_wrapped)
    side = [(3, 5), (-40, 3), (-92, 3), (-126, -15), (-122, -22), (-88, -3), (-40, -3), (3, -5)]
    arm = slab(filleted(side, [1, 9, 14, 3, 3, 14, 9, 1], closed=True), 3.4, 0.9)
    joint = box(6, 9, 10, 1.2, 2).moved(hinge, 13, -10)
    return Mesh.joined([front, _both_sides(joint), _folded(arm, hinge)])


def _wire_frame(outline: Array, hinge: float, style: Style) -> Mesh:
    rim = tube(at_height(outline), 1.3, 8, closed=True)
    nose = outline[np.linalg.norm(outline - (6, 9), axis=1).argmin()]
    bars = [spline([(0, 12, 1), (nose[0] / 2, 11.5, 1), (*nose, 0)], 5)]
    if style == "aviator":
        bars.append(spline([(0, 21.5, 0), (10, 21.5, 0), (24, 21.8, 0)], 4))
    temple = outline[np.linalg.norm(outline - (hinge, 13), axis=1).argmin()]
    bars.append(filleted([(*temple, 0), (hinge, 13, 0), (hinge, 13, -7)], 2))
    front = _both_sides(Mesh.joined([rim, *(tube(bar, 1.2, 8) for bar in bars)])).warped(_wrapped)
    path = filleted([(1, 0, 0), (-70, 0, 0), (-94, 0, 0), (-124, -20, 0)], [0, 3, 11, 0], 4)
    return Mesh.joined([front, _folded(tube(path, np.where(path[:, 0] < -70, 2.3, 1.2), 8), hinge)])


def _folded(arm: Mesh, hinge: float) -> Mesh:
    """Return two arms that cross behind the lenses."""
    right, left = (arm.turned(y=lean, z=3).moved(hinge, 13, -13) for lean in (0, -3))
    return Mesh.joined([right, left.scaled(x=-1)])
