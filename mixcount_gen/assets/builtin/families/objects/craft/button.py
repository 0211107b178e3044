"""Sew-through buttons, toggles and domed shank buttons."""

from typing import Literal

from mixcount_gen.assets.builtin.families.objects.craft._notions import OUTLINES, Finish, surface
from mixcount_gen.assets.modelling.curves import at_height, circle, filleted, spline
from mixcount_gen.assets.modelling.finishes import WHITE, Metal
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe, swept, tube
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Shape = Literal["round", "square", "heart", "star", "flower", "toggle", "domed"]


def build(
    rng: Rng,
    shape: Shape = "round",
    holes: int = 2,
    color: Color = WHITE,
    finish: Finish = "plastic",
    alloy: Metal | None = None,
) -> list[Part]:
    if shape == "toggle":
        button = _toggle()
    elif shape == "domed":
        button = _domed()
    else:
        button = _sew_through(OUTLINES[shape], circle(2.5 if shape in ("round", "square") else 2, holes))
    return [button.part(surface(finish, color, alloy))]


def _sew_through(outline: Array, holes: Array) -> Mesh:
    profile = [(0, 0), (6.5, 0), (9, 0.7), (9, 3), (7.2, 3), (6.5, 1.9), (4, 2.05), (0, 2.1)]
    hole = lathe([(0, -1), (1.5, -0.3), (1.05, 0.3), (1.05, 1.7), (1.5, 2.4), (0, 3)], 16)
    drills = Mesh.joined(hole.moved(x, y) for x, y in holes)
    return Mesh.of(swept(outline, filleted(profile, 0.8)).solid() - drills.solid())


def _toggle() -> Mesh:
    flank = spline([(2.8, -17), (4.8, -9), (5.6, 0), (4.8, 9), (2.8, 17)], 13)
    barrel = lathe([(0, -17.8), (2, -17.7), *flank, (2, 17.7), (0, 17.8)], 28).turned(y=90)
    hole = lathe([(0, -7), (2.8, -6), (1.7, -4), (1.7, 4), (2.8, 6), (0, 7)], 16)
    return Mesh.of(barrel.solid() - Mesh.joined(hole.moved(x) for x in (-4, 4)).solid())


def _domed() -> Mesh:
    """Return a button with a rim like twisted cord, and a loop behind to sew it on by."""
    dome = spline([(8.2, 1), (6.4, 3), (3.4, 4.4), (0, 4.8)], 9)
    body = lathe([(0, -1), (5, -0.9), (8.6, -0.2), *dome], 40)
    cord = tube(at_height(circle(8.6, 120), 0.5), [0.7, 0.95, 0.95] * 40, sides=6, closed=True)
    shank = tube(at_height(circle(2, 16)), 0.65, sides=8, closed=True).turned(x=90).moved(z=-2.2)
    return Mesh.joined([body, cord, shank])
