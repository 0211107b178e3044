"""Spring clothespins, and the one-piece kind with a round head."""

from typing import Literal

import numpy as np
from manifold3d import CrossSection

from mixcount_gen.assets.builtin.families.objects.craft._notions import STEEL
from mixcount_gen.assets.modelling.curves import arc, at_height, circle, filleted
from mixcount_gen.assets.modelling.finishes import plastic, wood
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe, slab, tube
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_WIDTH = 9.5


def build(rng: Rng, color: Color, style: Literal["wooden", "plastic", "dolly"]) -> list[Part]:
    timber = wood(color, roughness=0.65, grain=(2, 55, 55))
    if style == "dolly":
        return [_dolly().part(timber)]
    lever = _wooden_lever() if style == "wooden" else _plastic_lever()
    levers = Mesh.joined([lever, lever.turned(x=180)])
    return [levers.part(timber if style == "wooden" else plastic(color, 0.35)), _spring().part(STEEL, crease=60)]


def _wooden_lever() -> Mesh:
    """Return the lever on the +Y side of the spring, with its jaw towards +X."""
    side = [(-36, 5.2), (-5, 0.6), (4, 0), (31, 0), (37, 2.4), (37, 4.4), (30, 5.4), (-36, 7.4)]
    return slab(CrossSection([filleted(side, 0.8, closed=True)]) - _notches(), _WIDTH, 0.35, steps=1)


def _plastic_lever() -> Mesh:
    """Return a flared lever, with ribs and a window under the thumb."""
    inner = [(-35, 9.5), (-18, 5), (-5, 0.6), (4, 0), (33, 0), (36, 2)]
    outer = [(34, 4), (24, 7.4), (14, 5.4), (0, 5.8), (-18, 8), (-34, 12.3)]
    side = CrossSection([filleted([*inner, *outer], 4, closed=True)]) - _notches()
    for x in (-31, -28, -25):
        side += CrossSection([circle(0.9, 10)]).translate((x, 3 - 0.265 * x))
    window = slab(circle(1, 20) * (6, 2.3), 30, 0.1, steps=1).turned(x=90).moved(x=-16)
    return Mesh.of(slab(side, _WIDTH, 0.5).solid() - window.solid())


def _notches() -> CrossSection:
    """Return the notches that hold the coil, a thin clothesline and a thick one."""
    return CrossSection([np.add(circle(radius, 20), (x, 0)) for x, radius in ((0, 2.9), (17, 1.4), (24, 2.6))])


def _spring() -> Mesh:
    side = _WIDTH / 2 + 0.55
    coil = at_height(arc(2.3, 90, 90 + 6.5 * 360, 79), np.linspace(-side, side, 79))
    arm = filleted([(1.5, -2.4, side), (13, -6.1, side), (13, -6.1, -side + 1)], 1.2)
    return tube(np.concatenate([arm[::-1] * (1, -1, -1), coil, arm]), 0.6, sides=7)


def _dolly() -> Mesh:
    """Return a one-piece clothespin with a round head."""
    shaft = [(0, 0), (4.4, 0), (6, 12), (6.6, 78), (3.6, 83), (6.6, 86), (6.6, 93), (3.5, 96), (0, 96)]
    slot = filleted([(-1, -3.4), (12, -1.6), (62, -1.1), (62, 1.1), (12, 1.6), (-1, 3.4)], 1, closed=True)
    return Mesh.of(lathe(filleted(shaft, 2.5), 24).turned(y=90).solid() - slab(slot, 20, 0.1, steps=1).solid())
