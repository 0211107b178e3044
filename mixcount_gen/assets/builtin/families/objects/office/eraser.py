"""Rubber erasers."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.office._stationery import BLACK_INK, WHITE_INK
from mixcount_gen.assets.modelling.curves import at_height, circle
from mixcount_gen.assets.modelling.finishes import matte
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import Color, color_map, darker, ink_on, lettering, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import box, loft
from mixcount_gen.assets.modelling.turned import rod
from mixcount_gen.assets.modelling.uv import two_faced
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_FACE = (128, 256)  # pixels
_ALONG = np.broadcast_to(np.linspace(0, 1, _FACE[1]), _FACE)


def build(
    rng: Rng, color: Color, style: Literal["wedge", "sleeved", "cap", "round"], end: Color | None = None
) -> list[Part]:
    if style == "cap":
        return [_cap().turned(z=-20).turned(y=90).part(matte(color))]
    if style == "sleeved":
        return _sleeved(color)
    if style == "round":
        rubber = _rubber(rng, color, lettering(_FACE, "ERASER", 0.36), color)
        return [_printed(rod([(16, -4), (16, 4)], 2, sides=48), rubber, roughness=0.85)]
    wedge = box(48, 21, 10, 1.1).warped(lambda points: points + points[:, 2:] * (1.1, 0, 0))
    return [_printed(wedge, _rubber(rng, color, lettering(_FACE, "ERASER", 0.3), end or color), roughness=0.85)]


def _rubber(rng: Rng, color: Color, stamp: Array, end: Color) -> Array:
    """Return a picture of rubber that is stamped, and smudged with graphite towards its ends."""
    rubber = mix(mix(color, end, _ALONG > 0.62), darker(color, 0.12), 0.85 * stamp)
    smudges = smoothstep(clouds(rng, _FACE[1], 7, detail=0.7)[: _FACE[0]], -0.5, 2.5)
    return shaded(rubber, -smudges * (0.1 + 0.5 * smoothstep(abs(_ALONG - 0.5), 0.3, 0.5)))


def _sleeved(color: Color) -> list[Part]:
    across = abs(np.linspace(-1, 1, _FACE[0]))[:, None]
    marks = lettering(_FACE, "ERASER", 0.4, (0.5, 0.45)) + lettering(_FACE, "dust free", 0.15, (0.5, 0.7))
    card = mix(color, ink_on(color, BLACK_INK, WHITE_INK, threshold=0.3), marks + (abs(across - 0.75) < 0.04))
    return [
        box(58, 22, 11.5, 1.5).part(matte(WHITE_INK)),
        _printed(box(39, 22.7, 12.2, 0.6, steps=2).moved(x=-7), card, roughness=0.4),
    ]


def _cap() -> Mesh:
    """Return a socket for a pencil, under a chisel-shaped head."""
    socket = [(3.2, 11), (3.2, 0.4), (3.6, 0), (4.3, 0), (4.6, 0.5), (4.7, 11.7), (6.4, 12)]
    rings = [at_height(circle(radius, 28), z) for radius, z in socket]
    for thickness, width, z in [(13.4, 13.4, 12.6), (7.8, 13, 19), (2, 12.4, 25), (1, 11.4, 25.6)]:
        section = circle(1, 28)
        squareness = np.linalg.norm(section, ord=2 + (z - 12) / 4, axis=1, keepdims=True)
        rings.append(at_height(section / squareness * (thickness / 2, width / 2), z))
    return loft(rings, capped=True)


def _printed(mesh: Mesh, picture: Array, roughness: float) -> Part:
    """Return a part with the picture on both broad faces.

    A margin keeps the picture's opposite edges from bleeding onto the sides.
    """
    faced = two_faced(mesh.projected())
    assert faced.uv is not None
    return replace(faced, uv=0.01 + 0.98 * faced.uv).part(Material(roughness=roughness, color_map=color_map(picture)))
