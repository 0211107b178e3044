"""Pressed tablets. Marks are made in both faces, so that they show however the tablet lands."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.modelling.curves import circle, filleted, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import WHITE, matte, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import Color, blurred, color_map, lettering, normal_map, shaded
from mixcount_gen.assets.modelling.shapes import box, swept
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

Shape = Literal["round", "oblong", "oval", "triangle", "square", "diamond", "pentagon", "hexagon", "heart"]
Face = list[tuple[float, float]]  # (share of the outline, z) from the middle to the rim

_DOMED = [(0.15, 2.47), (0.4, 2.3), (0.6, 2.02), (0.8, 1.58), (0.94, 1.12), (0.99, 1.05), (1, 0.92)]
_FLAT = [(0.4, 1.7), (0.82, 1.7), (0.85, 1.68), (0.97, 1.25), (1, 1.15)]
_COATED = [(0.15, 2.57), (0.4, 2.4), (0.6, 2.15), (0.8, 1.76), (0.92, 1.42), (0.98, 1.12), (1, 0.75)]
_IMPRINTS = ("M 8", "A 80", "TH", "V 08", "W 88")  # each letter is its own mirror image, so it reads on the underside


def build(
    rng: Rng, color: Color, shape: Shape, scores: int = 0, coated: bool = False, specks: Color | None = None
) -> list[Part]:
    outline = _outline(shape)
    if coated:
        film = _imprinted_film(str(rng.choice(_IMPRINTS)), color, outline)
        return [_pressed(outline, _COATED).projected().part(film)]
    is_flat = scores > 0 and shape not in ("oblong", "oval")
    tablet = _scored(_pressed(outline, _FLAT if is_flat else _DOMED), scores, floor=0.7 if is_flat else 1.05)
    return [tablet.projected().part(_chalk(rng, color, specks), crease=25)]


def _outline(shape: Shape) -> Array:
    if shape == "oblong":
        return rounded_rectangle(17, 7.2, 3.55, steps=9)
    if shape in ("round", "oval"):
        return circle(1) * ((5, 5) if shape == "round" else (7, 4.3))
    if shape == "heart":
        right = [(3, -2.8), (6.2, 1), (4.6, 4.8), (1.4, 4.8)]
        corners = np.array([(0, -5.8), *right, (0, 2.6), *((-x, y) for x, y in reversed(right))])
        return filleted(corners, 2, steps=5, closed=True)
    corners, reach = {
        "triangle": (circle(7.4, 3), 3.6),
        "square": (4.7 * np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]), 2.4),
        "diamond": (circle(1, 4) * (8.6, 5.6), 2.6),
        "pentagon": (circle(5.7, 5), 1.1),
        "hexagon": (circle(5.6, 6), 0.8),
    }[shape]
    return filleted(corners, reach, steps=8, closed=True)


def _pressed(outline: Array, face: Face) -> Mesh:
    profile = [*((share, -z) for share, z in face), *reversed(face)]
    return swept(outline, profile, capped=True)


def _scored(tablet: Mesh, scores: int, floor: float) -> Mesh:
    solid, groove = tablet.solid(), box(2, 20, 2, 0.1).turned(y=45).moved(z=floor + 1.37)
    for turn in (0, 90)[:scores]:
        for flip in (0, 180):
            solid -= groove.turned(x=flip, z=turn).solid()
    return Mesh.of(solid)


def _chalk(rng: Rng, color: Color, specks: Color | None) -> Material:
    powder = replace(matte(color, roughness=0.65, grain=20), normal_map=normal_map(0.0007 * clouds(rng, 128, 30)))
    if specks is None:
        return powder
    granules = Pattern("stain", (24, 24, 24), coverage=0.22, softness=0.05, color=specks)
    return replace(powder, patterns=(*powder.patterns, granules))


def _imprinted_film(code: str, color: Color, outline: Array) -> Material:
    length, width = np.ptp(outline, axis=0)
    depth = blurred(lettering((round(192 * width / length), 192), code, 2.8 / width), 1.2)
    colors = color_map(shaded(color, -0.45 * depth))
    return replace(plastic(WHITE, roughness=0.22), color_map=colors, normal_map=normal_map(-0.012 * depth))
