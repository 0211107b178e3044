"""Common shapes that are revolved about Z: rods, hoops and ribbed grips."""

import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.assets.modelling.curves import at_height, circle, filleted
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.shapes import lathe, loft


def rod(profile: ArrayLike, rounding: float = 0.5, sides: int = 24) -> Mesh:
    """Revolve a profile of (radius, z), with its ends closed and its corners rounded."""
    points = np.asarray(profile, float)
    return lathe(filleted([(0, points[0, 1]), *points, (0, points[-1, 1])], rounding, steps=2), sides)


def cylinder(radius: float, bottom: float, top: float, bevel: float = 0, sides: int = 32) -> Mesh:
    return rod([(radius, bottom), (radius, top)], bevel, sides)


def hoop(section: ArrayLike, rounding: ArrayLike, sides: int = 48, steps: int = 2) -> Mesh:
    """Return a ring with an anticlockwise section of (radius, z). `rounding` is one value, or one per corner."""
    profile = filleted(section, rounding, steps, closed=True)
    return lathe([*profile, profile[0]], sides)


def ribbed(profile: ArrayLike, ribs: int, capped: bool = True) -> Mesh:
    """Revolve a profile of (radius, z, groove depth) into a ribbed grip. A negative depth raises ribs instead."""
    grooves = np.tile([0, 1], ribs)
    rings = [at_height(circle(radius - depth * grooves, 2 * ribs), z) for radius, z, depth in np.asarray(profile)]
    return loft(rings, capped)
