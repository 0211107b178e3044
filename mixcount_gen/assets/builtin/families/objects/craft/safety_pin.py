"""Safety pins, fastened."""

from typing import Literal

import numpy as np
from manifold3d import CrossSection

from mixcount_gen.assets.builtin.families.objects.craft._notions import STEEL
from mixcount_gen.assets.modelling.curves import arc, at_height, circle, filleted, spline
from mixcount_gen.assets.modelling.finishes import WHITE, Metal, metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import slab, tube
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(
    rng: Rng, style: Literal["coiled", "diaper", "pear"], color: Color = WHITE, alloy: Metal | None = None
) -> list[Part]:
    material = metal(alloy) if alloy else plastic(color, roughness=0.25)
    if style == "diaper":
        hood = filleted([(27, -4.8), (41, -5.6), (41, 5.6), (27, 4.8)], [2.2, 6, 6, 2.2], 6, closed=True)
        return [_coiled_wire().part(STEEL, crease=60), slab(hood, 4.4, 1.2, steps=3).part(material)]
    pieces = [_pear_wire(), _clasp(0.6).moved(x=16)] if style == "pear" else [_coiled_wire(), _clasp(1).moved(x=30)]
    return [Mesh.joined(pieces).part(material, crease=60)]


def _coiled_wire() -> Mesh:
    coil = at_height(arc(2.3, 90, 630, 37), np.linspace(-0.8, 0.8, 37))
    return tube([(31, 3.3, 0), *coil, (31, -3.3, 0)], 0.55, sides=8)


def _pear_wire() -> Mesh:
    half = np.array([(17, 2), (12, 2.4), (6, 4.3), (0, 5.6), (-4, 3.9)])
    return tube(at_height(spline([*half, (-5.5, 0), *half[::-1] * (1, -1)], 48)), 0.45, sides=8)


def _clasp(scale: float) -> Mesh:
    """Return the pressed cap that hides the point, with its opening towards -X."""
    cap = CrossSection([filleted([(-2, -4.1), (7, -4.4), (7, 4.4), (-2, 4.1)], [0.8, 5, 5, 0.8], 6, closed=True)])
    throat = CrossSection([circle(1, 20) * (4.4, 1.7)]).rotate(-12).translate((-1.6, -0.2))
    return slab((cap - throat).offset(-0.5).offset(0.5), 1.9, 0.4).scaled(scale, scale, scale)
