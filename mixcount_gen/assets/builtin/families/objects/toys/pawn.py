"""Playing pieces: board-game pawns, meeples and chessmen."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.modelling.curves import arc, filleted, spline
from mixcount_gen.assets.modelling.finishes import plastic, wood
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, darker
from mixcount_gen.assets.modelling.shapes import box, lathe, slab, sphere
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

_FOOT = [(0, 0), (14, 0), (14, 3.5), (12.4, 4.5), (13.6, 7), (9.5, 10), (9.8, 11.5)]


def build(rng: Rng, color: Color, piece: str, finish: Literal["plastic", "painted", "wood"] = "plastic") -> list[Part]:
    finishes = {
        "plastic": plastic(color, roughness=0.2),
        "painted": Material(color, 0.45, patterns=(Pattern("stain", (25, 2, 25), 0.4, color=darker(color, 0.6)),)),
        "wood": wood(color, roughness=0.28, grain=(30, 30, 2)),
    }
    return [_PIECES[piece]().part(finishes[finish])]


def _game_pawn() -> Mesh:
    cone = filleted([(0, 0), (6.6, 0), (6.6, 2), (4.2, 7), (2.2, 16.4)], [0, 0.5, 0.8, 4, 0])
    return lathe([*cone, *arc(4.3, -55, 90, 12, (0, 20.2))], 32)


def _meeple() -> Mesh:
    limbs = [(0, 3.6), (2, 0), (8, 0), (7.4, 3), (4.2, 7.4), (8, 7.2), (8, 10), (2.4, 11.3)]
    half = np.array([*limbs, (3.3, 14), (1.7, 16.6)])
    reaches = [0.9, 0.8, 1.4, 2, 0.6, 1.3, 1.3, 0.6, 1.5, 1.5]
    outline = filleted([*half, *(half[:0:-1] * (-1, 1))], [*reaches, *reaches[:0:-1]], 5, closed=True)
    return slab(outline, 6, 0.3)


def _stem(height: float, neck: float, collar: float) -> Array:
    """Return the profile of the foot and waist that all chessmen share, up to the collar under the head."""
    waist = spline([(8, 13), (neck + 1, 8 + 0.4 * height), (neck, height - 3.5)], 6)
    ring = [(collar, height - 2.6), (collar, height - 0.8), (neck, height)]
    return np.concatenate([filleted([*_FOOT, waist[0]], 0.9, 2), waist[1:-1], filleted([waist[-1], *ring], 0.8, 2)])


def _chess_pawn() -> Mesh:
    return lathe([*_stem(32, 4, 8.5), *arc(7.6, -52, 90, 12, (0, 38.3))], 36)


def _rook() -> Mesh:
    tower = filleted([(8, 38), (10.8, 40), (11.3, 50), (7.6, 50), (7.6, 45), (0, 45)], 0.6, 2)
    rook = lathe([*_stem(37, 7.2, 10), *tower], 36).solid()
    for turn in (0, 60, 120):
        rook -= box(30, 3.6, 8, 0.4, 1).turned(z=turn).moved(z=49.5).solid()
    return Mesh.of(rook)


def _bishop() -> Mesh:
    mitre = spline([(4.6, 41), (7.6, 48), (6, 55), (1.8, 61)], 10)
    bishop = lathe([*_stem(40, 4, 9.5), *mitre, *arc(2.5, -40, 90, 6, (0, 63))], 36).solid()
    return Mesh.of(bishop - box(14, 20, 1.7, 0.3, 1).turned(y=-50).moved(5.5, 0, 55).solid())


def _king() -> Mesh:
    crown = filleted([(5.5, 52), (6.4, 58), (10, 66), (4, 68.5), (3, 70), (0, 70)], 1, 2)
    cross = box(3.8, 3, 14, 0.7, 2).solid() + box(11, 2.9, 3.8, 0.7, 2).moved(z=1.5).solid()
    return Mesh.of(lathe([*_stem(51, 4.8, 10.5), *crown], 36).solid() + cross.translate((0, 0, 75)))


def _knight() -> Mesh:
    mane = [(9, 10), (11.5, 26), (10, 42), (2, 51)]
    face = [(0.5, 56), (-3, 50), (-8, 47), (-17, 37), (-14, 32), (-7, 36), (-2.5, 35), (-11, 21), (-8, 10)]
    outline = filleted(mane + face, [0, 7, 6, 1, 2.5, 1, 3, 2.4, 2.4, 2, 2, 5, 0], 4, closed=True)
    horse = slab(outline, 10, 0.9).turned(x=90).solid().refine_to_length(3)
    tapered = (
        Mesh.of(horse)
        .warped(lambda points: points + np.outer(points[:, 1] * (34 - points[:, 2]) / 70, (0, 1, 0)))
        .solid()
    )
    eyes = Mesh.joined(sphere(1.3, 10).moved(-6, side, 44) for side in (-4.6, 4.6))
    return Mesh.of(lathe(filleted([*_FOOT, (11.5, 12.5), (0, 13)], 0.9, 2), 36).solid() + tapered - eyes.solid())


_PIECES = {
    "game pawn": _game_pawn,
    "meeple": _meeple,
    "chess pawn": _chess_pawn,
    "rook": _rook,
    "bishop": _bishop,
    "king": _king,
    "knight": _knight,
}
