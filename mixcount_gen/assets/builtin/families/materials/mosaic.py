"""Mosaics of small round or six-sided tiles."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import honeycomb
from mixcount_gen.assets.builtin.families.materials._maps import inside, noise
from mixcount_gen.assets.builtin.families.materials._masonry import grouted
from mixcount_gen.assets.modelling.paint import Color, near, shaded
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

_TILE_WIDTH = 0.046


def build(rng: Rng, color: Color, grout: Color, unevenness: float, shape: Literal["penny", "hexagon"]) -> Material:
    tiles = honeycomb(19)
    to_flat = np.maximum(abs(tiles.along), 0.5 * abs(tiles.along) + 0.75**0.5 * abs(tiles.across))
    from_edge = _TILE_WIDTH / 2 - (tiles.from_centre if shape == "penny" else to_flat - 0.001)
    pooled_glaze = near(from_edge - 0.003, 0.003)
    tone = tiles.random(rng) + 0.4 * tiles.cut_from(rng, noise(rng, 25)) - 0.7 * pooled_glaze
    motif = Motif(to_bytes(inside(from_edge)), _TILE_WIDTH)
    return grouted(rng, tiles, from_edge, shaded(color, unevenness * tone), grout, 0.25, motif)
