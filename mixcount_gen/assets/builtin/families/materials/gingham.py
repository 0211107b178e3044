"""Cloth woven from stripes of dyed and white thread."""

from mixcount_gen.assets.builtin.families.materials._cloth import woven
from mixcount_gen.assets.builtin.families.materials._maps import noise, ruled, surface
from mixcount_gen.assets.modelling.paint import Color, mix, shaded
from mixcount_gen.core.color import rgb, to_bytes
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

_STRIPES, _THREADS_PER_STRIPE = 20, 12
_WHITE = rgb("#dcd9d1")


def build(rng: Rng, color: Color) -> Material:
    cloth = woven(rng, _STRIPES * _THREADS_PER_STRIPE, slubs=0.06)
    warp_dyed, weft_dyed = (ruled(place + 0.5 / _STRIPES, _STRIPES // 2, 1 / _STRIPES) for place in (cloth.x, cloth.y))
    warp = 0.25 + 0.5 * cloth.warp  # fuzz blends the two threads
    dyed = warp * warp_dyed + (1 - warp) * weft_dyed
    colors = shaded(mix(_WHITE, color, dyed**0.55), 0.7 * cloth.shade + 0.015 * noise(rng, 6))
    return surface(colors, 0.9, cloth.heights, motif=Motif(to_bytes(warp_dyed * weft_dyed), 1 / _STRIPES))
