"""What stationery shares: plated steel, and barrels that are printed and laid on their side."""

import numpy as np

from mixcount_gen.assets.modelling.finishes import Metal, metal
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import color_map, lettering, stripe
from mixcount_gen.assets.modelling.uv import wrapped
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part

NICKEL = metal(Metal(rgb("#d4d5d6"), roughness=0.24))
BLACK_INK, WHITE_INK = rgb("#18181a"), rgb("#eeede8")
LABEL = (256, 512)  # pixels round a barrel and along it


def laid(mesh: Mesh) -> Mesh:
    """Return the mesh tipped over so that Z runs along X, with the lettering of a label on top."""
    return mesh.turned(z=-90).turned(y=90)


def legend(text: str, height: float, along: float = 0.5) -> Array:
    """Return a label's mask, with `text` on opposite sides of the barrel."""
    return sum((lettering(LABEL, text, height, (along, around)) for around in (0.25, 0.75)), np.zeros(LABEL))


def bands(*spans: tuple[float, float]) -> Array:
    """Return a label's mask, with a ring round the barrel between each pair of fractions of its length."""
    along = np.broadcast_to(np.linspace(0, 1, LABEL[1]), LABEL)
    return np.max([stripe(along, (start + end) / 2, end - start) for start, end in spans], axis=0)


def labelled(barrel: Mesh, label: Array, roughness: float, crease: float = 40) -> Part:
    """Wrap an upright lathed or lofted barrel from end to end in a picture, and lay it down."""
    material = Material(roughness=roughness, color_map=color_map(np.rot90(label)))
    return laid(wrapped(barrel)).part(material, crease=crease)
