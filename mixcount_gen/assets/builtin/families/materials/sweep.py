"""A photographer's seamless backdrop, lightly used."""

from mixcount_gen.assets.builtin.families.materials._maps import grit, noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import scratches, specks
from mixcount_gen.assets.modelling.paint import Color, shaded
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color) -> Material:
    tooth, unevenness, scuffs = grit(rng), noise(rng, 3, 0.9), scratches(rng, 90, 0.06)
    colors = shaded(color, 0.015 * tooth + 0.012 * unevenness - 0.09 * scuffs - 0.25 * specks(rng, 0.8, 3.7))
    return surface(colors, 0.7 + 0.02 * unevenness, 3e-5 * tooth + 7e-4 * noise(rng, (1.5, 4), 0.15))
