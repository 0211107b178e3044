"""Dominoes. Each mesh of a class is a random tile of the double-six set."""

from mixcount_gen.assets.builtin.families.objects.toys._markings import PIPS, drilled
from mixcount_gen.assets.modelling.curves import rounded_rectangle
from mixcount_gen.assets.modelling.finishes import Metal, metal, plastic, wood
from mixcount_gen.assets.modelling.paint import Color, ink_on
from mixcount_gen.assets.modelling.shapes import box, slab, sphere
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, wooden: bool = False) -> list[Part]:
    centres = [
        (middle + 6.2 * x, 6.2 * y, 5.7)
        for middle in (-12, 12)
        for y, x in PIPS[rng.integers(1 if middle < 0 else 0, 7)]
    ]
    border = slab(rounded_rectangle(42, 18, 2), 1, 0.2, 1).solid() - box(39.6, 15.6, 3, 0.8, 2).solid()
    tile = box(48, 24, 8, 1.4).solid() - border.translate((0, 0, -4))
    dimples, body = drilled(tile, centres, 2.9)
    ink = plastic(ink_on(color), roughness=0.45)
    return [
        body.part(wood(color) if wooden else plastic(color, roughness=0.16), crease=28),
        dimples.part(ink),
        box(1.1, 19, 0.4, 0.15, 1).moved(z=3.85).part(ink),
        sphere(1.4, 12).scaled(z=0.5).moved(z=4).part(metal(Metal(rgb("#e3c071"), 0.3))),
    ]
