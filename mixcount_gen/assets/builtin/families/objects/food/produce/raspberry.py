"""Raspberries and blackberries: drupelets packed round a core."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import posed
from mixcount_gen.assets.modelling.curves import distances_along, resampled, spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lopsided, lumps
from mixcount_gen.assets.modelling.paint import Color, darker, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe, sphere
from mixcount_gen.core.arrays import Array, unit
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_THIMBLE = [(0, -1.05), (0.42, -0.9), (0.7, -0.42), (0.78, 0.15), (0.72, 0.55), (0.58, 0.78)]
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


def build(
    rng: Rng, color: Color, sheen: Color, roughness: float, drupelets: int, stretch: float, hollow: bool
) -> list[Part]:
    outside = spline(_THIMBLE if hollow else [*_THIMBLE, (0.25, 0.84)], 40) * (1, stretch * rng.uniform(0.9, 1.08))
    top = outside[-1, 1]
    inside = [(0.42, top - 0.15), (0.42, 0), (0.25, -0.55), (0, -0.7)] if hollow else [(0, top)]
    core = lathe(np.concatenate([resampled(outside, 10), inside]), 14)
    centres, spacing = _packed(rng, outside, drupelets)
    beads = [sphere(spacing * rng.uniform(0.6, 0.66), 10).turned(*rng.uniform(0, 180, 3)) for _ in centres]
    berry = Mesh.joined(bead.moved(*centre) for bead, centre in zip(beads, centres, strict=True))
    corners = len(beads[0].vertices)
    outward = np.repeat(unit(centres), corners, axis=0)
    facing_out = (unit(np.concatenate([bead.vertices for bead in beads])) * outward).sum(axis=1)
    ripeness = np.repeat(rng.normal(0, 0.13, drupelets), corners) + 0.1 * lumps(rng, berry.vertices, 2.5)
    colors = shaded(mix(color, sheen, smoothstep(facing_out, 1, 0.3)), ripeness)
    parts = [
        berry.part(Material(roughness=roughness, ior=1.4), colors, crease=80),
        core.part(Material(darker(color, 0.8), 0.6), crease=80),
    ]
    if not hollow:
        parts.append(sphere(0.2, 10).moved(z=top).part(Material(rgb("#5e5a2a"), 0.8), crease=80))
    return posed(parts, y=-60, z=50)


def _packed(rng: Rng, profile: Array, count: int) -> tuple[Array, float]:
    """Return points wound evenly over a revolved profile, and the distance between neighbours."""
    along = distances_along(profile)
    areas = np.cumsum(2 * np.pi * profile[:, 0] * np.gradient(along))
    steps = np.arange(count)
    radius, z = (np.interp((steps + 0.4) / count * areas[-1], areas, column) for column in profile.T)
    angles = steps * _GOLDEN_ANGLE
    centres = np.column_stack([radius * np.cos(angles), radius * np.sin(angles), z])
    return lopsided(rng, centres + rng.normal(0, 0.008, centres.shape), 0.025), float(np.sqrt(areas[-1] / count))
