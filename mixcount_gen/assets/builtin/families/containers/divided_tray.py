"""Trays and plates with compartments."""

import numpy as np
from manifold3d import CrossSection, JoinType

from mixcount_gen.assets.builtin.families.containers._canvas import Canvas
from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.modelling.curves import circle, filleted, grown, rounded_rectangle
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import wall
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_DEPTH, _CORNER, _DIVIDER = 17, 17, 3
_MITER_LIMIT, _SEGMENTS = 2, 40
# How far outside its outline a compartment's wall is, and how high, from its floor to the tray's top.
_POCKET = filleted([(-15, 3), (-7, 3), (-3, _DEPTH), (2.5, _DEPTH + 0.3), (2.5, _DEPTH + 5)], [0, 5, 3, 0, 0], steps=4)
_LAYOUTS = {  # the plan, and each compartment's left, front, right and back
    "meal": (
        Canvas((145, 100), 16, 28),
        [(-200, -200, 55, 25), (55, -200, 200, 25), (-200, 25, -55, 200), (-55, 25, 55, 200), (55, 25, 200, 200)],
    ),
    "round": (Canvas((0, 0), 128, 140), [(-200, -200, 200, 12), (-200, 12, 0, 200), (0, 12, 200, 200)]),
    "thirds": (Canvas((150, 80), 14, 26), [(-200, -200, -56, 200), (-56, -200, 56, 200), (56, -200, 200, 200)]),
    "quarters": (Canvas((120, 100), 14, 26), [(x, y, x + 200, y + 200) for x in (-200, 0) for y in (-200, 0)]),
}


def build(rng: Rng, layout: str, finish: ContainerFinish) -> list[Part]:
    canvas, compartments = _LAYOUTS[layout]
    length, width = (2 * (half + canvas.lip) for half in canvas.core)
    outline = rounded_rectangle(length, width, canvas.lip, 12) if any(canvas.core) else circle(canvas.lip, 128)
    side = filleted([(-16, 0), (-9, 0), (-6, _DEPTH - 4), (0, _DEPTH - 4), (0, _DEPTH), (-6, _DEPTH)], 3)
    tray = wall(outline, side).solid()
    usable = CrossSection([grown(outline, -6)])
    for left, front, right, back in compartments:
        plan = CrossSection.square((right - left, back - front)).translate((left, front)) ^ usable
        rounded = (
            plan.offset(-_CORNER - _DIVIDER).offset(_CORNER, JoinType.Round, _MITER_LIMIT, _SEGMENTS).simplify(0.03)
        )
        tray -= wall(np.array(rounded.to_polygons()[0]), _POCKET).solid()
    return [Mesh.of(tray).mapped(canvas.uv).part(finish.on(rng, canvas))]
