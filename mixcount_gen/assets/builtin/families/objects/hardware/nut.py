"""M10 nuts."""

from typing import Literal

from manifold3d import Manifold

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import prism, ring, tapped
from mixcount_gen.assets.modelling.curves import arc, filleted
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, lathe
from mixcount_gen.assets.modelling.turned import cylinder
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["plain", "flange", "cap", "square", "lock", "castle", "coupling"]
_BORE = 5


def build(rng: Rng, finish: Finish, style: Style, color: Color = WHITE) -> list[Part]:
    parts = [finished(rng, _body(style), finish, color, crease=25)]
    if style == "lock":
        parts.append(finished(rng, ring(4.3, 7, 2, 0.4).moved(z=9.8), "plastic", rgb("#1d56c4")))
    return parts


def _body(style: Style) -> Manifold:
    match style:
        case "plain":
            return tapped(prism(17, 8), _BORE, 8)
        case "square":
            return tapped(prism(17, 7.5, sides=4), _BORE, 7.5)
        case "coupling":
            return tapped(prism(15, 34), _BORE, 34).rotate((0, 90, 0))
        case "flange":
            flange = lathe(filleted([(0, 0), (11, 0), (11, 1.4), (7, 3.2), (0, 3.2)], 0.3, 2), 40)
            return tapped(prism(15, 9) + flange.solid(), _BORE, 9)
        case "cap":
            dome = lathe([(0, 7), (7.8, 7), *arc(7.8, 0, 90, 13, (0, 10))], 36)
            return tapped(prism(17, 8), _BORE, 8) + dome.solid()
        case "lock":
            collar = ring(6.2, 8.2, 5, 1.3).moved(z=8.8)
            return tapped(prism(17, 7.5), _BORE, 7.5) + collar.solid()
        case "castle":
            slot = box(20, 2.9, 10, 0.9, 2).moved(z=13.4)
            body = tapped(prism(17, 8) + cylinder(7.9, 7, 13, 0.5).solid(), _BORE, 13)
            return body - sum((slot.turned(z=z).solid() for z in (30, 90, 150)), Manifold())
