"""Small unwrapped candy."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import cushion, heart, pod, uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, DOWN, SIZE, mottle, skin
from mixcount_gen.assets.modelling.curves import circle, filleted, spline
from mixcount_gen.assets.modelling.finishes import matte
from mixcount_gen.assets.modelling.paint import Color, lettering, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe, slab, sphere
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

Form = Literal["lentil", "jelly bean", "gumdrop", "swirl", "corn", "heart", "marshmallow"]
_SUGAR = rgb("#f3efe6")
_MESSAGES = ["BE\nMINE", "HUG\nME", "LOVE\nYOU", "SAY\nYES"]


def build(rng: Rng, form: Form, color: Color, second: Color | None = None) -> list[Part]:
    match form:
        case "lentil":
            return [_lentil(rng, color)]
        case "jelly bean":
            return [_jelly_bean(rng, color, speckles=second)]
        case "gumdrop":
            return [_gumdrop(rng, color)]
        case "swirl":
            return [_swirl(rng, color)]
        case "corn":
            return [_corn(rng, color, middle=second or color)]
        case "heart":
            return _heart(rng, color)
        case "marshmallow":
            return [_marshmallow(rng, color)]


def _lentil(rng: Rng, color: Color) -> Part:
    glaze = skin(shaded(color, 0.04 * mottle(rng, 8, 0.7)), mottle(rng, 10), 0.025, roughness=0.22)
    return uneven(rng, sphere().scaled(z=0.5), 0.008, 2).projected().part(glaze, crease=80)


def _jelly_bean(rng: Rng, color: Color, speckles: Color | None) -> Part:
    bend = rng.uniform(0.13, 0.22)
    bean = pod([0.7, 0.52, 0.7], [0.62, 0.5, 0.62])
    bean = bean.warped(
        lambda points: points - np.outer(np.sin(points[:, 0] * np.pi / 2) ** 2 * (0.7 - points[:, 1]), (0, bend, 0))
    )
    glaze = skin(shaded(color, 0.07 * mottle(rng, 4, 0.6)), mottle(rng, 8), 0.03, roughness=0.18)
    if speckles:
        glaze = replace(glaze, patterns=(Pattern("stain", (9, 9, 9), 0.95, 0.25, softness=0.05, color=speckles),))
    return uneven(rng, bean, 0.014, 1.8).part(glaze, crease=80)


def _gumdrop(rng: Rng, color: Color) -> Part:
    profile = spline([(0, 0.03), (0.6, 0), (0.92, 0.04), (1, 0.25), (0.86, 1.1), (0.6, 1.72), (0, 1.93)], 40)
    drop = uneven(rng, lathe(profile, 48), 0.018, 2)
    drop = drop.displaced(rng.normal(0, 0.008, len(drop.vertices)))
    sparkle = Pattern("stain", (42, 42, 42), 0.5, coverage=0.15, softness=0.12, color=_SUGAR)
    crystals = Pattern("bump", (32, 32, 32), 0.7)
    return drop.part(Material(color, roughness=0.25, patterns=(sparkle, crystals)), crease=80)


def _swirl(rng: Rng, color: Color) -> Part:
    disc = cushion(
        circle(1), spline([(0, -0.38), (0.6, -0.36), (0.92, -0.24), (1, 0), (0.92, 0.24), (0.6, 0.36), (0, 0.38)], 25)
    )
    outwards = 2 * np.hypot(ACROSS - 0.5, DOWN - 0.5)
    angle = np.arctan2(DOWN - 0.5, ACROSS - 0.5) + 0.55 * outwards + 0.02 * mottle(rng, 3, 0.1)
    rays = smoothstep(np.cos(8 * angle) - 1.2 * smoothstep(outwards, 0.55, 0.1), -0.2, 0.15)
    glaze = skin(mix(_SUGAR, color, rays), mottle(rng, 6), 0.03, roughness=0.18)
    return uneven(rng, disc, 0.008, 2).part(glaze, crease=80)


def _corn(rng: Rng, base: Color, middle: Color) -> Part:
    outline = filleted([(-1, -0.68), (1.25, -0.06), (1.25, 0.06), (-1, 0.68)], [0.3, 0, 0, 0.3], 6, closed=True)
    outline = filleted(outline, 0.1, closed=True)
    wedge = cushion(outline, spline([(0, -0.3), (0.75, -0.27), (1, 0), (0.75, 0.27), (0, 0.3)], 21))
    wedge = wedge.warped(lambda points: points * (1 - np.outer(points[:, 0], (0, 0, 0.25))))
    along = ACROSS + 0.012 * mottle(rng, 3, 0.2)
    colors = mix(mix(base, middle, smoothstep(along, 0.27, 0.31)), _SUGAR, smoothstep(along, 0.69, 0.73))
    wax = skin(shaded(colors, 0.03 * mottle(rng, 30)), mottle(rng, 14), 0.05, roughness=0.36)
    return uneven(rng, wedge, 0.01, 2).part(wax, crease=80)


def _heart(rng: Rng, color: Color) -> list[Part]:
    face, rest = slab(heart(), 0.7, 0.07).projected().split(lambda points: points[:, 2] > 0.349)
    message = lettering((SIZE, SIZE), rng.choice(_MESSAGES), 0.21, centre=(0.5, 0.46), bold=0.035)
    ink = message * (0.85 + 0.15 * mottle(rng, 30))
    printed = skin(mix(shaded(color, -0.08 + 0.03 * mottle(rng, 40)), rgb("#cf2447"), ink), mottle(rng, 50), 0.1, 0.8)
    return [face.part(printed), rest.part(matte(color))]


def _marshmallow(rng: Rng, color: Color) -> Part:
    corners = [(0, -1), (0.5, -1.03), (1, -1), (0.94, -0.3), (0.94, 0.3), (1, 1), (0.5, 1.03), (0, 1)]
    pillow = uneven(rng, lathe(filleted(corners, 0.3, steps=4), 36), 0.03, 2.2)
    starch = mix(color, _SUGAR, 0.12 + 0.08 * mottle(rng, 12, 0.8))
    return pillow.turned(y=90).part(skin(starch, mottle(rng, (20, 10), 0.5), 0.12, roughness=0.9), crease=80)
