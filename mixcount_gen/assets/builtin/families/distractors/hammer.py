"""Claw hammers, lying on one side."""

from collections.abc import Sequence

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import timber
from mixcount_gen.assets.modelling.curves import circle, resampled, spline
from mixcount_gen.assets.modelling.finishes import Metal, matte, metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe, loft
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

# Cuts from the face to the claw: (y, x, width along the handle, thickness, roundness).
_HEAD = [
    (-54, 0, 23, 23, 1), (-52, 0, 28, 28, 1), (-39, 0, 28, 28, 1), (-32, 0, 19, 19, 1), (-23, 0, 20, 20, 0.9),
    (-15, -2, 34, 25, 0.3), (13, -2, 34, 25, 0.3), (21, 2, 21, 25, 0.3), (29, 1, 16, 26, 0.3),
]  # fmt: skip
_CLAW = [(25, 1.5, 18), (40, -2, 13), (54, -9, 9), (65, -18, 5.5), (72, -27, 1.2)]


def build(rng: Rng, shaft: Color, steel: Color, grip: Color | None = None) -> list[Part]:
    head = [_forged(_HEAD)]
    for side in (-1, 1):
        prong = [(y, x, along, 14 - 0.1 * y, 0.3) for y, x, along in spline(_CLAW, 10)]
        head.append(_forged(prong).moved(z=7.2 * side))
    outline = spline([(14, -290), (16.5, -270), (14.5, -200), (15, -150), (10.5, -70), (11.5, -20), (11, 16)], 24)
    handle = lathe([(0, -292), (11, -292), *outline, (0, 16)], 24).scaled(x=0.75).turned(y=90)
    parts = [
        Mesh.joined(head).part(metal(Metal(steel, 0.38, 0.7))),
        handle.part(plastic(shaft) if grip else timber(rng, shaft)),
    ]
    if grip:
        ribbed = [
            (radius + 1.6 + 0.4 * (index % 2), z) for index, (radius, z) in enumerate(resampled(outline[:13], 44))
        ]
        sleeve = lathe([(0, -294), (13, -294), *ribbed, (0, ribbed[-1][1])], 24)
        parts.append(sleeve.scaled(x=0.78).turned(y=90).part(matte(grip, 0.6)))
    return parts


def _forged(sections: Sequence[Sequence[float]]) -> Mesh:
    """Return a surface through cross-sections that are written like those of `_HEAD`."""
    ring = circle(1, 24)
    rings = []
    for y, x, along, up, roundness in sections:
        cut = np.sign(ring) * np.abs(ring) ** roundness * (along / 2, -up / 2) + (x, 0)
        rings.append(np.insert(cut, 1, y, axis=1))
    return loft(rings, capped=True)
