"""House plants in pots."""

from typing import NamedTuple

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._pottery import Glaze
from mixcount_gen.assets.modelling.curves import circle, filleted, spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import Color, color_map, mix, normal_map, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe, loft, tube
from mixcount_gen.assets.modelling.uv import wrapped
from mixcount_gen.core.arrays import Vec2, Vec3
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_SOIL_LEVEL, _GOLDEN_ANGLE = 84, 137.5


class _Habit(NamedTuple):
    """How a plant grows. Each pair runs from its youngest leaf to its oldest."""

    leaves: int
    stalk: Vec2
    length: Vec2
    width: float  # as a share of the length
    lean: Vec2  # degrees from upright
    droop: float  # degrees more by the tip
    thickness: float


_HABITS = {
    "succulent": _Habit(38, (4, 10), (22, 72), 0.5, (8, 72), -14, 7),
    "spiky": _Habit(17, (2, 4), (170, 120), 0.17, (3, 36), 20, 6),
    "arching": _Habit(42, (2, 6), (120, 175), 0.085, (6, 40), 100, 0.8),
    "leafy": _Habit(26, (115, 48), (55, 78), 0.66, (6, 58), 75, 0.8),
}


def build(rng: Rng, habit: str, pot: Glaze, color: Color, markings: Color) -> list[Part]:
    side = [(0, 0), (40, 0), (53, 74), (57, 74), (59, 95), (53, 95), (50, 78)]
    soil = lathe([(radius, _SOIL_LEVEL) for radius in np.linspace(53, 0, 12)], 48).projected()
    crumbs = clouds(rng, 256, 40, 0.8)
    earth = Material(
        roughness=0.95,
        color_map=color_map(shaded((0.035, 0.022, 0.013), 0.6 * crumbs)),
        normal_map=normal_map(0.004 * crumbs),
    )
    growth, skin = _HABITS[habit], _skin(rng, habit, color, markings)
    shoots = [
        _shoot(rng, growth, number / growth.leaves).turned(z=number * _GOLDEN_ANGLE + rng.normal(0, 8))
        for number in range(growth.leaves)
    ]
    tones = np.concatenate([np.full(shoot.vertices.shape, rng.uniform(0.65, 1)) for shoot in shoots])
    return [
        wrapped(lathe(filleted(side, 2.5), 64)).part(pot.fired(rng)),
        soil.part(earth),
        Mesh.joined(shoots).moved(z=_SOIL_LEVEL - 1).part(skin, tones, crease=60),
    ]


def _shoot(rng: Rng, habit: _Habit, age: float) -> Mesh:
    """Return a leaf on its stalk, leaning towards +X."""
    stalk, length, lean = (
        np.interp(age, (0, 1), pair) * rng.uniform(0.88, 1.12) for pair in (habit.stalk, habit.length, habit.lean)
    )
    along = np.linspace(0, 1, 13)
    # A leaf on a long stalk tips over at its base to face the light.
    pitch = np.radians(lean + habit.droop * (along if stalk < 30 else 0.55 + 0.45 * along))
    tangents = np.column_stack([np.sin(pitch), 0 * pitch, np.cos(pitch)])
    root = np.array([3 + 9 * age, 0, 0])
    base = root + stalk * np.array([np.sin(np.radians(lean)), 0, np.cos(np.radians(lean))])
    midrib = base + (tangents.cumsum(axis=0) - tangents[0]) * length / (len(along) - 1)
    swell = np.sin(np.pi * (0.02 + 0.975 * along) ** (1.5 if habit.droop < 0 else 0.7)) ** 0.75
    across, through = circle(1, 10).T
    rings = []
    for point, tangent, share in zip(midrib, tangents, swell, strict=True):
        sideways = across * share * habit.width * length / 2
        lift = through * share * habit.thickness / 2 + 0.3 * np.abs(sideways)
        rings.append(point + np.outer(sideways, (0, 1, 0)) + np.outer(lift, np.cross(tangent, (0, 1, 0))))
    stem = tube(spline([root, (root + base) / 2 - (0.05 * stalk, 0, 0), base], 5), 1.4, 5)
    return Mesh.joined([loft(rings), stem])


def _skin(rng: Rng, habit: str, color: Vec3, markings: Vec3) -> Material:
    x, y = coordinates(256)
    from_midrib = np.abs(np.cos(2 * np.pi * x))
    marks = {
        "succulent": smoothstep(y, 0.25, 0) + 0.4 * from_midrib**8,
        "spiky": 0.5 * smoothstep(clouds(rng, 256, (9, 26)), 0.3, 1.6) + 0.6 * from_midrib**14,
        "arching": smoothstep(from_midrib, 0.5, 0.3),
        "leafy": smoothstep(from_midrib, 0.08, 0.02) + 0.4 * smoothstep(np.sin(48 * y + 9 * from_midrib), 0.85, 1),
    }[habit]
    colors = shaded(mix(color, markings, marks), 0.12 * clouds(rng, 256, 6, 0.7))
    return Material(roughness=0.38, color_map=color_map(colors))
