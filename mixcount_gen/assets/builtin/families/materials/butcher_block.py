"""Kitchen worktops of narrow staves, scored by knives."""

from mixcount_gen.assets.builtin.families.materials._layouts import courses
from mixcount_gen.assets.builtin.families.materials._maps import PIXEL, noise, surface
from mixcount_gen.assets.builtin.families.materials._timber import Timber, figure, varnished
from mixcount_gen.assets.builtin.families.materials._wear import scratches, stains
from mixcount_gen.assets.modelling.paint import smoothstep
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_ROWS = 14


def build(rng: Rng, timber: Timber) -> Material:
    staves = courses(2, _ROWS, rng.random(_ROWS))
    cuts = scratches(rng, 700, 0.1) * smoothstep(noise(rng, 2, 0.3), -1, 1)
    darkness = figure(rng, staves, timber) + 0.3 * staves.random(rng) + 0.45 * cuts + 0.1 * stains(rng)
    return surface(*varnished(rng, timber, darkness, joints=0.2 * smoothstep(staves.from_edge(), 1.5 * PIXEL, 0)))
