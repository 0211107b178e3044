"""Thread on spools, cones and bobbins."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.craft._notions import STEEL
from mixcount_gen.assets.modelling.curves import circle
from mixcount_gen.assets.modelling.finishes import plastic, wood
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, coordinates, shifted
from mixcount_gen.assets.modelling.paint import Color, color_map, normal_map, shaded
from mixcount_gen.assets.modelling.turned import cylinder, hoop
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Profile = list[tuple[float, float]]

_PIXELS = 256


def build(rng: Rng, style: Literal["wooden", "slim", "cone", "bobbin"], color: Color | None = None) -> list[Part]:
    if style == "wooden":
        core = _turned(_mirrored([(3.4, -20), (16, -20), (16, -17), (10.5, -13.5)]), 0.9)
        holder = core.part(wood(rgb("#d6b382"), grain=(2, 22, 22)))
        winding = _mirrored([(10, -15), (13.6, -15.6), (14.2, -11)])
    elif style == "slim":
        core = _turned(_mirrored([(3.2, -28), (10, -28), (10, -24.5), (7, -24)]), 0.6)
        holder = core.part(plastic(rgb("#e9e7e0"), roughness=0.35))
        winding = _mirrored([(6.5, -24), (9, -24), (9.4, -20)])
    else:
        holder, winding = _cone() if style == "cone" else _bobbin()
    if color is None:
        return [holder]
    return [holder, _turned(winding, 1.5).part(_thread(rng, color, crossed=style in ("slim", "cone")))]


def _cone() -> tuple[Part, Profile]:
    core = _turned([(20, 0), (22, 0), (12, 112), (9.5, 112)], 1)
    return core.part(plastic(rgb("#ddd6c4"), roughness=0.6)), [(20.5, 8), (33, 11), (19, 100), (12.5, 102)]


def _bobbin() -> tuple[Part, Profile]:
    core = _turned(_mirrored([(3, -5.8), (10.3, -5.6), (10.3, -4.9), (4, -4.9)]), 0.25)
    drill = cylinder(1.4, -7, 7, sides=14).turned(y=90)
    drills = Mesh.joined(drill.moved(0, y, z) for y, z in circle(6.7, 7))
    return Mesh.of(core.solid() - drills.solid()).part(STEEL), _mirrored([(3.8, -4.9), (9.2, -4.9)])


def _mirrored(lower_half: Profile) -> Profile:
    return [*lower_half, *((radius, -z) for radius, z in reversed(lower_half))]


def _turned(section: Profile, rounding: float) -> Mesh:
    """Return a ring with this section, revolved about X."""
    return hoop(section, rounding, 36).turned(y=90)


def _thread(rng: Rng, color: Color, crossed: bool) -> Material:
    """Return thread wound turn beside turn or, if `crossed`, on a slant that reverses from layer to layer."""
    strands = clouds(rng, _PIXELS, (1.5, 90), detail=0.6)
    if crossed:
        x, y = coordinates(_PIXELS)
        slant = 0.12 * abs((2 * x) % 1 - 0.5)
        is_rising = (np.floor(20 * (y + slant)) + np.floor(20 * (y - slant))) % 2 == 0
        strands = np.where(is_rising, shifted(strands, 0, slant), shifted(strands, 0, -slant))
    colors = color_map(shaded(color, 0.17 * strands - 0.08))
    return Material(roughness=0.55, ior=1.35, color_map=colors, normal_map=normal_map(0.0011 * strands))
