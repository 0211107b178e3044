"""Hard gelatin capsules. What fills a clear half is painted on it under a gloss, which costs far less than glass."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.assets.modelling.curves import arc
from mixcount_gen.assets.modelling.finishes import WHITE, matte, plastic
from mixcount_gen.assets.modelling.noise import coordinates
from mixcount_gen.assets.modelling.paint import Color, color_map, ink_on, lettering, mix, smoothstep
from mixcount_gen.assets.modelling.shapes import lathe
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

_LOCKING_GROOVE = [(3.8, 3.6), (3.68, 4.1), (3.8, 4.6)]
_CAP = [(0, -0.3), (3.7, -0.3), (3.8, -0.2), (3.8, 3.3), *_LOCKING_GROOVE, *arc(3.8, 0, 90, 9, (0, 6.7))]
_BODY = [*arc(3.58, -90, 0, 9, (0, -6.92)), (3.58, 0), (0, 0)]
_GLOSS = 0.17
_PELLETS_ACROSS = 16


def build(
    rng: Rng, color: Color | None = None, cap: Color = WHITE, body: Color | None = None, powder: Color | None = None
) -> list[Part]:
    if color:
        halves = [plastic(color, _GLOSS)] * 2
    elif powder:
        halves = [_powder(powder)] * 2
    elif body:
        halves = [_printed(cap, "RX"), _printed(body, str(rng.choice([20, 75, 250, 500])))]
    else:
        halves = [plastic(cap, _GLOSS), _pellets(rng, cap)]
    return [
        lathe(profile, 28).turned(z=-40).turned(y=90, z=-10).part(finish)
        for profile, finish in zip((_CAP, _BODY), halves, strict=True)
    ]


def _printed(color: Color, code: str) -> Material:
    ink = ink_on(color, rgb("#26262a"), rgb("#e4e4e0"), threshold=0.25)
    side = np.rot90(lettering((128, 176), code, 0.24))
    return replace(plastic(WHITE, _GLOSS), color_map=color_map(mix(color, ink, 0.85 * np.tile(side, 2))))


def _powder(color: Color) -> Material:
    packed = matte(color, _GLOSS, grain=14)
    husks = Pattern("stain", (90, 90, 90), 0.45, coverage=0.3, softness=0.1, color=rgb("#3f3018"))
    return replace(packed, patterns=(*packed.patterns, husks))


def _pellets(rng: Rng, color: Color) -> Material:
    """Return a material painted with balls in staggered rows, each shaded towards its edge."""
    column, row = np.indices((_PELLETS_ACROSS, _PELLETS_ACROSS)).reshape(2, -1)
    centres = np.column_stack([column + row % 2 / 2, row]) + rng.normal(0, 0.13, (len(row), 2))
    pixels = np.dstack(coordinates(160)) * _PELLETS_ACROSS
    distance, pellet = KDTree(centres % _PELLETS_ACROSS, boxsize=_PELLETS_ACROSS).query(pixels)
    colors = mix(rgb("#f4f2ea"), color, (rng.random(len(row)) < 0.35)[pellet])
    colors = mix(colors, rgb("#77726a"), smoothstep(distance, 0.3, 0.62))
    return Material(roughness=_GLOSS, color_map=color_map(colors))
