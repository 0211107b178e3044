"""Scissors: two like halves that turn on a rivet."""

import numpy as np
from manifold3d import CrossSection

from mixcount_gen.assets.builtin.families.objects.office._stationery import NICKEL
from mixcount_gen.assets.modelling.curves import circle, filleted
from mixcount_gen.assets.modelling.finishes import WHITE, Metal, metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import loft, slab
from mixcount_gen.assets.modelling.turned import rod
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_STAINLESS = metal(Metal(rgb("#c9cbce"), roughness=0.33, tarnish=0.25))


def build(
    rng: Rng, color: Color = WHITE, alloy: Metal | None = None, opening: float = 0, blunt: bool = False
) -> list[Part]:
    """Build a pair of scissors. `opening` is the angle between the blades, in degrees."""

    def paired(half: Mesh) -> Mesh:
        swung = half.turned(z=opening / 2)
        return Mesh.joined([swung, swung.turned(x=180)])

    handles = paired(_handle(rim=4, thickness=4.6) if alloy else _handle(rim=6.5, thickness=8.5))
    return [
        paired(_blade(blunt)).part(_STAINLESS, crease=15),
        handles.part(metal(alloy) if alloy else plastic(color, roughness=0.33)),
        rod([(2.6, -3), (3.8, -2), (3.8, 2), (2.6, 3)], 0.6).part(NICKEL),
    ]


def _blade(blunt: bool) -> Mesh:
    """Return a blade that runs along X from the rivet and above z = 0, with its ground edge towards -Y."""
    tang = [(-30, -9, -3), (-15, -7.5, 2), (-4, -6.5, 6.5), (6, -5.5, 7.5)]  # x, the edge's y, the spine's y
    if blunt:
        stations = [*tang, (30, -4, 8), (55, -3, 6.8), (62, -2.8, 5.6), (66, -2.4, 3.6), (67.5, -1, 1)]
    else:
        stations = [*tang, (30, -4, 7.4), (55, -2.8, 6.4), (78, -1.8, 4.6), (94, -1.1, 2.4), (102, -0.6, 0.2)]
    rings = []
    for x, edge, spine in stations:
        top = np.interp(x, (10, 102), (2, 1))
        grind = edge + (spine - edge) * (0.3 if x > 0 else 0.05)
        section = [(edge, 0), (spine, 0), (spine, top - 0.3), (spine - 0.3, top), (grind, top), (edge, 0.3)]
        rings.append([(x, y, z) for y, z in section])
    return loft(np.array(rings), capped=True)


def _handle(rim: float, thickness: float) -> Mesh:
    """Return a finger loop and its neck, which just meet the other half's along y = 0."""
    hole = CrossSection([circle(1, 36) * (19, 11.5)]).rotate(10).translate((-66, -12 - rim))
    neck = [(-19, 0), (-60, 0), (-62, -8), (-48, -18), (-38, -10), (-19, -9.5)]
    outline = hole.offset(rim) + CrossSection([filleted(neck, 3, closed=True)])
    # Growing and shrinking it rounds the creases where the neck meets the loop.
    outline = outline.offset(6).offset(-6)
    return slab(outline - hole, thickness, 0.4 * rim, steps=3)
