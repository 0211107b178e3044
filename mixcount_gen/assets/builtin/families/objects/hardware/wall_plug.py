"""Plastic wall plugs, lying on their side."""

from typing import Literal

import numpy as np
from manifold3d import Manifold

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import lying
from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, lathe, slab
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["ribbed", "winged"]
_LENGTH = 32


def build(rng: Rng, color: Color, style: Style) -> list[Part]:
    body = _ribbed() if style == "ribbed" else _winged()
    bore = lathe([(0, -_LENGTH - 1), (0.6, -_LENGTH - 1), (2, -8), (2.3, 2), (0, 2)], 20)
    slit = box(12, 0.9, 24, 0.3, 1).moved(z=12 - _LENGTH - 2).turned(z=25)
    return [finished(rng, lying(Mesh.of(body - bore.solid() - slit.solid())), "plastic", color)]


def _ribbed() -> Manifold:
    """Return a tapering stack of barbs, below a collar and a neck with four fins."""
    barbs = [
        point
        for z, radius in zip(np.linspace(-29, -13, 7), np.linspace(2.9, 3.5, 7), strict=True)
        for point in ((radius - 0.8, z), (radius, z + 2), (radius, z + 2.4))
    ]
    neck = [(3.1, -10.4), (3.2, -1), (4.4, -0.9), (4.5, -0.2), (4.2, 0), (0, 0)]
    body = lathe([(0, -_LENGTH), (1.6, -_LENGTH), (2.4, -29.4), *barbs, *neck], 24).solid()
    fins = slab(np.array([(-2.8, -10), (2.8, -10), (4.1, -2), (-4.1, -2)]), 0.8, 0.2, 1).turned(x=90)
    return body + fins.turned(z=25).solid() + fins.turned(z=115).solid()


def _winged() -> Manifold:
    """Return a straight sleeve with saw teeth down two sides, and two wings that stop it turning."""
    body = lathe(filleted([(0, -_LENGTH), (2.2, -_LENGTH), (3.3, -29), (3.3, 0), (0, 0)], 0.4, 2), 24).solid()
    notch = slab(np.array([(1.9, 0), (4, -0.2), (4, 2.6)]), 9, 0.05, 1).turned(x=90)
    wing = slab(np.array([(2.4, -15), (3.2, -15), (6.4, -6.5), (5, -6), (2.4, -11)]), 2.2, 0.25, 1).turned(x=90)
    for side in (115, 295):
        for z in np.linspace(-28.5, -18, 5):
            body -= notch.moved(z=z).turned(z=side).solid()
        body += wing.turned(z=side).solid()
    return body
