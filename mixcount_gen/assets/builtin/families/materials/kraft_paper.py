"""Wrapping paper, smooth or crumpled and flattened again."""

from mixcount_gen.assets.builtin.families.materials._maps import noise
from mixcount_gen.assets.builtin.families.materials._paper import paper
from mixcount_gen.assets.modelling.paint import Color, shaded
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, crumpling: float, coarseness: float = 1.0) -> Material:
    return paper(rng, shaded(color, 0.012 * noise(rng, (150, 2))), coarseness, crumpling)
