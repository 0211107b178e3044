"""Screws for wood and for tapped holes, lying on their side."""

from typing import Literal

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import lying, machine_thread, prism, wood_thread
from mixcount_gen.assets.modelling.curves import arc, circle, filleted
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import box, lathe, slab
from mixcount_gen.assets.modelling.turned import cylinder, ribbed
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Head = Literal["flat", "bugle", "round", "pan", "hex", "knurled"]
Drive = Literal["slot", "cross"]


def build(
    rng: Rng,
    finish: Finish,
    head: Head,
    length: float,
    drive: Drive | None = None,
    pitch: float | None = None,
    plain: float = 1,
    color: Color = WHITE,
) -> list[Part]:
    """Build a screw: a pointed one if it has a `pitch`, or else a machine screw. A hex head is painted `color`."""
    thread = wood_thread(1.5, 2.45, length - plain, pitch).moved(z=-plain) if pitch else machine_thread(2.4, -length, 0)
    shank = lathe([(0, -plain - 2), (1.4, -plain - 2), (1.85, -plain), (1.85, 0.2), (0, 0.2)], 20)
    top = _recessed(_head(head), drive) if drive else _head(head)
    if head == "hex":
        return [finished(rng, lying(top), "paint", color, crease=25), finished(rng, lying(shank, thread), finish)]
    return [finished(rng, lying(top, shank, thread), finish, color)]


def _head(head: Head) -> Mesh:
    match head:
        case "flat":
            return lathe(filleted([(0, 0), (1.9, 0), (4.7, 2.8), (4.7, 3.3), (0, 3.3)], 0.2, 2), 32)
        case "bugle":
            corners = [(0, 0), (1.85, 0), (2, 3), (4.7, 4), (4.7, 4.7), (0, 4.7)]
            return lathe(filleted(corners, [0, 0, 2, 0.2, 0.2, 0]), 32)
        case "round":
            return lathe([(0, 0), (4.2, 0), *arc(4.4, 0, 90, 9) * (1, 0.75) + (0, 0.3)], 32)
        case "pan":
            corners = [(0, 0), (4.8, 0), (4.8, 2.9), (2, 3.5), (0, 3.5)]
            return lathe(filleted(corners, [0, 0.3, 1.4, 1, 0]), 32)
        case "hex":
            flange = lathe(filleted([(0, 0), (6.4, 0), (6.4, 0.9), (3.5, 1.8), (0, 1.8)], 0.3, 2), 32)
            return Mesh.of(flange.solid() + prism(8, 5.4) - cylinder(2.9, 5, 7, 0.3).solid())
        case "knurled":
            wheel = ribbed([(7.3, 5, 0), (8, 5.6, 0.5), (8, 8.4, 0.5), (7.3, 9, 0), (6, 9, 0), (5.6, 8.7, 0)], 40)
            return Mesh.joined([cylinder(3.8, 0, 5.5, 0.4), wheel])


def _recessed(head: Mesh, drive: Drive) -> Mesh:
    top = head.vertices[:, 2].max()
    if drive == "slot":
        return Mesh.of(head.solid() - box(12, 1.25, 3, 0.1, 1).moved(z=top).turned(z=35).solid())
    cross = box(7, 1.15, 8, 0.15, 1).solid() + box(1.15, 7, 8, 0.15, 1).solid() + slab(circle(1.7, 4), 8, 0.1).solid()
    cone = lathe([(0, -2.7), (0.8, -2.5), (3, 0.2), (0, 0.2)], 16).solid()
    return Mesh.of(head.solid() - (cross ^ cone).rotate((0, 0, 20)).translate((0, 0, top)))
