"""Blister packs. Their classes differ in outline and foil, which show even when a pack lands face down."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.modelling.curves import arc, circle, grown, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import WHITE, glass, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import (
    Color,
    blurred,
    color_map,
    drawing_on,
    lettering,
    mix,
    normal_map,
    shaded,
)
from mixcount_gen.assets.modelling.shapes import slab, wall
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Layout = Literal["rectangular", "square", "narrow", "round"]
_MAP = 384


def build(rng: Rng, color: Color, layout: Layout, pills: tuple[Color, Color]) -> list[Part]:
    """Build a blister pack. `pills` holds the colors of a pill's two ends."""
    outline, pill, places = _plan(layout)
    pocket, span = grown(pill, 1.3), np.ptp(outline, axis=0).max()
    card = slab(outline, 0.6, 0.2, steps=1).mapped(lambda points: 0.5 + points[:, :2] * (-1, 1) / span)
    front, back = card.split(lambda points: points[:, 2] > 0)
    unsealed = _mask([(pocket + place) / span for place in places])
    foil = _foil(rng, color, unsealed)
    height = min(5.0, 0.55 * np.ptp(pill, axis=0).min() + 1)
    ends = map(Mesh.of, _dome(pill, height).solid().split_by_plane((0, 1, 0), 0.01))
    return [
        front.part(foil),
        back.part(_printed(foil, unsealed)),
        _copies_at(places, _dome(pocket, height + 1.2)).part(replace(glass(WHITE, roughness=0.06), ior=1.1, coat=1)),
        *(_copies_at(places, end).part(plastic(paint, 0.5)) for end, paint in zip(ends, pills, strict=True)),
    ]


def _plan(layout: Layout) -> tuple[Array, Array, Array]:
    """Return the card's outline, a pill's outline, and where the pills lie."""
    if layout == "rectangular":
        return rounded_rectangle(88, 42, 5), circle(5.2, 20), _grid(5, 2, 16.5, 19)
    if layout == "square":
        return rounded_rectangle(58, 58, 5), rounded_rectangle(6.6, 19, 3.25, steps=4), _grid(4, 2, 13, 27)
    if layout == "narrow":
        return rounded_rectangle(100, 24, 4), circle(1, 20) * (3.8, 6.5), _grid(7, 1, 13.4, 0)
    return circle(35), circle(3.4, 16), circle(26, 14)


def _grid(columns: int, rows: int, across: float, down: float) -> Array:
    places = np.array(list(np.ndindex(columns, rows))) * (across, down)
    return places - places.mean(axis=0)


def _dome(outline: Array, height: float) -> Mesh:
    rounding = 0.42 * np.ptp(outline, axis=0).min()
    profile = [(0, 0.1), *arc(1, 0, 80, 5) * (rounding, 0.6 * height) + (-rounding, 0.4 * height)]
    return wall(outline, profile)


def _copies_at(places: Array, mesh: Mesh) -> Mesh:
    return Mesh.joined(mesh.moved(x, y) for x, y in places)


def _mask(pockets: list[Array]) -> Array:
    mask = np.zeros((_MAP, _MAP), np.float32)
    with drawing_on(mask) as pen:
        for pocket in pockets:
            pen.polygon(((pocket + 0.5) * 2 * _MAP).ravel().tolist(), fill=255)
    return mask


def _foil(rng: Rng, color: Color, unsealed: Array) -> Material:
    """Return foil that is knurled where it is sealed, and smooth and sagging under each pocket."""
    x, y = coordinates(_MAP)
    knurl = np.sin(2 * np.pi * 40 * x) * np.sin(2 * np.pi * 40 * y) * (1 - unsealed)
    heights = 0.0013 * knurl - 0.006 * blurred(unsealed, 3) + 0.006 * clouds(rng, _MAP, 3, detail=0.1)
    return Material(color, roughness=0.3, metallic=0.85, normal_map=normal_map(heights))


def _printed(foil: Material, unsealed: Array) -> Material:
    """Return the foil of the back, where a crease and a brighter patch show each pocket."""
    crease = 1 - abs(2 * blurred(unsealed, 2.5) - 1)
    metal = shaded(foil.color, 0.3 * (unsealed - 1) - 0.9 * crease)
    lines = "\n".join(
        ["20 mg   PUSH THROUGH   20 mg   KEEP DRY", "", "LOT 4172   EXP 08   ORAL USE   LOT 4172", ""] * 5
    )
    ink = lettering((_MAP, _MAP), lines, 0.045, bold=0.03)
    return replace(foil, color=WHITE, color_map=color_map(mix(metal, rgb("#1c2030"), 0.75 * ink)))
