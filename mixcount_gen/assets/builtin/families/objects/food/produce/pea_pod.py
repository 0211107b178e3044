"""Pea pods, split open along one seam."""

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import bent, posed
from mixcount_gen.assets.builtin.families.objects.food.produce._greenery import calyx, stalk
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lopsided, lumps
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import sphere
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_ROWS, _WALL_POINTS = 44, 15
_STALK = rgb("#6d8c34")


def build(rng: Rng, color: Color, lining: Color, peas: Color) -> list[Part]:
    """Build a pod along Z with its opening towards Y, in units of a pea's radius, and then lay it down."""
    count, bend = int(rng.integers(6, 9)), rng.uniform(20, 34)
    places = 1.82 * (np.arange(count) - (count - 1) / 2)
    rings = bent(_shell(rng, places), bend)
    outer_wall = rings[:, :_WALL_POINTS]
    skin = Skin(rng, rings, 60_000)
    inside = smoothstep(np.abs(skin.around / np.pi - 1.47), 0.56, 0.5) + smoothstep(skin.around, 0.08, 0)
    veins, patches = skin.streaks(50, 22), skin.mottle(3.0)
    seam = smoothstep(np.abs(skin.around / np.pi - 0.467), 0.03, 0.01)
    colors = shaded(mix(color, lining, inside + 0.4 * seam), 0.05 * veins + 0.09 * patches)
    parts = [
        skin.part(colors, 0.38, 0.004 * veins + 0.01 * patches + 0.03 * seam),
        _peas(rng, places, bend, peas),
        calyx(rng, outer_wall, 5, 1.5, 0.55, 0.3, _STALK),
        stalk(rng, outer_wall, 1.7, [0.26, 0.14, 0.12, 0.14], _STALK, lean=0.6),
    ]
    return posed(parts, x=90, z=-30)


def _shell(rng: Rng, places: Array) -> Array:
    """Return C-shaped rings, which run round the outside from lip to lip and back along the lining."""
    t = -np.cos(np.linspace(0, np.pi, _ROWS))[:, None]
    z = t * (places[-1] + 3.1)
    girth = (1 - np.abs(t) ** 3.6) * (1 + 0.025 * np.cos(2 * np.pi * (z - places[0]) / 1.82))
    reach = np.pi * (1 - rng.uniform(0.42, 0.48) * (1 - t**4))
    angles = np.linspace(-1, 1, _WALL_POINTS) * reach
    angles = np.concatenate([angles, angles[:, ::-1]], axis=1)
    radius = girth * np.repeat([1.55, 1.38], _WALL_POINTS)
    y = -radius * np.cos(angles) + 0.5 * t**4  # the ends lift like a canoe's
    return np.stack(np.broadcast_arrays(radius * np.sin(angles), y, z), axis=-1)


def _peas(rng: Rng, places: Array, bend: float, color: Color) -> Part:
    sizes = (1 - 0.2 * (places / places[-1]) ** 4) * rng.uniform(0.93, 1.02, len(places))
    peas = Mesh.joined(
        sphere(size, 16).scaled(z=0.97).moved(0.1 * (-1) ** number, -0.3, place)
        for number, (size, place) in enumerate(zip(sizes, places, strict=True))
    ).warped(lambda points: bent(lopsided(rng, points, 0.03), bend))
    colors = shaded(color, 0.1 * lumps(rng, peas.vertices, 3.5) + 0.03 * lumps(rng, peas.vertices, 0.8))
    return peas.part(Material(roughness=0.36), colors, crease=80)
