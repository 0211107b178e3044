"""Batteries, lying down with the positive end towards +X."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.electronics._components import TIN, filled, lying, printed, wrap
from mixcount_gen.assets.modelling.curves import circle, filleted
from mixcount_gen.assets.modelling.finishes import plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, blurred, color_map, lettering, normal_map, shaded
from mixcount_gen.assets.modelling.shapes import box, lathe, slab
from mixcount_gen.assets.modelling.turned import cylinder
from mixcount_gen.assets.modelling.uv import two_faced
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb, to_bytes
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_CANS = {"AA": (7.2, 49), "D": (16.6, 59.5)}  # radius and length
_TOP_STARTS = 0.66  # the share of the length at which a wrap's second color begins
_INSULATOR = plastic(rgb("#1b1b1d"), roughness=0.45)


@dataclass(frozen=True)
class Ink:
    color: Color
    metallic: float = 0.15


def build(
    rng: Rng, style: Literal["AA", "D", "9V", "coin", "button"], color: Ink | None = None, top: Ink | None = None
) -> list[Part]:
    if color is None:
        return _cell(10, 3.2, "+\nCR2032\n3V") if style == "coin" else _cell(5.8, 5.4, "+\nLR44")
    title = str(rng.choice(["ALKALINE", "POWER", "LONG LIFE"])) if top else "RECHARGE"
    if style == "9V":
        return _nine_volt(color, top or color, title)
    return _cylindrical(style, color, top or color, title)


def _cylindrical(name: str, body: Ink, top: Ink, title: str) -> list[Part]:
    radius, length = _CANS[name]
    lip, nub = 0.78 * radius, 1.7 + 0.14 * radius
    jacket = filleted([(lip, 0), (radius, 0), (radius, length), (lip, length)], 0.8)
    negative = [(0, -0.3), (0.58 * radius, -0.3), (0.63 * radius, 0.4), (0.72 * radius, 0.4), (lip, 0)]
    positive = [(lip, length), (lip - 0.3, length - 0.3), (nub, length - 0.1), (nub, length + 1.5), (0, length + 1.5)]
    rows = round(320 * np.pi * radius / length)
    side = printed(
        _two_tone(rows, body, top),
        (title, min(0.3, 33 / rows), 0.35, 0.42),
        (f"{name}  1.5V   Do not open", 15 / rows, 0.35, 0.66),
        ("+", 64 / rows, 0.82, 0.48),
    )
    return [
        lying(jacket).part(_jacket(wrap(side), wrap(_sheen(rows, body, top)))),
        Mesh.joined([lying(negative), lying(filleted(positive, 0.4, steps=2))]).part(TIN),
    ]


def _nine_volt(body: Ink, top: Ink, title: str) -> list[Part]:
    lines = [("9V", 0.48, 0.33, 0.38), (title, 0.16, 0.33, 0.74), ("+", 0.3, 0.86, 0.26), ("-", 0.3, 0.86, 0.72)]
    face = printed(_two_tone(188, body, top), *lines)
    stud = lying(filleted([(0, 0), (2.5, 0), (2.9, 3.2), (1.8, 3.2), (1.8, 1), (0, 1)], 0.4, steps=2), 20)
    socket = slab(circle(4.4, 6), 3.2, 0.4).solid() - cylinder(2.8, -0.8, 2, sides=16).solid()
    terminals = [stud.moved(22.5, 6.4), Mesh.of(socket).turned(y=90).moved(24, -6.4)]
    return [
        two_faced(box(45, 26.5, 17, 1.8).projected()).part(_jacket(face, _sheen(188, body, top))),
        Mesh.joined(box(1, 22.6, 13.2, 0.4, steps=1).moved(x) for x in (-22.15, 22.15)).part(_INSULATOR),
        Mesh.joined(terminals).part(TIN),
    ]


def _two_tone(rows: int, body: Ink, top: Ink) -> Array:
    picture, start = filled(rows, 320, body.color), round(320 * _TOP_STARTS)
    picture[:, start:] = top.color
    picture[:, start - 3 : start] = rgb("#c9c9c6")
    return picture


def _sheen(rows: int, body: Ink, top: Ink) -> Array:
    """Return how metallic each pixel of the wrap is."""
    return np.tile(np.where(np.linspace(0, 1, 320) < _TOP_STARTS, body.metallic, top.metallic), (rows, 1))


def _jacket(picture: Array, sheen: Array) -> Material:
    return replace(plastic((1, 1, 1)), color_map=color_map(picture), metallic=1, metallic_map=to_bytes(sheen))


def _cell(radius: float, height: float, stamp: str) -> list[Part]:
    """Return a coin or button cell with `stamp` etched on it."""
    seal, lid = radius - 0.8, radius - 1.3
    can = lathe(filleted([(seal, 0.3), (radius, 0.4), (radius, height), (0, height)], 0.5)).projected()
    etching = blurred(lettering((192, 192), stamp, 0.2, (0.5, 0.46)), 0.7)
    etched = replace(TIN, color_map=color_map(shaded((1, 1, 1), -1.5 * etching)), normal_map=normal_map(-etching / 300))
    return [
        can.part(etched),
        lathe([(lid, 0.5), (seal, 0.3)]).part(_INSULATOR),
        lathe(filleted([(0, -0.2), (lid - 0.1, -0.2), (lid, 0.5)], 0.3)).part(replace(TIN, roughness=0.45)),
    ]
