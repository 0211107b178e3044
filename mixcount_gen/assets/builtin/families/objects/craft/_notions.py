"""The outlines and materials that buttons, beads and other notions share."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.modelling.curves import circle, filleted, rounded_rectangle, spline
from mixcount_gen.assets.modelling.finishes import Metal, glass, metal, plastic, wood
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Pattern

Finish = Literal["plastic", "wood", "glass", "pearl"]

STEEL = metal(Metal(rgb("#cfd1d4"), roughness=0.28))

_HALF_HEART = np.array([(0.16, -0.86), (0.68, -0.36), (1, 0.3), (0.84, 0.76), (0.45, 0.89), (0.13, 0.72)])
OUTLINES = {  # each about 1 in radius
    "round": circle(1, 48),
    "square": rounded_rectangle(1.8, 1.8, 0.35),
    "heart": spline([(0, -0.95), *_HALF_HEART, (0, 0.62), *_HALF_HEART[::-1] * (-1, 1)], 56, closed=True),
    "star": filleted(circle([1.15, 0.6] * 5, 10), [0.22, 0.1] * 5, steps=4, closed=True)[::-1, ::-1],
    "flower": circle(0.68 + 0.32 * abs(np.cos(np.linspace(0, 6 * np.pi, 60, endpoint=False))) ** 0.7, 60),
}


def surface(finish: Finish, color: Vec3, alloy: Metal | None) -> Material:
    """Return the metal `alloy` if there is one, and otherwise the finish in this color."""
    if alloy:
        return metal(alloy)
    if finish == "wood":
        return wood(color, grain=(1.2, 16, 16))
    if finish == "pearl":
        blush = Pattern("stain", (2, 2, 2), 0.3, softness=0.5, color=(color[0], 0.8 * color[1], 0.9 * color[2]))
        return Material(color, roughness=0.3, metallic=0.4, coat=1, patterns=(blush,))
    return glass(color, roughness=0.08) if finish == "glass" else plastic(color, roughness=0.2)
