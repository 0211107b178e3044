"""Flat and locking washers."""

from typing import Literal

import numpy as np
from manifold3d import CrossSection
from scipy.spatial.transform import Rotation

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import around, coiled, ring
from mixcount_gen.assets.modelling.curves import at_height, circle, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import loft, slab
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["flat", "fender", "square", "split", "outer teeth", "inner teeth"]


def build(rng: Rng, finish: Finish, style: Style, thickness: float, color: Color = WHITE) -> list[Part]:
    return [finished(rng, _washer(style, thickness), finish, color)]


def _washer(style: Style, thickness: float) -> Mesh:
    match style:
        case "flat":
            return ring(5.2, 10.5, thickness, 0.4)
        case "fender":
            return ring(3.3, 16, thickness, 0.4, sides=64)
        case "square":
            return slab(CrossSection([rounded_rectangle(30, 30, 1.5)]) - CrossSection([circle(5.5)]), thickness, 0.4)
        case "split":
            section = rounded_rectangle(3.4, thickness, 0.45, 2) + np.array([7, 0])
            turns = np.linspace(0, 0.94, 44)
            return coiled(section, turns, 1.3 * thickness * turns).turned(z=-45)
        case "outer teeth":
            return _toothed(ring(5.2, 7.4, thickness, 0.2), 8.4, 2.7, 12, thickness)
        case "inner teeth":
            return _toothed(ring(7.7, 10, thickness, 0.2), 6.7, 2.3, 10, thickness)


def _toothed(band: Mesh, radius: float, width: float, count: int, thickness: float) -> Mesh:
    """Return the band with teeth that twist more the farther they reach from it."""
    root = np.linalg.norm(band.vertices[:, :2], axis=1).mean()
    tip = radius + 1.5 * np.sign(radius - root)
    section = at_height(rounded_rectangle(width, 0.96 * thickness, 0.15, 1))
    stations = zip(np.linspace(root, tip, 4), (0, 0, 14, 26), strict=True)
    rings = [
        Rotation.from_euler("z", twist, degrees=True).apply(section) + np.array([0, 0, out]) for out, twist in stations
    ]
    tooth = loft(rings if tip > root else rings[::-1], capped=True).turned(x=90)
    return Mesh.joined([band, *around(tooth, count)])
