"""Leads, metal and print that electronic components share. Lengths are in mm."""

import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import Metal, metal
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import ink_on, lettering, mix
from mixcount_gen.assets.modelling.shapes import lathe, tube
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

TIN = metal(Metal(rgb("#d6d6d4"), roughness=0.34, tarnish=0.2))
GOLD = metal(Metal(rgb("#e6bf62"), roughness=0.32, tarnish=0.15))
Line = tuple[str, float, float, float]  # text, then its height, x and y as shares of the picture


def lead(path: ArrayLike, radius: float = 0.34) -> Mesh:
    """Return a component's wire, with rounded bends."""
    return tube(filleted(path, 1.3, steps=4), radius, sides=8)


def radial_leads(rng: Rng, spacing: float, lengths: tuple[float, float]) -> Part:
    """Return two legs that run from a body at x = 0 towards -X, splayed a little by handling."""
    legs = []
    for y, length in zip((-spacing / 2, spacing / 2), lengths, strict=True):
        splay = np.sign(y) * rng.uniform(0, 0.08) * length
        legs.append(lead([(1.5, y, 0), (-3, y, 0), (-length, y + splay, 0)]))
    return Mesh.joined(legs).part(TIN)


def lying(profile: ArrayLike, sides: int = 32) -> Mesh:
    """Revolve a profile of (radius, x) about X."""
    return lathe(profile, sides).turned(z=-40).turned(y=90)


def wrap(side: Array) -> Array:
    """Return the picture that goes round a `lying` shape, given half of it with X running to the right."""
    return np.rot90(np.concatenate([side, side]))


def filled(rows: int, columns: int, color: Vec3) -> Array:
    """Return a picture of one color."""
    return np.full((rows, columns, 3), color, np.float32)


def printed(picture: Array, *lines: Line, strength: float = 1) -> Array:
    """Return the picture with each line printed in dark or pale ink, whichever shows under the line's middle."""
    rows, columns = picture.shape[:2]
    for text, height, x, y in lines:
        ink = ink_on(picture[int(y * rows), int(x * columns)], rgb("#1c1c20"), rgb("#ecebe6"), threshold=0.25)
        mask = lettering((rows, columns), text, height, (x, y), bold=0.03)
        picture = mix(picture, ink, strength * mask)
    return picture
