"""Turning the sky, and setting up a lamp."""

from dataclasses import dataclass

import numpy as np

from mixcount_gen.core.arrays import Vec2, vec3
from mixcount_gen.core.camera import Camera, transformed
from mixcount_gen.core.catalog import AssetRef
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.core.scene import Lamp, Lighting


@dataclass(frozen=True)
class _LampRanges:
    """How one kind of lamp is set up. Its elevation and its share are drawn from these ranges."""

    elevation: Vec2  # degrees
    sides: Vec2  # in distances of the lamp
    share: Vec2  # of the light on the table; the sky gives the rest


_LAMPS = {
    "softbox": _LampRanges((35, 60), (0.55, 0.7), (0.55, 0.75)),
    "tube": _LampRanges((58, 76), (0.05, 0.9), (0.5, 0.7)),
    "sun": _LampRanges((32, 65), (0.015, 0.015), (0.55, 0.75)),
    "flash": _LampRanges((0, 0), (0.04, 0.06), (0.55, 0.75)),
}
_BESIDE_THE_LENS = (0.06, -0.2, 0.0)  # in focus distances
_WARMTH = 0.06  # small, so that colours keep their names


def light(rng: Rng, hdri: AssetRef, kind: str, camera: Camera) -> Lighting:
    """Return a randomly turned sky, and a lamp of this kind unless it is "none"."""
    rotation = rng.uniform(0, 2 * np.pi)
    if kind == "none":
        return Lighting(hdri, rotation)
    ranges = _LAMPS[kind]
    if kind == "flash":
        position = transformed(camera.world_from_camera, np.multiply(_BESIDE_THE_LENS, camera.focus_distance))
    else:  # from the side or the front: from behind, a flat tray would mirror it into the lens
        up, around = np.radians([rng.uniform(*ranges.elevation), rng.uniform(-215, 35)])
        direction = np.array([np.cos(up) * np.cos(around), np.cos(up) * np.sin(around), np.sin(up)])
        position = direction * camera.focus_distance * rng.uniform(1.2, 2)
    distance, share, warmth = (
        float(np.linalg.norm(position)),
        rng.uniform(*ranges.share),
        rng.uniform(-0.5, 1) * _WARMTH,
    )
    sides = ranges.sides[0] * distance, ranges.sides[1] * distance
    lamp = Lamp(kind, vec3(position), sides, share * distance / float(position[2]), (1 + warmth, 1, 1 - warmth))
    return Lighting(hdri, rotation, 1 - share, (lamp,))
