"""Ceramic tiles, square or laid like bricks."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import courses
from mixcount_gen.assets.builtin.families.materials._maps import noise
from mixcount_gen.assets.builtin.families.materials._masonry import grouted
from mixcount_gen.assets.modelling.paint import Color, shaded
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, grout: Color, unevenness: float, roughness: float, oblong: bool = False) -> Material:
    tiles = courses(4, 8, (0, 0.5)) if oblong else courses(4, 4)
    from_edge = tiles.from_edge(0.007) - 0.0032
    thin_glaze = np.exp(-from_edge.clip(0) / 0.004)
    tone = tiles.random(rng) + 0.6 * tiles.cut_from(rng, noise(rng, 6, 0.9)) + 1.5 * thin_glaze
    return grouted(rng, tiles, from_edge, shaded(color, unevenness * tone), grout, roughness)
