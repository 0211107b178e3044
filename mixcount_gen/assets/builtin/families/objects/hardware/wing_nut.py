"""M8 wing nuts."""

from typing import Literal

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import tapped
from mixcount_gen.assets.modelling.curves import filleted, spline
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe, slab
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Wings = Literal["rounded", "angular"]

# The right wing, as (x, z).
_OUTLINES = {
    "rounded": spline(
        [(5, 1.5), (11, 3.5), (17.5, 9), (19.3, 15.5), (15, 19.6), (9.5, 16.5), (6.2, 10), (4.8, 6)], 36, closed=True
    ),
    "angular": filleted([(4.8, 1), (16, 4.5), (18.5, 16), (9.5, 17), (4.8, 7.5)], [0, 2, 1.8, 1.8, 0], 4, closed=True),
}


def build(rng: Rng, finish: Finish, wings: Wings, color: Color = WHITE) -> list[Part]:
    boss = lathe(filleted([(0, 0), (8, 0), (7.8, 1.5), (6, 9.5), (0, 9.5)], 0.6), 36)
    wing = slab(_OUTLINES[wings], 3, 0.9, 3).turned(x=90)
    body = boss.solid() + wing.solid() + wing.turned(z=180).solid()
    return [finished(rng, tapped(body, 4, 9.5).rotate((0, 0, 10)), finish, color)]
