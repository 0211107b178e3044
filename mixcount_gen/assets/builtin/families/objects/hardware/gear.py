"""Gears of metal and plastic, lying flat. Each has a pitch radius of 15 mm."""

from typing import Literal

import numpy as np
from manifold3d import CrossSection, Manifold

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.modelling.curves import at_height, circle, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, loft, slab, swept
from mixcount_gen.assets.modelling.turned import cylinder
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["spur", "spoked", "helical", "bevel"]
_RADIUS = 15
# Around one tooth: the share of the pitch, and the height above the pitch circle in modules.
_TOOTH = np.array([(-0.33, -1.2), (-0.25, 0), (-0.11, 1), (0.11, 1), (0.25, 0), (0.33, -1.2)])


def build(rng: Rng, finish: Finish, style: Style, teeth: int, color: Color = WHITE) -> list[Part]:
    keyway = box(3, 1.8, 60, 0.2, 1).moved(x=2.8).solid()
    bore = cylinder(3.2, -30, 30).solid() + keyway
    return [finished(rng, _blank(style, teeth) - bore, finish, color, crease=30)]


def _blank(style: Style, teeth: int) -> Manifold:
    """Return the gear before its bore is cut."""
    match style:
        case "spur":
            return _dished(slab(_outline(teeth), 6, 0.25, 1), 10.3, 1.6) + cylinder(6, -4, 4, 0.5).solid()
        case "spoked":
            return (
                slab(CrossSection([_outline(teeth)]) - _windows(5), 2.4, 0.12, 1).solid()
                + cylinder(5.2, -2.2, 2.2, 0.4).solid()
            )
        case "helical":
            levels = [(-7.5, 0.96), (-7, 1), (-3.5, 1), (0, 1), (3.5, 1), (7, 1), (7.5, 0.96)]
            rings = [at_height(scale * _outline(teeth, 0.045 * z), z) for z, scale in levels]
            return _dished(loft(rings, capped=True), 9.5, 6.7)
        case "bevel":
            cone = swept(_outline(teeth), [(0.88, 0), (1, 2), (0.99, 2.5), (0.58, 9)], capped=True)
            return cone.solid() - cylinder(6.3, 8, 12, 0.4).solid() + cylinder(7.5, -6, 1, 0.6).solid()


def _outline(teeth: int, turn: float = 0) -> Array:
    angles = turn + 2 * np.pi / teeth * (np.arange(teeth)[:, None] + _TOOTH[:, 0]).ravel()
    radii = _RADIUS + np.tile(_TOOTH[:, 1], teeth) * 2 * _RADIUS / teeth
    return np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])


def _dished(wheel: Mesh, radius: float, floor: float) -> Manifold:
    """Return the wheel with both faces recessed to a distance `floor` from its middle."""
    recess = cylinder(radius, floor, floor + 10, 0.6, 48)
    return wheel.solid() - recess.solid() - recess.scaled(z=-1).solid()


def _windows(count: int) -> CrossSection:
    """Return the gaps between the spokes."""
    gaps = CrossSection([circle(11.2)]) - CrossSection([circle(6.4)])
    for spoke in range(count):
        gaps -= (
            CrossSection([rounded_rectangle(2 * _RADIUS, 3.8, 0.1, 1)])
            .translate((_RADIUS, 0))
            .rotate(360 * spoke / count)
        )
    return gaps.offset(0.9)
