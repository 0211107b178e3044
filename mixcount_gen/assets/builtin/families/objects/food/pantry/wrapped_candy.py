"""Candy in a wrapper that is twisted shut at both ends."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import uneven
from mixcount_gen.assets.builtin.families.objects.food.pantry._skins import ACROSS, DOWN, SIZE, mottle, skin
from mixcount_gen.assets.modelling.curves import spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import cells
from mixcount_gen.assets.modelling.paint import Color, mix, smoothstep
from mixcount_gen.assets.modelling.shapes import sheet
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Wrapper = Literal["foil", "striped", "dotted"]
_SIDES = 56


def build(rng: Rng, color: Color, wrapper: Wrapper, body: list[tuple[float, float]]) -> list[Part]:
    """Build a wrapped candy. `body` is the (x, radius) profile of the candy, from its middle to the twist."""
    candy = uneven(rng, _wrapped(rng, body), 0.05, 5)
    return [candy.part(_wrapper(rng, color, wrapper, slimness=body[-1][0] / body[0][1]), crease=45)]


def _wrapped(rng: Rng, body: list[tuple[float, float]]) -> Mesh:
    neck = body[-1][0]
    half = spline([*body, (neck + 0.3, 0.3), (neck + 0.7, 0.62), (neck + 1.1, 0.88)], 24)
    half = np.concatenate([half, [(neck + 0.75, 0)]])  # the fan is hollow
    x, radius = np.concatenate([half[:0:-1] * (-1, 1), half]).T[..., None]
    beyond = np.abs(x) - neck

    left, right, fraying = rng.uniform(-1, 1, (3, _SIDES))
    pleats = np.where(x < 0, left, right) * 0.5 + 0.6 * np.sin(np.arange(_SIDES) * 2 * np.pi * 9 / _SIDES)
    radius = radius * (1 + 0.24 * pleats * smoothstep(beyond, -0.75, 0))
    angle = np.arange(_SIDES) * 2 * np.pi / _SIDES + 1.8 * np.sign(x) * smoothstep(beyond, -0.45, 0.45)
    flattened = 1 - 0.6 * smoothstep(beyond, 0, 0.8)
    x = x + smoothstep(beyond, 0.3, 1.1) * np.sign(x) * radius * (0.04 * fraying - 0.2 * np.cos(angle) ** 2)
    grid = np.dstack([x, radius * np.cos(angle), radius * np.sin(angle) * flattened])
    return sheet(np.concatenate([grid, grid[:, :1]], axis=1), v=0.5 + x.mean(axis=1) / np.ptp(x))


def _wrapper(rng: Rng, color: Color, wrapper: Wrapper, slimness: float) -> Material:
    _, from_fold = cells(rng, SIZE, 140)
    crinkles = from_fold + 0.25 * mottle(rng, (14, 5), 0.15)
    dots_along = 6 + 1.7 * slimness
    rows = np.floor(DOWN * dots_along)
    from_dot = np.hypot((ACROSS * 9 + rows / 2) % 1 - 0.5, DOWN * dots_along % 1 - 0.5)
    white = {
        "foil": np.zeros_like(DOWN),
        "striped": smoothstep(np.sin(2 * np.pi * (5 * ACROSS + 4 * DOWN)), 0.1, 0.3),
        "dotted": smoothstep(from_dot, 0.29, 0.25),
    }[wrapper]
    colors = mix(color, rgb("#efece4"), white)
    if wrapper == "foil":
        return replace(skin(colors, crinkles, 0.26, roughness=0.26), metallic=1)
    return skin(colors, crinkles, 0.17, roughness=0.24)
