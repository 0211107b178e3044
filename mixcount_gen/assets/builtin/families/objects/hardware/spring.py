"""Coil springs, lying on their side."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import coiled, lying
from mixcount_gen.assets.modelling.curves import arc, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import tube
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["compression", "conical", "extension", "torsion", "die"]
_STEPS = 22  # in each turn


def build(rng: Rng, finish: Finish, style: Style, coils: float, color: Color = WHITE) -> list[Part]:
    turns = np.linspace(0, coils, round(coils * _STEPS) + 1)
    return [finished(rng, lying(_spring(style, turns)), finish, color, crease=55)]


def _spring(style: Style, turns: Array) -> Mesh:
    match style:
        case "compression":
            return tube(_helix(turns, 5.5, _closed_ends(turns, 1.5, 3.9)), 0.75, 8)
        case "conical":
            radii = np.interp(turns, [0.7, turns[-1] - 0.5], [9, 3.2])
            return tube(_helix(turns, radii, _closed_ends(turns, 1.4, 3.8)), 0.7, 8)
        case "die":
            section = rounded_rectangle(3.8, 2.4, 0.8, 2) + np.array([8, 0])
            return coiled(section, turns, _closed_ends(turns, 2.4, 5))
        case "extension":
            coil = _helix(turns, 4.5, 1.4 * turns)
            loop = _end_loop(4.5)
            return tube([*loop[::-1] * (1, -1, -1), *coil[2:-2], *loop + np.array([0, 0, coil[-1, 2]])], 0.68, 8)
        case "torsion":
            coil = _helix(turns, 5.5, 1.55 * turns)
            angle = 2 * np.pi * turns[-1]
            legs = [coil[0] - (0, 20, 0), coil[-1] + 20 * np.array([-np.sin(angle), np.cos(angle), 0])]
            return tube([legs[0], *coil, legs[1]], 0.75, 8).turned(y=-90)


def _helix(turns: Array, radius: ArrayLike, heights: Array) -> Array:
    angles = 2 * np.pi * turns
    return np.column_stack([radius * np.cos(angles), radius * np.sin(angles), heights])


def _closed_ends(turns: Array, wire: float, pitch: float) -> Array:
    """Return the height at each turn of a coil whose first and last turns touch their neighbors."""
    return wire * turns + (pitch - wire) * np.clip(turns - 1, 0, turns[-1] - 2)


def _end_loop(radius: float) -> Array:
    """Return a last turn, bent up from the end of a coil into the XZ plane."""
    x, z = arc(radius, -25, 235, 18, (0, radius + 0.5)).T
    return np.vstack([(radius, -0.8, 0.3), (0.93 * radius, 0, 1.5), np.column_stack([x, np.zeros_like(x), z])])
