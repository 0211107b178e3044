"""Hardcover books, alone or in a stack."""

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import PAPER, SIZE, page_edges, worn
from mixcount_gen.assets.modelling.curves import filleted, spline
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import Color, lettering, mix, smoothstep, stripe
from mixcount_gen.assets.modelling.shapes import box, slab
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_TITLES = ("THE LONG\nWINTER", "COLLECTED\nPOEMS", "A SHORT\nHISTORY", "MODERN\nESSAYS", "NORTHERN\nJOURNEYS")
_GILT, _BOARD = (0.7, 0.5, 0.16), 2.6


def build(rng: Rng, covers: list[Color], jacket: bool = False) -> list[Part]:
    parts, z = [], 0.0
    for number, color in enumerate(covers):
        height, thickness = 235 - 16 * number, rng.uniform(22, 36)
        askew = rng.uniform(-14, 14)
        turn = 90 + askew if number > 0 else 90  # the bottom book lies square
        cover, pages = (mesh.turned(z=turn).moved(z=z) for mesh in _bound(0.68 * height, height, thickness))
        parts += [cover.part(_cover(rng, color, jacket)), pages.part(page_edges(rng))]
        z += thickness
    return parts


def _bound(width: float, height: float, thickness: float) -> tuple[Mesh, Mesh]:
    """Return the cover and the pages, with the spine at -X."""
    left, right, top = -width / 2, width / 2, thickness
    hinge = [(left + 13, top), (left + 10, top - 1.3), (left + 7, top)]
    board = [(left + 4, top - _BOARD), (right, top - _BOARD), (right, top)]
    upper = np.array(
        [*filleted([*board, *hinge], 1), *spline([(left + 3, top), (left - 1, top - 4), (left - 3, top / 2 + 1)], 7)]
    )
    cover = slab(np.concatenate([upper, upper[::-1] * (1, -1) + (0, top)]), height, 0.4).turned(x=90)
    pages = box(width - 8, height - 7, thickness - 2 * _BOARD + 0.4, 0.6, steps=1).moved(z=thickness / 2)
    return cover.projected(), pages.projected("xz")


def _cover(rng: Rng, color: Vec3, jacket: bool) -> Material:
    x, y = coordinates(SIZE)
    title = lettering((SIZE, SIZE), str(rng.choice(_TITLES)), 0.105, (0.54, 0.28), 0.03)
    byline = lettering((SIZE, SIZE), "NEW EDITION", 0.045, (0.54, 0.84))
    if not jacket:
        rules = (stripe(np.abs(y - 0.5), 0.43, 0.008) + stripe(np.abs(y - 0.5), 0.41, 0.004)) * stripe(x, 0.54, 0.78)
        return worn(rng, mix(color, _GILT, title + byline + rules), 0.65)
    colors = np.asarray(PAPER)
    for number in range(4):  # a print of receding hills
        skyline = 0.5 + 0.08 * number + 0.025 * clouds(rng, SIZE, 2, 0.3)[0]
        colors = mix(colors, color, 0.3 * (number + 0.8) * smoothstep(y - skyline, 0, 0.004))
    return worn(rng, mix(mix(colors, color, title), PAPER, byline), 0.35)
