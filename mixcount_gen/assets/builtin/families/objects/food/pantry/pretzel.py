"""Hard pretzels, salted or dipped."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import uneven
from mixcount_gen.assets.modelling.curves import at_height, circle, resampled, spline
from mixcount_gen.assets.modelling.finishes import WHITE, matte
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import Color, mix
from mixcount_gen.assets.modelling.shapes import sphere, tube
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

# From the belly, up round the right loop, across the middle and down to rest on the belly's left.
_ARM = np.array(
    [
        (0.55, -0.6, 0),
        (0.96, -0.05, 0),
        (0.9, 0.55, 0),
        (0.5, 0.76, 0),
        (0.16, 0.52, 0.04),
        (-0.02, 0.16, 0.07),
        (-0.28, -0.22, 0.04),
        (-0.52, -0.55, 0.06),
        (-0.64, -0.74, 0.06),
    ]
)


def build(rng: Rng, form: Literal["twist", "ring", "stick"], color: Color, light: Color, dipped: bool) -> list[Part]:
    dough = uneven(rng, _rope(form, 0.16 if dipped else 0.13), 0.02, 2)
    dough = dough.displaced(0.005 * lumps(rng, dough.vertices, 0.45))
    colors = mix(color, light, 0.3 + 0.25 * lumps(rng, dough.vertices, 0.7))
    pores = Pattern("stain", (45, 45, 45), 0.1 if dipped else 0.5, coverage=0.15, color=light)
    pretzel = dough.part(Material(WHITE, roughness=0.3, patterns=(pores,)), colors, crease=80)
    return [pretzel] if dipped else [pretzel, _salt(rng, dough.vertices)]


def _rope(form: str, radius: float) -> Mesh:
    if form == "ring":
        return tube(at_height(circle(0.62, 48)), radius, 14, closed=True)
    knot = spline([*_ARM[::-1] * (-1, 1, -1), (0, -0.74, 0), *_ARM], 130)
    path = knot if form == "twist" else resampled([(-2, 0, 0), (2, 0, 0)], 70)
    rounded_ends = np.pad(np.ones(len(path) - 4), 2, "linear_ramp", end_values=0.2) ** 0.35
    return tube(path, radius * rounded_ends, 14)


def _salt(rng: Rng, surface: Array) -> Part:
    spots = rng.choice(surface, len(surface) // 18, replace=False)
    grains = (sphere(rng.uniform(0.022, 0.04), 4).turned(*rng.uniform(0, 90, 3)).moved(*spot) for spot in spots)
    return Mesh.joined(grains).part(matte(rgb("#f6f3ec"), roughness=0.4))
