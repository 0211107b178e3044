"""The covers of balls that are sewn or glued together from panels."""

import itertools
from functools import cache

import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.assets.builtin.families.objects.toys._globe import directions, grit, skin, within
from mixcount_gen.assets.modelling.curves import resampled
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import mix, shaded, smoothstep
from mixcount_gen.core.arrays import Array, Vec3, unit
from mixcount_gen.core.color import luminance, rgb
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_HIDE, _THREAD = rgb("#ecebe4"), rgb("#b3181f")
_GOLDEN = (1 + 5**0.5) / 2


def tennis(rng: Rng, color: Vec3) -> Material:
    distance, _ = _from_curved_seam()
    seam, fuzz = within(distance, 0.04), grit(rng, 0.7)
    felt = shaded(color, 0.09 * fuzz + 0.04 * grit(rng, 3) - 0.3 * smoothstep(distance, 0.1, 0.03))
    return skin(mix(felt, rgb("#dedccb"), seam), 1, 0.003 * fuzz * (1 - seam) + _groove(distance, 0.1, 0.025))


def baseball(rng: Rng, color: Vec3) -> Material:
    distance, along = _from_curved_seam()
    stitches = within(distance, 0.11) * smoothstep(np.sin(2 * np.pi * (84 * along + 7 * distance)), -0.4, 0.2)
    leather = shaded(color, 0.03 * lumps(rng, directions(), 1) - 0.9 * within(distance, 0.008))
    return skin(mix(leather, _THREAD, stitches), 0.5, 0.008 * stitches - _groove(distance, 0.16, 0.02))


def cricket(rng: Rng, color: Vec3) -> Material:
    x, y, z = np.moveaxis(directions(), -1, 0)
    rows = sum(within(abs(abs(x) - offset), 0.014) for offset in (0.05, 0.125, 0.2))
    stitches = rows * smoothstep(np.sin(60 * np.arctan2(y, z)), -0.9, -0.3)
    leather = shaded(color, 0.1 * lumps(rng, directions(), 0.9) - within(abs(x), 0.008))
    thread = rgb("#e5d8b4") if luminance(color) < 0.5 else rgb("#1d4a2c")
    return skin(mix(leather, thread, stitches), 0.25, 0.006 * stitches - _groove(abs(x), 0.25, 0.02))


def basketball(rng: Rng, color: Vec3) -> Material:
    x, y, z = abs(np.moveaxis(directions(), -1, 0))
    distance = np.minimum(np.minimum(x, y), abs(np.arcsin(x) - 0.85 + 0.55 * z**2 / (y**2 + z**2)))
    channel, pebbles = within(distance, 0.026), grit(rng, 0.8)
    heights = 0.0015 * pebbles * (1 - channel) + _groove(distance, 0.06, 0.015)
    return skin(mix(shaded(color, 0.06 * pebbles), rgb("#161413"), channel), 0.55, heights)


def soccer(rng: Rng, color: Vec3) -> Material:
    pentagons = _signs_and_shifts(0, 1, _GOLDEN)
    hexagons = np.concatenate([_signs_and_shifts(1, 1, 1), _signs_and_shifts(0, _GOLDEN, 1 / _GOLDEN)])
    nearness = directions() @ np.concatenate([0.974 * pentagons, hexagons]).T.astype(np.float32)
    second, first = np.moveaxis(np.sort(nearness)[..., -2:], -1, 0)
    return _panelled(mix(_HIDE, color, nearness.argmax(axis=-1) < len(pentagons)), (first - second) / 0.68)


def volleyball(rng: Rng, color: Vec3) -> Material:
    """Return a cover with three strips on each face of a swollen cube. The middle strips take the colour."""
    reach = abs(directions())
    face = reach.argmax(axis=-1)[..., None]
    out, across, along = (np.take_along_axis(reach, (face + turn) % 3, -1)[..., 0] for turn in range(3))
    from_middle = across - 0.3 * out
    distance = np.minimum(abs(from_middle), (out - np.maximum(across, along)) / 1.4)
    return _panelled(mix(_HIDE, color, from_middle < 0), distance)


def football(rng: Rng, color: Vec3) -> Material:
    x, y, z = np.moveaxis(directions(), -1, 0)
    seam, pebbles = np.minimum(abs(x), abs(y)), grit(rng, 0.8)
    rungs = within(abs(y), 0.13) * within(abs((z + 0.04) % 0.08 - 0.04), 0.014)
    laces = np.maximum(rungs, within(abs(y), 0.035)) * within(abs(z), 0.3) * (x < 0)
    white = np.maximum(laces, within(abs(abs(z) - 0.56), 0.045))
    leather = shaded(color, 0.09 * pebbles - within(seam, 0.012))
    return skin(mix(leather, _HIDE, white), 0.5, 0.001 * pebbles + 0.012 * laces + _groove(seam, 0.08, 0.02))


@cache
def _from_curved_seam() -> tuple[Array, Array]:
    """Return each pixel's distance from the seam between two dog-bone panels, and how far along it, from 0 to 1."""
    t = np.linspace(0, 2 * np.pi, 200)
    seam = [0.7 * np.cos(t) + 0.3 * np.cos(3 * t), 0.7 * np.sin(t) - 0.3 * np.sin(3 * t), 0.9165 * np.sin(2 * t)]
    distance, nearest = KDTree(resampled(np.transpose(seam), 1000)).query(directions(), distance_upper_bound=0.17)
    return distance.clip(0, 0.17), nearest / 999


def _signs_and_shifts(x: float, y: float, z: float) -> Array:
    """Return the unit vectors that every change of sign and cyclic shift of (x, y, z) gives."""
    signed = np.array(list(itertools.product((x, -x), (y, -y), (z, -z)))) + 0.0
    return unit(np.unique(np.concatenate([np.roll(signed, shift, axis=1) for shift in range(3)]), axis=0))


def _panelled(colors: Array, from_seam: Array) -> Material:
    return skin(shaded(colors, -1.3 * within(from_seam, 0.009)), 0.35, _groove(from_seam, 0.07, 0.014))


def _groove(distance: Array, reach: float, depth: float) -> Array:
    return -depth * smoothstep(distance, reach, -reach / 4)
