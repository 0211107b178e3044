"""Materials, labels and caps that several distractors share. Lengths are in millimeters."""

import numpy as np

from mixcount_gen.assets.modelling.curves import filleted
from mixcount_gen.assets.modelling.finishes import Metal
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import (
    blurred,
    color_map,
    lettering,
    mix,
    normal_map,
    shaded,
    smoothstep,
    stripe,
)
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.assets.modelling.turned import ribbed
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

SIZE = 512
PAPER = (0.8, 0.77, 0.68)
INK = (0.02, 0.02, 0.022)
STEEL = Metal((0.6, 0.6, 0.62), roughness=0.34)


def _frame(inset: float, width: float) -> Array:
    """Return a mask of a line round a picture."""
    x, y = coordinates(SIZE)
    return stripe(np.maximum(np.abs(x - 0.5), np.abs(y - 0.5)), 0.5 - inset, width)


def timber(rng: Rng, color: Vec3) -> Material:
    """Return wood with its grain running up the picture."""
    grain = 0.16 * clouds(rng, SIZE, (40, 2), 0.7) + 0.1 * clouds(rng, SIZE, 3)
    return Material(roughness=0.45, color_map=color_map(shaded(color, grain)))


def worn(rng: Rng, colors: Array, roughness: float) -> Material:
    """Return the material of a cover that is rubbed pale along its edges."""
    blotches, weave = clouds(rng, SIZE, 9, 0.85), clouds(rng, SIZE, 170)
    rubbed = smoothstep(blurred(_frame(0, 0.035), 5) + 0.14 * blotches, 0.3, 1.3)
    colors = mix(shaded(colors, 0.05 * blotches + 0.05 * weave), (0.45, 0.4, 0.32), 0.3 * rubbed)
    return Material(roughness=roughness, color_map=color_map(colors), normal_map=normal_map(0.00012 * weave))


def page_edges(rng: Rng) -> Material:
    """Return the edge of a stack of pages, with the pages running across the picture."""
    return Material(roughness=0.85, color_map=color_map(shaded(PAPER, 0.1 * clouds(rng, 128, (1, 40)) - 0.1)))


def label(rng: Rng, radius: float, bottom: float, top: float, words: str, color: Vec3) -> Part:
    """Return a paper sleeve, printed front and back. `words` is written as "heading / small print"."""
    heading, small_print = words.split(" / ")
    shape = rows, columns = round(384 * (top - bottom) / (np.pi * radius)), 384
    y = np.linspace(0, 1, rows)[:, None] * np.ones(columns)
    colored = lettering(shape, heading, 46 / rows, (0.5, 0.43), 0.035) + stripe(y, 0.08, 0.16) + stripe(y, 0.92, 0.16)
    black = lettering(shape, small_print, 19 / rows, (0.5, 0.68)) + stripe(y, 0.2, 0.012) + stripe(y, 0.8, 0.012)
    colors = shaded(mix(mix(PAPER, color, colored), INK, black), 0.03 * rng.normal(size=shape))
    sleeve = lathe([(radius + 0.3, bottom), (radius + 0.3, top)], 64)
    return sleeve.part(Material(roughness=0.55, color_map=np.tile(color_map(colors), (1, 2, 1))))


def screw_cap(radius: float, bottom: float, top: float) -> Mesh:
    """Return a cap that is knurled round its side, with a shallow step in its top."""
    side = [(0, bottom), (radius, bottom), (radius, top), (0.82 * radius, top), (0.78 * radius, top - 1), (0, top - 1)]
    profile = [(out, z, -0.3 * out / radius * (z < top - 1.2)) for out, z in filleted(side, 1.5, steps=2)]
    return ribbed(profile, 48, capped=False)
