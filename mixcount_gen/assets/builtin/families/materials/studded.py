"""Rubber flooring with low round studs."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import courses
from mixcount_gen.assets.builtin.families.materials._maps import grit, inside, noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import scratches, specks
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.color import rgb, to_bytes
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

_STUD_WIDTH = 0.058
_DUST = rgb("#8c8679")


def build(rng: Rng, color: Color) -> Material:
    studs = courses(12, 12)
    from_edge = _STUD_WIDTH / 2 - studs.from_centre
    raised, sand, grime = inside(from_edge), grit(rng), noise(rng, 6, 1)
    foot = np.exp(-abs(from_edge + 0.001) / 0.0022)
    scuffs = scratches(rng, 700, 0.05) * (0.3 + 0.7 * raised)
    dust = (1 - raised) * smoothstep(grime + 0.4 * sand + 0.9 * np.exp(-abs(from_edge) / 0.008), -1, 3.5)
    colors = shaded(color, 0.04 * (sand + grime) + raised * (0.28 + 0.05 * studs.random(rng)) - 0.55 * foot)
    colors = mix(colors, _DUST, 0.12 * dust + 0.25 * scuffs + 0.5 * specks(rng, 0.8, 3.3))
    heights = 0.0028 * smoothstep(from_edge, -0.002, 0.004) + 3e-5 * sand
    motif = Motif(to_bytes(raised), _STUD_WIDTH)
    return surface(colors, 0.62 - 0.17 * raised + 0.25 * dust + 0.2 * scuffs, heights, motif=motif)
