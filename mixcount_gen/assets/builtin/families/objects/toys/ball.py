"""Balls for sports and games."""

import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.assets.builtin.families.objects.toys._globe import directions, grit, skin, within
from mixcount_gen.assets.builtin.families.objects.toys._sewn_balls import (
    baseball,
    basketball,
    cricket,
    football,
    soccer,
    tennis,
    volleyball,
)
from mixcount_gen.assets.modelling.paint import Color, lettering, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import sphere
from mixcount_gen.core.arrays import Array, Vec3, sphere_directions
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_IVORY, _INK = rgb("#efeadb"), rgb("#111113")


def build(rng: Rng, color: Color, game: str, number: int = 0) -> list[Part]:
    cover = _billiard(color, number) if game == "billiard" else _COVERS[game](rng, color)
    ball = sphere(1, 48)
    if game == "football":
        ball = ball.warped(_pointed).turned(y=90).turned(x=25)
    if game == "billiard":
        ball = ball.turned(y=-30, z=-60)  # number forwards
    return [ball.part(cover, crease=80)]


def _pointed(points: Array) -> Array:
    taper = (1.03 - points[:, 2] ** 2) ** 0.35
    return points * np.column_stack([taper, taper, np.full_like(taper, 1.65)])


def _golf(rng: Rng, color: Vec3) -> Material:
    distance, _ = KDTree(sphere_directions(250)).query(directions())
    dimples = (1 - (distance / 0.108) ** 2).clip(0)
    return skin(shaded(color, -0.2 * dimples), 0.25, -0.022 * dimples)


def _beach(rng: Rng, color: Vec3) -> Material:
    x, y, z = np.moveaxis(directions(), -1, 0)
    from_axis = np.hypot(x, y)
    from_weld = np.sin(3 * np.arctan2(y, x)) * from_axis / 3
    gores = within(from_weld, 0) * within(-from_axis, -0.2)
    puckers = np.sin(70 * z + 2 * grit(rng, 5)) * smoothstep(abs(from_weld), 0.1, 0)
    heights = 0.002 * puckers - 0.012 * smoothstep(abs(from_weld), 0.07, 0)
    return skin(mix(rgb("#eeeeea"), color, gores), 0.2, heights)


def _billiard(color: Vec3, number: int) -> Material:
    """Return a billiard ball's material. Balls 1 to 8 are solid and 9 to 15 are striped."""
    _, y, z = np.moveaxis(directions(), -1, 0)
    colors = mix(_IVORY, color, within(abs(z), 0.56 if number > 8 else 2))
    digits = lettering((len(z), len(z)), str(number), 0.17, bold=0.03)
    spots = mix(_IVORY, _INK, np.roll(np.tile(digits, 2), len(z) // 2, axis=1))
    return skin(mix(colors, spots, within(np.hypot(y, z), 0.41)), 0.06)


_COVERS = {
    "tennis": tennis,
    "baseball": baseball,
    "cricket": cricket,
    "basketball": basketball,
    "soccer": soccer,
    "volleyball": volleyball,
    "football": football,
    "golf": _golf,
    "beach": _beach,
}
