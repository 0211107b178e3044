"""Bottle caps. Each has its colour inside too, since many land open side up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.household._print import INK, PAPER
from mixcount_gen.assets.builtin.families.objects.household._relief import SIZE, legend, polar
from mixcount_gen.assets.modelling.curves import at_height, circle
from mixcount_gen.assets.modelling.finishes import WHITE, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import Color, color_map, ink_on, lettering, mix, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe, loft
from mixcount_gen.assets.modelling.turned import ribbed
from mixcount_gen.core.arrays import Array, Vec2, Vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_LINER = rgb("#c9cac6")
_RADIUS = 15  # of a screw cap


def build(rng: Rng, color: Color, style: Literal["crown", "screw", "sport", "tall"]) -> list[Part]:
    if style == "crown":
        return _crown(rng, color)
    if style == "tall":
        return [_tall().part(Material(color, 0.28, metallic=0.8)), _liner(13.9, 23.8)]
    return [_screw(spouted=style == "sport").part(plastic(color, roughness=0.35))]


def _screw(spouted: bool) -> Mesh:
    side = [(15.6, 0), (15.6, 1.6), (15, 2), (15, 2.6), (15, 10.6), (14.7, 11.6), (13.8, 12)]
    neck = [(9, 12.4), (7.5, 14), (7.5, 18), (5.5, 18.5), (5.5, 21)]
    spout = [*neck, (7.2, 22), (6, 28), (5, 29), (2.2, 29), (2.2, 25), (0, 25)]
    top = spout if spouted else [(12.3, 12), (12, 11.6), (1.2, 11.6), (1, 11.2), (0, 11.2)]
    seal = [(0, 10.4), (10, 10.4), (10.3, 8), (11, 8), (11.2, 10.4), (13.9, 10.4)]
    thread = [(13.9, 7), (13, 6.2), (13.9, 5.4), (13.9, 4), (13, 3.2), (13.9, 2.4), (14.2, 0)]
    return _with_grip([*side, *top, *seal, *thread, side[0]], 2.3, 11)


def _tall() -> Mesh:
    grooves = [point for z in (4, 11, 15.5) for point in ((15, z - 1.3), (14.2, z), (15, z + 1.3))]
    inside = [(0, 24), (14, 24), (14, 0), (15, 0)]
    return _with_grip(
        [(15, 0), *grooves, (15, 19), (15, 19.5), (15, 23), (15, 24), (14, 25), (0, 25), *inside], 19.2, 23.5
    )


def _with_grip(profile: Sequence[Vec2], low: float, high: float) -> Mesh:
    """Revolve a profile, with grip ribs on the outside between two heights."""
    gripped = [(radius, z, -0.45 * (radius == _RADIUS and low < z < high)) for radius, z in profile]
    return ribbed(gripped, 48, capped=False)


def _crown(rng: Rng, color: Vec3) -> list[Part]:
    flutes = np.cos(np.arange(126) * 2 * np.pi / 6).clip(-1, 0.6)  # 21, as on every crown cap
    skirt = [(15.2, 0.55, 0), (14.6, 0.9, 0.9), (13.9, 0.8, 2.8), (13.4, 0.15, 4.6)]  # (radius, flutes' depth, z)
    dome = [(12.7, 0, 5.7), (11.5, 0, 6.2), (0, 0, 6.5)]
    outside = [at_height(circle(radius + depth * flutes, 126), z) for radius, depth, z in skirt + dome]
    inside = [ring * (0.98, 0.98, 0.95) - (0, 0, 0.1) for ring in reversed(outside)]
    paint = Material(color, 0.25, metallic=0.45)
    printed = replace(paint, color=WHITE, color_map=_crown_print(rng, color))
    return [
        loft(outside).projected().part(printed, crease=60),
        loft([*inside, outside[0]]).part(paint, crease=60),
        _liner(9, 5.7),
    ]


def _crown_print(rng: Rng, color: Vec3) -> Array:
    radius, _ = polar()
    marks = legend("ORIGINAL * QUALITY *", 0.6, 0.13) + smoothstep(abs(radius - 0.45), 0.02, 0.01)
    marks += lettering((SIZE, SIZE), rng.choice(["ALE", "POP", "FIZZ"]), 0.17, bold=0.05)
    scraped = smoothstep(radius + 0.025 * clouds(rng, SIZE, 20), 0.97, 1)
    return color_map(mix(mix(color, ink_on(color, INK, PAPER), marks), _LINER, scraped))


def _liner(radius: float, z: float) -> Part:
    profile = [(0, -0.3), (radius - 2, -0.3), (radius - 1, -0.9), (radius, -0.3), (radius, 0.3), (0, 0.3)]
    return lathe(profile, 24).moved(z=z).part(plastic(_LINER, roughness=0.45))
