"""The thin, freckled skin of apples, pears and cherries."""

from dataclasses import dataclass

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_RUSSET, _SCAB = rgb("#80602c"), rgb("#3a2612")


@dataclass(frozen=True)
class Peel:
    """The colours and markings of a fruit's skin."""

    ground: Color
    blush: Color  # where the sun reached it
    cover: float  # about the share of it that is blushed
    dots: Color  # its pores
    stripes: float = 0.0  # how far the blush breaks into streaks
    russet: float = 0.0  # about the share of it that is corky and brown, besides its two ends
    roughness: float = 0.3


def with_peel(rng: Rng, rings: Array, peel: Peel, texels: int = 90_000) -> Part:
    """Return a body about two units wide, covered in its peel."""
    skin = Skin(rng, rings, texels)
    fine, patches = skin.grain(0.06), skin.mottle(1.2)
    streaks = 0.6 * skin.streaks(22, 3) + 0.8 * skin.streaks(100, 16)
    sun = 0.3 * np.cos(skin.around + 1) * np.sin(np.pi * skin.along) + 0.13 * patches + 0.035 * fine
    colors = mix(peel.ground, peel.blush, smoothstep(sun + peel.stripes * streaks + 1.6 * peel.cover, 0.3, 1.3))
    colors = shaded(colors, 0.06 * patches + 0.8 * peel.stripes * skin.streaks(60, 7))
    dots = skin.spots(1300, 0.021)
    colors = mix(colors, peel.dots, 0.55 * dots)
    ends = 0.85 * (smoothstep(skin.along, 0.8, 1) + smoothstep(skin.along, 0.12, 0))
    russet = smoothstep(ends + 1.3 * peel.russet + 0.17 * skin.mottle(0.6) + 0.13 * fine + 0.03 * streaks, 0.4, 1)
    colors = mix(colors, shaded(_RUSSET, 0.12 * fine), 0.85 * russet)
    scabs = np.maximum(0.7 * skin.spots(12, 0.035), smoothstep(skin.along + 0.004 * streaks, 0.025, 0.012))
    relief = 0.003 * skin.grain(0.5) + 0.0003 * fine - 0.0006 * dots
    return skin.part(mix(colors, _SCAB, scabs), peel.roughness + 0.03 * patches + 0.25 * russet, relief)
