"""Planks left out in the weather, bare or with flaking paint."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import courses
from mixcount_gen.assets.builtin.families.materials._maps import X, inside, noise, surface
from mixcount_gen.assets.builtin.families.materials._timber import Timber, figure
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_PLANKS = 6


def build(rng: Rng, timber: Timber, paint: Color | None = None) -> Material:
    planks = courses(1, _PLANKS, rng.random(_PLANKS))
    darkness = figure(rng, planks, timber)
    fibres = planks.cut_from(rng, noise(rng, (5, 110), 0.95))
    splits = smoothstep(planks.cut_from(rng, noise(rng, (3, 150), 0.6)) + 0.5 * noise(rng, 4), 2.3, 3)
    from_edge = planks.from_edge() - 0.002 + 0.0006 * planks.cut_from(rng, noise(rng, (8, 30)))
    near_edge = np.exp(-from_edge.clip(0) / 0.008)
    colors = timber.colors(darkness + 0.16 * fibres + 0.2 * planks.random(rng) + 0.1 * noise(rng, 5) + 0.4 * near_edge)
    heights = 2e-4 * (darkness - 4 * splits + 0.5 * fibres) + 0.002 * smoothstep(from_edge, -0.002, 0.004)
    painted = np.zeros_like(X)
    if paint:
        flaking = planks.cut_from(rng, noise(rng, (3, 9), 0.9)) + 0.45 * fibres + 0.7 * darkness + 1.6 * near_edge
        painted = smoothstep(flaking, 1.7, 1.45)
        colors = mix(colors, shaded(paint, 0.05 * fibres - 0.09 * flaking + 0.1 * planks.random(rng)), painted)
    colors = shaded(colors, -1.3 * splits - 2.8 * inside(-from_edge))
    return surface(colors, 0.85 - 0.3 * painted, heights + 3e-4 * painted)
