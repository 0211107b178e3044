"""Resistors: banded ones with real color codes, and power resistors in cement or a finned housing."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.electronics._components import TIN, filled, lead, lying, printed
from mixcount_gen.assets.modelling.curves import arc, circle, distances_along, spline
from mixcount_gen.assets.modelling.finishes import WHITE, matte, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, color_map
from mixcount_gen.assets.modelling.shapes import box, slab
from mixcount_gen.assets.modelling.uv import two_faced
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Leads = Literal["straight", "bent"]
_INKS = {
    "black": "#141414",
    "brown": "#5c3018",
    "red": "#c4161a",
    "orange": "#ee6a10",
    "yellow": "#f2cf18",
    "violet": "#6c2c9c",
    "gold": "#b58c32",
}


def build(
    rng: Rng,
    color: Color,
    leads: Leads = "straight",
    style: Literal["banded", "cement", "finned"] = "banded",
    code: str = "",
) -> list[Part]:
    if style == "finned":
        return _finned(color)
    if style == "cement":
        face = printed(filled(96, 224, color), ("5W 10R J", 0.4, 0.5, 0.5))
        block = two_faced(box(22, 9.5, 9, 0.6).projected()).part(
            replace(matte(color), color=WHITE, color_map=color_map(face))
        )
        return [block, _leads(rng, leads, 11, radius=0.45)]
    return [_banded(color, code.split()), _leads(rng, leads, 5.5, radius=0.36)]


def _banded(color: Color, bands: list[str]) -> Part:
    half = spline([(0.4, -5.8), (1.4, -5.2), (2.05, -4.4), (2.15, -3.5), (1.85, -2.3), (1.78, -1.2), (1.78, -0.3)], 14)
    profile = np.array([(0, -5.8), *half, *half[::-1] * (1, -1), (0, 5.8)])
    along = distances_along(profile)
    x = np.interp(np.linspace(along[-1], 0, 256), along, profile[:, 1])  # of each row of the map
    picture = filled(256, 4, color)
    for band, centre in zip(bands, [*np.linspace(-3.7, 1.2, len(bands) - 1), 3.7], strict=True):
        picture[abs(x - centre) < 1.6 / len(bands)] = rgb(_INKS[band])
    return lying(profile, 24).part(replace(plastic(WHITE, roughness=0.3), color_map=color_map(picture)))


def _leads(rng: Rng, form: Leads, half_body: float, radius: float) -> Part:
    wires = []
    for side in (-1, 1):
        knee = side * (half_body + 2.6)
        drift = rng.uniform(-0.5, 0.5)
        tip = (knee + drift, -11, 0) if form == "bent" else (knee + side * 7, drift, 0)
        wires.append(lead([(side * (half_body - 1), 0, 0), (knee, 0, 0), tip], radius))
    return Mesh.joined(wires).part(TIN)


def _finned(color: Color) -> list[Part]:
    housing = box(28, 15, 14, 1.5, steps=2).solid()
    for y, z in [*((y, z) for y in (-7.5, 7.5) for z in (-2.6, 0.4, 3.4)), (-5, 7.2), (5, 7.2)]:
        housing -= box(30, 1.6 if z > 7 else 3.6, 1.6, 0.3, steps=1).moved(y=y, z=z).solid()
    anodized = Material(roughness=0.38, metallic=0.85)
    face = printed(filled(128, 240, color), ("25W 8R J", 0.3, 0.5, 0.5))
    feet = Mesh.joined(_lug(4, 7, 2).turned(z=turn + 90).moved(x, 1.1 * x, -6) for x, turn in ((10, 0), (-10, 180)))
    tags = Mesh.joined(_lug(1.9, 9, 0.9).moved(22).turned(z=turn) for turn in (0, 180))
    return [
        two_faced(Mesh.of(housing).projected()).part(replace(anodized, color_map=color_map(face))),
        feet.part(replace(anodized, color=color)),
        lying([(0, -14.6), (4, -14.6), (4.6, -14), (4.6, 14), (4, 14.6), (0, 14.6)]).part(plastic(rgb("#18181a"))),
        tags.part(TIN),
    ]


def _lug(radius: float, length: float, thickness: float) -> Mesh:
    """Return a tab that comes from -X and has a hole at the origin."""
    outline = np.array([*arc(radius, -90, 90, 9), (-length, radius), (-length, -radius)])
    hole = slab(circle(0.48 * radius, 12), 2 * thickness, 0.05, steps=1)
    return Mesh.of(slab(outline, thickness, 0.15, steps=1).solid() - hole.solid())
