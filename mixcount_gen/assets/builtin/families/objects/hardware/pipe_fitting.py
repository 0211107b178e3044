"""Fittings for 15 mm pipe, with soldered, glued or threaded sockets."""

from typing import Literal

import numpy as np
from manifold3d import Manifold

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import lying
from mixcount_gen.assets.modelling.curves import arc, at_height, filleted
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import lathe, threaded_rod, tube
from mixcount_gen.assets.modelling.turned import cylinder, hoop
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Shape = Literal["elbow", "tee", "cross", "coupling", "cap"]
Joint = Literal["soldered", "glued", "threaded"]
_BORE = 7.5
_SIDES = 32

# A socket's outside, as (radius, distance from its start). The first radius is that of the fitting's body.
_SOCKETS: dict[Joint, list[tuple[float, float]]] = {
    "soldered": [(7.8, 0), (8.6, 1.6), (8.6, 12)],
    "glued": [(9.3, 0), (10.4, 0.5), (10.2, 13)],
    "threaded": [(9.6, 0), (9.7, 5), (11.6, 5.8), (11.6, 10.5)],
}
_DIRECTIONS = {"elbow": (0, -90), "tee": (0, -90, 180), "cross": (0, -90, 180, 90), "coupling": (0, 180)}


def build(rng: Rng, finish: Finish, shape: Shape, joint: Joint, color: Color = WHITE) -> list[Part]:
    fitting = _cap(joint) if shape == "cap" else _junction(shape, joint)
    return [finished(rng, fitting, finish, color, crease=32)]


def _junction(shape: Shape, joint: Joint) -> Manifold:
    reach = 4 if shape == "coupling" else 12  # from the middle to each socket
    radius = _SOCKETS[joint][0][0]
    body = _passages(shape, radius, reach + 0.3) - _passages(shape, _BORE - 0.7, reach + 1)
    socket = _socket(joint).translate((0, 0, reach)).rotate((0, 90, 0))
    return sum((socket.rotate((0, 0, direction)) for direction in _DIRECTIONS[shape]), body)


def _passages(shape: Shape, radius: float, reach: float) -> Manifold:
    if shape == "elbow":
        path = np.array([(reach, 0), *arc(11, 90, 180, 13, (11, -11)), (0, -reach)])
        return tube(at_height(path), radius, _SIDES).solid()
    run = lying(cylinder(radius, -reach, reach, sides=_SIDES)).solid()
    if shape == "coupling":
        return run
    branch = cylinder(0.99 * radius, -reach if shape == "cross" else 0, reach, sides=_SIDES)
    return run + branch.turned(x=90).solid()


def _socket(joint: Joint) -> Manifold:
    """Return a sleeve from z = 0 up."""
    length = _SOCKETS[joint][-1][1]
    if joint != "threaded":
        return hoop([(_BORE - 0.7, 0), *_SOCKETS[joint], (_BORE, length), (_BORE, 2)], 0.4, _SIDES).solid()
    blank = lathe(filleted([(0, 0), *_SOCKETS[joint], (0, length)], 0.8, 2), _SIDES).solid()
    return blank - threaded_rod(_BORE + 0.6, length + 2, 1.8, 1, 18).moved(z=-1).solid()


def _cap(joint: Joint) -> Manifold:
    radius = _SOCKETS[joint][1][0]
    crown = filleted(
        [(0, -3.6), (radius, -3), (radius, 2), (_BORE - 0.2, 2), (_BORE - 0.2, -1.5), (0, -2)], [0, 2.4, 0, 0, 1, 0], 5
    )
    return (_socket(joint) + lathe(crown, _SIDES).solid()).rotate((0, 90, 0))
