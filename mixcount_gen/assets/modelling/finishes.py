"""Realistic materials that many families share. Adjust one with `dataclasses.replace`."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.assets.modelling.paint import Color, color_map, darker, normal_map
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.mesh import Material, Pattern

WHITE = (1.0, 1.0, 1.0)  # the colour to give a finish that is painted by a map or by its vertices


@dataclass(frozen=True)
class Metal:
    """An entry of the `metals` palette."""

    color: Color
    roughness: float
    tarnish: float = 0.3


def metal(alloy: Metal) -> Material:
    """Return a metal with patches of tarnish."""
    patina = Pattern("stain", (5, 5, 5), alloy.tarnish, coverage=0.4, softness=0.35, color=darker(alloy.color, 0.35))
    return Material(alloy.color, alloy.roughness, metallic=1, patterns=(patina,))


def plastic(color: Vec3, roughness: float = 0.25) -> Material:
    """Return a lightly scuffed plastic."""
    return Material(color, roughness, patterns=(Pattern("scuff", (4, 4, 4), 0.15, softness=0.4),))


def glass(color: Vec3, roughness: float = 0.03) -> Material:
    """Return glass, which also serves as clear plastic and gel.

    Light is tinted twice, going in and coming out, and `color` is the result of both.
    """
    return Material((color[0] ** 0.5, color[1] ** 0.5, color[2] ** 0.5), roughness, transmission=1)


def glaze(color: Vec3) -> Material:
    """Return a glossy ceramic glaze."""
    return Material(color, roughness=0.12)


def matte(color: Vec3, roughness: float = 0.8, grain: float = 25) -> Material:
    """Return a material like chalk, paper, rubber or dough, faintly mottled with `grain` marks along the object."""
    mottle = Pattern("stain", (grain, grain, grain), 0.3, softness=0.4, color=darker(color, 0.65))
    return Material(color, roughness, patterns=(mottle,))


def wood(color: Vec3, roughness: float = 0.45, grain: Vec3 = (1.5, 30, 30)) -> Material:
    """Return solid wood whose fibres run along the axis with the lowest `grain`."""
    dark = (color[0] * 0.5, color[1] * 0.38, color[2] * 0.3)
    return Material(color, roughness, patterns=(Pattern("stain", grain, 0.8, 0.4, softness=0.25, color=dark),))


def textured(colors: Array, roughness: ArrayLike, heights: Array, metallic: ArrayLike = 0.0) -> Material:
    """Return a material made from images of its colours and heights.

    `heights` are in tile widths. `roughness` and `metallic` are each a number or an image.
    """
    roughness_value, roughness_map = _value_and_map(roughness)
    metallic_value, metallic_map = _value_and_map(metallic)
    return Material(
        roughness=roughness_value,
        metallic=metallic_value,
        color_map=color_map(colors),
        roughness_map=roughness_map,
        metallic_map=metallic_map,
        normal_map=normal_map(heights),
    )


def _value_and_map(values: ArrayLike) -> tuple[float, Array | None]:
    field = np.asarray(values)
    return (1.0, to_bytes(field)) if field.ndim else (float(field), None)
