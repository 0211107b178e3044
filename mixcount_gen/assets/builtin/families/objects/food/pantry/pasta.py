"""Short dried pasta."""

from typing import Literal

import numpy as np
from manifold3d import CrossSection
from numpy.typing import ArrayLike

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import uneven
from mixcount_gen.assets.modelling.curves import at_height, circle, spline
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import Color, near, shaded
from mixcount_gen.assets.modelling.shapes import lathe, loft, slab
from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

Form = Literal["penne", "rigatoni", "macaroni", "fusilli", "farfalle", "shell", "orecchiette", "wheel"]


def build(rng: Rng, form: Form, color: Color, flecks: Color) -> list[Part]:
    builders = {
        "penne": _penne,
        "rigatoni": _rigatoni,
        "macaroni": _macaroni,
        "fusilli": _fusilli,
        "farfalle": _farfalle,
        "shell": _shell,
        "orecchiette": _orecchiette,
        "wheel": _wheel,
    }
    piece = uneven(rng, builders[form](), 0.014, 2)
    semolina = Pattern("stain", (55, 55, 55), 0.6, coverage=0.2, softness=0.12, color=flecks)
    colors = shaded(color, 0.05 * lumps(rng, piece.vertices, 0.9))
    return [piece.part(Material(WHITE, roughness=0.52, patterns=(semolina,)), colors, crease=65)]


def _ridged(radius: float, ridges: int, height: float) -> Array:
    return circle(radius + height * np.tile([0.5, 0.5, -0.5, -0.5], ridges), 4 * ridges)


def _pipe(radius: float, wall: float, ridges: int, rows: int = 8) -> Mesh:
    """Return a ridged pipe from x = -1 to 1."""
    outside, inside = _ridged(radius, ridges, 0.3 * wall), circle(radius - wall, 4 * ridges)
    lip, steps = (outside + inside) / 2, np.linspace(-0.985, 0.985, rows)
    rings = [at_height(lip, -1), *(at_height(outside, z) for z in steps)]
    rings += [at_height(lip, 1), *(at_height(inside, -z) for z in steps)]
    return loft([*rings, rings[0]]).turned(y=90)


def _penne() -> Mesh:
    return _pipe(0.24, 0.075, 15).warped(lambda points: points + np.outer(points[:, 2], (-1.15, 0, 0)))


def _rigatoni() -> Mesh:
    return _pipe(0.4, 0.09, 20).scaled(z=0.9)


def _macaroni() -> Mesh:
    def bent(points: Array) -> Array:
        x, y, z = points.T
        return np.column_stack([(0.75 + y) * np.sin(1.25 * x), (0.75 + y) * np.cos(1.25 * x), z])

    return _pipe(0.28, 0.11, 12, rows=16).warped(bent)


def _fusilli() -> Mesh:
    vanes = circle(0.05 + 0.22 * np.abs(np.cos(np.linspace(0, 3 * np.pi, 36, endpoint=False))) ** 2.2, 36) @ [1, 1j]
    twisted = ((vanes * np.exp(5.2j * z), z) for z in np.linspace(-1, 1, 72))
    rings = [at_height(np.column_stack([ring.real, ring.imag]), z) for ring, z in twisted]
    return loft(rings, capped=True).turned(y=90)


def _farfalle() -> Mesh:
    x, across = np.meshgrid(np.linspace(-1, 1, 25), np.linspace(-1, 1, 37), indexing="ij")
    pinch = np.exp(-(np.abs(x / 0.5) ** 1.6))
    pleats = (0.02 + 0.13 * near(x, 0.65)) * np.cos(2.4 * np.pi * across)
    pinking = 0.05 * x**15 * np.cos(9 * np.pi * across)
    return _rolled_out(np.dstack([x + pinking, 0.74 * across * (1 - 0.7 * pinch), pleats + 0.08 * x**2]), 0.07)


def _shell() -> Mesh:
    x, around = np.meshgrid(np.linspace(-1, 1, 64), np.linspace(-1, 1, 21), indexing="ij")
    radius = (0.06 + 0.56 * np.cos(x * np.pi / 2) ** 0.8) * (1 - 0.25 * around.clip(0) ** 3)
    angle = around * (2.05 - 0.3 * x**2)
    ridges = np.resize([0.085, 0.085, 0.045], len(x))[:, None, None]
    return _rolled_out(np.dstack([x, radius * np.sin(angle), -0.85 * radius * np.cos(angle)]), ridges).turned(x=15)


def _orecchiette() -> Mesh:
    underside = [(0, -0.5), (0.45, -0.38), (0.72, -0.1), (0.92, -0.05), (1, 0.06)]
    hollow = [(0.88, 0.17), (0.7, 0.1), (0.58, -0.1), (0.36, -0.29), (0, -0.38)]
    cup = lathe(spline([*underside, *hollow], 40), 64)
    x, y, z = cup.vertices.T
    knife_marks = 0.012 * np.sin(26 * x + 5 * y**2) * (z < -0.1)
    return cup.displaced(knife_marks).warped(lambda points: points * (1, 0.88, 1) + np.outer(y**2, (0, 0, 0.18)))


def _wheel() -> Mesh:
    rim = CrossSection([_ridged(1, 24, 0.04)]) - CrossSection.circle(0.85, 36)
    spokes = [CrossSection.square((1.8, 0.12), center=True).rotate(angle) for angle in (0, 60, 120)]
    return slab(sum(spokes, rim + CrossSection.circle(0.3, 24)) - CrossSection.circle(0.16, 16), 0.6, 0.02)


def _rolled_out(grid: Array, thickness: ArrayLike) -> Mesh:
    """Return a sheet of dough, centred on a (rows, columns, 3) grid."""
    offsets = unit(np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1))) * np.asarray(thickness) / 2
    rings = np.concatenate([grid - offsets, (grid + offsets)[:, ::-1]], axis=1)
    edges = np.concatenate([grid, grid[:, ::-1]], axis=1)
    return loft([edges[0], *rings, edges[-1]])
