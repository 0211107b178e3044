"""Anodized carabiners, lying flat."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import lying
from mixcount_gen.assets.modelling.curves import arc, at_height, resampled, rounded_rectangle
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import tube
from mixcount_gen.assets.modelling.turned import cylinder, ribbed
from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["oval", "wire", "locking"]

# The (x, y, radius) of each bend, anticlockwise from the gate.
_BENDS = {
    "oval": [(27, 0, 21), (-27, 0, 21)],
    "wire": [(24, -10, 17), (32, 11, 13), (-34, 13, 11)],
    "locking": [(22, 0, 29), (-35, 0, 14)],
}


def build(rng: Rng, color: Color, style: Style) -> list[Part]:
    path = _frame_path(np.array(_BENDS[style], float))
    radii = np.interp(np.linspace(0, 1, len(path)), [0, 0.01, 0.1, 0.3, 0.9, 0.99, 1], [2, 3.2, 4.4, 5, 4.6, 4.2, 3])
    frame = tube(at_height(path), radii, 14).scaled(z=0.88)
    hinge, (x, y) = path[-1], path[0] - path[-1]

    def placed(mesh: Mesh) -> Mesh:
        return mesh.turned(z=np.degrees(np.arctan2(y, x))).moved(*hinge)

    span = np.hypot(x, y)
    gate = _wire_gate(span) if style == "wire" else _bar_gate(span)
    parts = [finished(rng, frame, "anodized", color), finished(rng, placed(gate), "polished")]
    if style == "locking":
        parts.append(finished(rng, placed(_sleeve(span)), "zinc"))
    return parts


def _frame_path(bends: Array) -> Array:
    """Return the frame's path from the nose round to the hinge, as a belt would run round the bends."""
    dx, dy, growth = (np.roll(bends, -1, axis=0) - bends).T
    leaving = np.degrees(np.arctan2(dy, dx) - np.arccos(-growth / np.hypot(dx, dy)))
    arcs = [
        arc(radius, start, start + (end - start) % 360, 48, (x, y))
        for (x, y, radius), start, end in zip(bends, np.roll(leaving, 1), leaving, strict=True)
    ]
    path = np.concatenate(arcs)
    stub = 6 * unit(path[0] - path[-1])
    return resampled([path[0] - stub, *path, path[-1] + stub], 84)


def _bar_gate(span: float) -> Mesh:
    rivet = cylinder(1.5, -5, 5, 0.5, 12)
    return Mesh.joined([lying(cylinder(4.6, -5, span + 3, 1.6, 20)), rivet.moved(x=-1)])


def _wire_gate(span: float) -> Mesh:
    loop = rounded_rectangle(span + 8, 9.6, 3.5) + np.array([span / 2, 0])
    return tube(at_height(loop), 1.2, 8, closed=True).turned(x=90)


def _sleeve(span: float) -> Mesh:
    profile = [(5, -24, 0), (6.3, -22, 0), (6.8, -21, 0.7), (6.8, -8, 0.7), (6.3, -7, 0), (6.3, 0, 0), (5.2, 1.5, 0)]
    return lying(ribbed(profile, 18).moved(z=span))
