"""Coins of no real currency, with a different relief on each face."""

from dataclasses import replace
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.household._relief import (
    SIZE,
    beading,
    legend,
    polar,
    portrait,
    wreath,
)
from mixcount_gen.assets.modelling.curves import at_height, circle
from mixcount_gen.assets.modelling.finishes import Metal, metal
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import blurred, color_map, lettering, mix, normal_map, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import loft
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

Shape = Literal["round", "seven-sided", "scalloped", "square"]
Hole = Literal["round", "square"] | None

_POINTS = 112  # on an outline: a multiple of 4 and of 7
_RIM = [(1, 0.063), (0.985, 0.075), (0.945, 0.075), (0.925, 0.055)]  # (share of the outline, z)
_HOLE_RIM = [(1.3, 0.055), (1.15, 0.075), (1, 0.065)]
_CORE = 0.66  # the radius of a bimetallic coin's centre


def build(rng: Rng, alloy: Metal, shape: Shape = "round", hole: Hole = None, core: Metal | None = None) -> list[Part]:
    outline = _outline(shape)
    inner = _polygon(4, 0.99) * 0.3 if hole == "square" else circle(0.22 if hole else 0, _POINTS)
    upper = [(outline * share, z) for share, z in _RIM]
    upper += [(inner * share, z) for share, z in (_HOLE_RIM if hole else _HOLE_RIM[:1])]
    lower = [(ring, -z) for ring, z in reversed(upper)]
    rings = [*lower, *upper]
    if hole:
        rings.append(lower[0])  # closes the wall of the hole
    coin = loft([at_height(ring, z) for ring, z in rings])
    faces, edge = coin.split(lambda points: abs(points[:, 2]) > 0.04)
    field = float(np.linalg.norm(outline, axis=1).min())
    reeds = normal_map(np.tile(0.0007 * np.sin(np.arange(512) * np.pi / 3), (2, 1)))
    return [
        _side_by_side(faces).part(_struck(rng, _designs(rng, field, bool(hole)), alloy, core), crease=25),
        edge.part(replace(metal(alloy), normal_map=reeds)),
    ]


def _outline(shape: Shape) -> Array:
    if shape == "scalloped":
        return circle(0.945 + 0.055 * np.cos(np.arange(_POINTS) * 2 * np.pi / 8), _POINTS)
    if shape == "round":
        return circle(1, _POINTS)
    return _polygon(7, 0.99) if shape == "seven-sided" else _polygon(4, 0.9)


def _polygon(sides: int, sharpness: float) -> Array:
    """Return a regular polygon within the unit circle. Its corners round off as `sharpness` falls below 1."""
    from_side = np.arcsin(sharpness * np.sin(np.arange(_POINTS) * np.pi * sides / _POINTS)) * 2 / sides
    return circle(np.cos(from_side).min() / np.cos(from_side), _POINTS)


def _designs(rng: Rng, field: float, holed: bool) -> Array:
    """Return the reliefs of heads and tails side by side, each within a radius of `field`."""
    motto = rng.choice(["LIBERTY * UNITY * PEACE", "HONOR * TRUTH * COURAGE", "FREEDOM AND JUSTICE *"])
    heads = legend(f"{motto} {rng.integers(1950, 2020)}", 0.76 * field, 0.15 * field)
    heads += wreath(0.52 * field) if holed else portrait(rng, 0.58 * field)
    tails = beading(0.86 * field) + wreath(0.68 * field)
    if not holed:
        tails += lettering((SIZE, SIZE), str(rng.choice([1, 2, 5, 10, 20, 50])), 0.38 * field, bold=0.03)
    return np.hstack([heads, tails])


def _struck(rng: Rng, relief: Array, alloy: Metal, core: Metal | None) -> Material:
    """Return metal struck with the relief. Handling polishes the high points and leaves dirt beside them."""
    radius = np.tile(polar()[0], 2)
    colors = mix(alloy.color, (core or alloy).color, smoothstep(radius, _CORE + 0.01, _CORE - 0.01))
    dirt = (2.2 * (blurred(relief, 3) - relief)).clip(0, 1) + 0.4 * smoothstep(radius, 0.8, 0.95)
    wear = clouds(rng, 2 * SIZE, 8, detail=0.7)[:SIZE]
    return Material(
        roughness=1,
        metallic=1,
        color_map=color_map(shaded(colors, 0.06 * wear - 1.3 * dirt - 0.2 * (1 - relief.clip(0, 1)))),
        roughness_map=to_bytes(alloy.roughness + 0.06 + 0.2 * dirt + 0.03 * wear - 0.08 * relief),
        normal_map=normal_map(0.005 * blurred(relief, 1)),
    )


def _side_by_side(mesh: Mesh) -> Mesh:
    """Return the mesh with the left half of a picture on its top, and the right half on its bottom."""
    x, y, z = np.moveaxis(mesh.vertices[mesh.faces], -1, 0)
    return replace(mesh, uv=np.dstack([np.where(z > 0, 1 + x, 3 - x) / 4, (1 + y) / 2]))
