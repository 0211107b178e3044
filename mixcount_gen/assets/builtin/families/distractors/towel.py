"""Folded towels."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import SIZE
from mixcount_gen.assets.modelling.curves import arc
from mixcount_gen.assets.modelling.noise import clouds, coordinates, lumps
from mixcount_gen.assets.modelling.paint import Color, color_map, mix, normal_map, shaded, stripe
from mixcount_gen.assets.modelling.shapes import loft
from mixcount_gen.core.arrays import Array, Vec2, Vec3, unit
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_LENGTH, _WIDTH, _LAYER = 240, 170, 11


def build(rng: Rng, color: Color, accent: Color, weave: str) -> list[Part]:
    towel = loft([_ring(y, swell) for y, swell in _stations()]).projected()
    rumples = np.column_stack([lumps(rng, towel.vertices, wavelength) for wavelength in (130, 110, (70, 120, 300))])
    towel = towel.warped(lambda points: points + rumples * (1.8, 1.8, 1.4))
    return [towel.part(_cloth(rng, color, accent, weave), crease=80)]


def _stations() -> list[Vec2]:
    """Return places across the towel, each with the fraction of its full thickness that it has there."""
    hem = [(-_WIDTH / 2, 0.0), (0.6 - _WIDTH / 2, 0.5), (3 - _WIDTH / 2, 0.85)]
    return [
        *hem,
        *((y, 1) for y in np.linspace(8 - _WIDTH / 2, _WIDTH / 2 - 8, 22)),
        *((-y, swell) for y, swell in hem[::-1]),
    ]


def _ring(y: float, swell: float) -> Array:
    """Return a cross-section of the cloth, which doubles back twice."""
    end = _LENGTH / 2 - _LAYER
    run = np.linspace(-end, end, 26)
    bottom, between, top = (np.column_stack([run, np.full_like(run, layer * _LAYER)]) for layer in range(3))
    right = arc(_LAYER / 2, -90, 90, 8, (end, _LAYER / 2))
    left = arc(_LAYER / 2, 270, 90, 8, (-end, 1.5 * _LAYER))
    middle = np.concatenate([bottom[:-1], right, between[-2:0:-1], left, top[1:-1]])
    tangents = unit(np.gradient(middle, axis=0))
    across = tangents[:, ::-1] * (-1, 1) * 0.49 * _LAYER * swell
    cut = np.concatenate(
        [middle + across, [middle[-1] + 4 * tangents[-1]], (middle - across)[::-1], [middle[0] - 4 * tangents[0]]]
    )
    return np.insert(cut, 1, y, axis=1)


def _cloth(rng: Rng, color: Vec3, accent: Vec3, weave: str) -> Material:
    x, y = coordinates(SIZE)
    pile = clouds(rng, SIZE, (130, 95), 0.4)
    match weave:
        case "checked":
            dye, nap = (stripe(x % 0.125, 0.06, 0.06) + stripe(y % 0.167, 0.08, 0.08)) ** 0.6 / 1.5, 0.4 * pile
        case "striped":
            from_middle = np.abs(y - 0.5)
            dye, nap = stripe(from_middle, 0.3, 0.07) + stripe(np.abs(from_middle - 0.3), 0.065, 0.014), 0.5 * pile
        case _:  # terry, with a flat woven band
            dye = stripe(x, 0.76, 0.11)
            nap = pile * (1 - dye) + dye * (0.7 * np.sin(400 * x) - 1)
    colors = shaded(mix(color, accent, dye), 0.1 * nap + 0.04 * clouds(rng, SIZE, 14))
    return Material(roughness=1, ior=1.1, color_map=color_map(colors), normal_map=normal_map(0.0012 * nap))
