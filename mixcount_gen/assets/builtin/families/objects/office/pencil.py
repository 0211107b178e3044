"""Sharpened wooden pencils."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.office._stationery import (
    BLACK_INK,
    LABEL,
    NICKEL,
    bands,
    labelled,
    laid,
    legend,
)
from mixcount_gen.assets.modelling.curves import at_height, circle
from mixcount_gen.assets.modelling.finishes import matte, wood
from mixcount_gen.assets.modelling.paint import Color, ink_on, mix
from mixcount_gen.assets.modelling.shapes import loft
from mixcount_gen.assets.modelling.turned import rod
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["colored", "eraser", "striped", "short", "carpenter"]

_SIDES = 48
_ANGLES = np.linspace(0, 2 * np.pi, _SIDES, endpoint=False)
_HEXAGON = circle(np.minimum(3.7 / np.cos(_ANGLES % (np.pi / 3) - np.pi / 6), 4.15), _SIDES)
_FLAT = circle(1 / np.linalg.norm(circle(1, _SIDES) / (7.5, 3.7), ord=6, axis=1), _SIDES)
_GRAPHITE = Material(rgb("#38383b"), roughness=0.35, metallic=0.4)
_CEDAR, _FOIL = rgb("#e3bd8f"), rgb("#e0c27a")


def build(rng: Rng, color: Color, style: Style) -> list[Part]:
    outline = _FLAT if style == "carpenter" else _HEXAGON
    length = 48 if style == "short" else 150
    # The sharpener bites deepest at the corners, which scallops the paint's edge.
    radii = np.linalg.norm(outline, axis=1)
    shoulder = at_height(outline, length - 3 * (radii - radii.min()) / np.ptp(radii))
    core = outline * 0.35 if style == "carpenter" else circle(1.6 if style == "colored" else 1.15, _SIDES)
    lead = [at_height(core, length + 13), at_height(core * 0.2, length + 19)]
    barrel = loft([at_height(outline * 0.88, 0), at_height(outline, 0.6), shoulder], capped=True)
    parts = [
        labelled(barrel, _paint(color, style), roughness=0.28, crease=20),
        laid(loft([shoulder, lead[0]], capped=True)).part(wood(_CEDAR, 0.7, grain=(8, 160, 160))),
        laid(loft(lead, capped=True)).part(Material(color, 0.5) if style == "colored" else _GRAPHITE),
    ]
    return parts + _eraser() if style == "eraser" else parts


def _paint(color: Color, style: Style) -> Array:
    ink = ink_on(color, BLACK_INK, _FOIL, threshold=0.25)
    if style == "striped":
        around = np.linspace(0, 2 * np.pi, LABEL[0])[:, None]
        return mix(color, BLACK_INK, np.maximum(np.sin(3 * around) > 0, bands((-1, 0.05))))
    marks = {
        "colored": legend("COLOR", 0.13, 0.24) + bands((0.06, 0.07), (0.08, 0.09)),
        "eraser": legend("No. 2  HB", 0.13, 0.24),
        "short": np.zeros(LABEL),
        "carpenter": legend("MEDIUM", 0.2, 0.4),
    }
    return mix(color, ink, marks[style])


def _eraser() -> list[Part]:
    crimps = [(4.25 - 0.3 * (number % 2), z) for number, z in enumerate([-9, -8, -7, -6, -5, -1, 0, 1, 2, 3])]
    return [
        laid(rod(crimps, 0.3, sides=20)).part(NICKEL),
        laid(rod([(3.7, -16), (3.7, -8)], 1.3, sides=20)).part(matte(rgb("#e5838a"))),
    ]
