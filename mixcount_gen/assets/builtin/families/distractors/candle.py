"""Large unlit candles that have burned down a little."""

from dataclasses import replace

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import INK, label
from mixcount_gen.assets.modelling.curves import arc, spline
from mixcount_gen.assets.modelling.finishes import Metal, metal
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import Color, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe, tube
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, height: float, tin: Color | None = None) -> list[Part]:
    side = [(40, z) for z in np.linspace(1, height - 3, 16)]
    well = spline([(39.5, height - 1), (36, height), (31, height - 5), (22, height - 9), (0, height - 10)], 12)
    wax = lathe([(0, 0), (39, 0), *side, *well], 72)
    x, y, z = wax.vertices.T
    melted = smoothstep(z, height - 22, height) * smoothstep(np.hypot(x, y), 20, 36) * (0.2 if tin else 1)
    wax = replace(
        wax, vertices=wax.vertices - np.outer(melted * (2 + 2 * lumps(rng, wax.vertices * (1, 1, 0), 55)), (0, 0, 1))
    )
    # Light soaks into the thin lip and the pool.
    tones = shaded(color, 0.04 * lumps(rng, wax.vertices, (40, 40, 14)) + 0.16 * smoothstep(z, height - 30, height))
    wick = tube(spline([(0, 0, height - 11), (0.5, 0, height - 3), (3.5, 1, height + 2)], 8), 0.9, 6)
    parts = [wax.part(Material(roughness=0.36), tones.clip(0, 0.9), crease=70), wick.part(Material(INK, 0.9))]
    if tin:
        rim = arc(1.4, -70, 200, 7, (41.5, height + 6))
        can = lathe([(0, -1), (41, -1), (41.5, 0), *rim, (40.3, height - 6)], 64)
        parts += [can.part(metal(Metal(tin, 0.35))), label(rng, 41.5, 6, height - 2, "CALM / scented wax", INK)]
    return parts
