"""Binder clips: a folded spring with two wire handles."""

from typing import Literal

import numpy as np
from manifold3d import CrossSection

from mixcount_gen.assets.builtin.families.objects.office._stationery import NICKEL, WHITE_INK
from mixcount_gen.assets.modelling.curves import at_height, filleted, spline
from mixcount_gen.assets.modelling.finishes import WHITE, Metal, metal, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import coordinates
from mixcount_gen.assets.modelling.paint import Color, color_map, mix, smoothstep
from mixcount_gen.assets.modelling.shapes import slab, tube
from mixcount_gen.assets.modelling.turned import rod
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Print = Literal["plain", "polka-dot", "striped"]

_WIDTH, _DEPTH, _HALF_BACK = 32, 20, 7
_LIP = (_DEPTH, 0, 1.5)  # where the upper handle hinges


def build(rng: Rng, color: Color = WHITE, pattern: Print = "plain", alloy: Metal | None = None) -> list[Part]:
    lips = Mesh.joined(rod([(1.25, z), (1.25, z + 9)], 0.2, sides=12) for z in (-16, 7))
    body = Mesh.joined([_spring(), _on_both_jaws(lips.turned(x=90).moved(*_LIP))]).mapped(_unfolded)
    return [
        body.part(metal(alloy) if alloy else _enamel(color, pattern)),
        _on_both_jaws(_handle()).part(metal(alloy) if alloy else NICKEL, crease=60),
    ]


def _spring() -> Mesh:
    corners = [(0.9, 0), (-0.4, -_HALF_BACK), (_DEPTH, -0.6), (_DEPTH, 0.6), (-0.4, _HALF_BACK)]
    outline = CrossSection([filleted(corners, [3, 1.8, 0, 0, 1.8], steps=4, closed=True)])
    return slab(outline - outline.offset(-0.55), _WIDTH, 0.15, steps=1).turned(x=90)


def _handle() -> Mesh:
    """Return a handle folded back along the upper jaw."""
    half = spline([(0.8, 6.2), (7, 5.8), (16, 3.6), (21, 3.4), (27, 6.2), (32, 5), (34, 1)], 22)
    half = np.concatenate([[(0, 10), (0, 7)], half])
    wire = tube(at_height(np.concatenate([half, half[::-1] * (1, -1)])), 0.7, sides=8)
    return wire.turned(y=-17.5, z=180).moved(*_LIP)


def _on_both_jaws(mesh: Mesh) -> Mesh:
    return Mesh.joined([mesh, mesh.turned(x=180)])


def _unfolded(points: Array) -> Array:
    """Return the points' UVs on the flat sheet that the spring was folded from."""
    x, y, z = points.T
    return np.column_stack([y + _WIDTH / 2, 1.37 * x + abs(z)]) / _WIDTH


def _enamel(color: Color, pattern: Print) -> Material:
    if pattern == "plain":
        return plastic(color, roughness=0.3)
    x, y = coordinates(128)
    if pattern == "striped":
        marks = smoothstep(np.cos(2 * np.pi * 6 * x), 0.1, 0.4)
    else:
        marks = smoothstep(np.hypot((3 * (x + y)) % 1 - 0.5, (3 * (x - y)) % 1 - 0.5), 0.27, 0.23)
    return Material(roughness=0.3, color_map=color_map(mix(color, WHITE_INK, marks)))
