"""Floors of short wooden blocks."""

from typing import Literal

from mixcount_gen.assets.builtin.families.materials._layouts import basket_weave, herringbone
from mixcount_gen.assets.builtin.families.materials._maps import PIXEL, surface
from mixcount_gen.assets.builtin.families.materials._timber import Timber, figure, varnished
from mixcount_gen.assets.modelling.paint import smoothstep
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, timber: Timber, pattern: Literal["herringbone", "basket weave"]) -> Material:
    blocks = herringbone(1, 5) if pattern == "herringbone" else basket_weave(4, 4)
    darkness = figure(rng, blocks, timber) + 0.25 * blocks.random(rng)
    joints = smoothstep(blocks.from_edge(), 1.6 * PIXEL, 0) * (0.75 + 0.25 * blocks.random(rng))
    return surface(*varnished(rng, timber, darkness, joints))
