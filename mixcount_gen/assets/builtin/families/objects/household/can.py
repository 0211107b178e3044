"""Drink cans, printed on the metal, and food cans with paper labels."""

import numpy as np
from manifold3d import CrossSection

from mixcount_gen.assets.builtin.families.objects.household._print import Design, facts, front
from mixcount_gen.assets.modelling.curves import arc, filleted, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import Metal, metal
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, color_map
from mixcount_gen.assets.modelling.shapes import lathe, slab
from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_ALUMINUM, _TINPLATE = Metal(rgb("#d8dadd"), 0.3, 0.15), Metal(rgb("#c9c8c2"), 0.28)


def build(
    rng: Rng, color: Color, radius: float, height: float, design: Design, titles: list[str], drink: bool = False
) -> list[Part]:
    if drink:
        base, side, lid = _drink_profiles(radius, height)
        tab = _tab(0.33 * radius).moved(y=-0.12 * radius, z=height - 3.2)
    else:
        base, side, lid = _food_profiles(radius, height)
        tab = _tab(0.3 * radius).turned(z=180).moved(y=0.6 * radius, z=height - 1.9)
    rows = 512 * (height - 8) / (2 * np.pi * radius)
    face = front(rng, 176, rows, color, design, rng.choice(titles))
    label = color_map(np.hstack([face, facts(rng, 80, rows, color)] * 2))
    printed = Material(roughness=0.24 if drink else 0.45, metallic=0.3 if drink else 0, color_map=label)
    ends = Mesh.joined([lathe(base, 40), lathe(lid, 40), tab])
    parts = [
        lathe(side, 40).turned(z=-120).part(printed),
        ends.part(metal(_ALUMINUM if drink else _TINPLATE), crease=28),
    ]
    if height < 2.5 * radius:  # a squat can lands on an end, which hides its label from above
        parts.append(_printed_ends(0.76 * radius, height, front(rng, 192, 192, color, design, titles[0])))
    return parts


def _printed_ends(radius: float, height: float, picture: Array) -> Part:
    top = lathe([(radius, height / 2 - 3), (radius, height / 2 - 2.5), (0, height / 2 - 2.5)], 40).projected()
    ends = Mesh.joined([top, top.turned(y=180)]).moved(z=height / 2)
    return ends.part(Material(roughness=0.3, color_map=color_map(picture)))


def _drink_profiles(radius: float, height: float) -> tuple[Array, Array, Array]:
    neck = radius - 6
    base = filleted([(0, 9), (neck - 10, 7), (neck - 4, 0), (neck - 2, 0), (neck, 3), (radius, 7)], 1.5, 2)
    side = filleted([(radius, 7), (radius, 9), (radius, height - 15), (neck, height - 4)], [0, 0, 3, 0])
    lid = [*_seam(neck, height), (neck - 2, height - 6), (neck - 3.5, height - 4), (0, height - 3.7)]
    return base, side, np.array(lid)


def _food_profiles(radius: float, height: float) -> tuple[Array, Array, Array]:
    rings = [(radius * (0.9 - 0.035 * step), height - 3 + 0.7 * (step % 3 == 1)) for step in range(9)]
    lid = np.array([*_seam(radius, height), (radius - 1.4, height - 3), *rings, (0, height - 3)])
    return (lid * (1, -1) + (0, height))[::-1], np.array([(radius, 4), (radius, height - 4)]), lid


def _seam(radius: float, top: float) -> list[Vec2]:
    """Return the profile of the rolled rim that joins a lid to its can."""
    bead = [(0, -4), (0.9, -2.8), (0.9, -0.5), (0.4, 0), (-0.4, 0), (-0.9, -0.5)]
    return [(radius + out, top + up) for out, up in bead]


def _tab(width: float) -> Mesh:
    plate = CrossSection([rounded_rectangle(1.4, 2.4, 0.55, 4)])
    holes = CrossSection([rounded_rectangle(0.95, 0.8, 0.3, 3) - (0, 0.55), arc(0.2, 0, 324, 10, (0, 0.5))])
    return slab((plate - holes).scale((width, width)), 1.4, 0.4, 1)
