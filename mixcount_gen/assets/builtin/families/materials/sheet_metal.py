"""Bench tops of brushed or galvanized metal."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import per_cell, shards
from mixcount_gen.assets.builtin.families.materials._maps import noise, slanted, surface, wobble
from mixcount_gen.assets.builtin.families.materials._wear import scratches, specks, stains
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.assets.modelling.paint import Color, shaded
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, finish: Literal["brushed", "galvanized"]) -> Material:
    grain = _brushing(rng) if finish == "brushed" else _spangle(rng)
    scuffs, smears, spots = scratches(rng, 450, 0.1), noise(rng, 4), stains(rng, 9)
    colors = shaded(color, 0.06 * grain + 0.025 * smears + 0.25 * scuffs - 0.05 * spots - 0.4 * specks(rng, 0.9, 3.5))
    roughness = 0.46 + 0.03 * grain + 0.025 * smears + 0.1 * spots + 0.1 * scuffs
    heights = 1.5e-5 * grain - 6e-5 * scuffs + 4e-4 * noise(rng, 2, 0.1)
    return surface(colors, roughness.clip(0.35), heights, metallic=0.9)


def _brushing(rng: Rng) -> Array:
    return noise(rng, (5, 500), 0.9) + 0.5 * noise(rng, (1, 30))


def _spangle(rng: Rng) -> Array:
    """Return the pattern of zinc crystals, each feathered in its own direction."""
    crystal, _ = shards(rng, 1_600)
    feathers = noise(rng, (25, 200))
    grain = 2.2 * per_cell(rng, crystal) + 0.6 * np.where(per_cell(rng, crystal) > 0, slanted(feathers), feathers.T)
    return shifted(grain, *wobble(rng, 0.0015, 50))
