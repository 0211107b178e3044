"""Felt-tip markers and highlighters, with their caps on."""

from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.office._stationery import (
    BLACK_INK,
    WHITE_INK,
    bands,
    labelled,
    laid,
    legend,
)
from mixcount_gen.assets.modelling.finishes import plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, ink_on, mix
from mixcount_gen.assets.modelling.shapes import box
from mixcount_gen.assets.modelling.turned import rod
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, color: Color, style: Literal["thin", "whiteboard", "permanent", "highlighter"]) -> list[Part]:
    makers = {"thin": _thin, "whiteboard": _whiteboard, "permanent": _permanent, "highlighter": _highlighter}
    return makers[style](color)


def _thin(color: Color) -> list[Part]:
    barrel = rod([(4, 3), (4.6, 10), (4.6, 118)])
    ink = ink_on(color, BLACK_INK, WHITE_INK, threshold=0.3)
    cap = _ribbed(rod([(5.5, 116), (5.4, 122), (4.7, 149), (3.8, 151)], sides=32))
    ends = Mesh.joined([cap, rod([(3.2, 0), (3.6, 4)])])
    label = mix(color, ink, legend("WASHABLE", 0.2, 0.55) + bands((0.93, 0.95)))
    return [labelled(barrel, label, roughness=0.3), laid(ends).part(plastic(color), crease=25)]


def _whiteboard(color: Color) -> list[Part]:
    barrel = rod([(8, 5), (8.8, 8), (8.8, 84)], 1)
    cap = _ribbed(rod([(9.6, 82), (9.6, 88), (8.9, 89), (7.6, 121), (5.5, 121), (5.5, 117)], 0.8, sides=32))
    ends = Mesh.joined([cap, rod([(6, 0), (6.6, 6)], 1)])
    label = mix(mix(WHITE_INK, color, bands((0.08, 0.13), (0.86, 0.88))), BLACK_INK, legend("DRY ERASE", 0.2))
    return [labelled(barrel, label, roughness=0.3), laid(ends).part(plastic(color), crease=25)]


def _permanent(color: Color) -> list[Part]:
    barrel = rod([(4.6, 0), (6.2, 22), (6.4, 92)], 2.5)
    clip = [box(3.6, 1.5, 36, 0.6).moved(y=-7.9, z=113), box(3.6, 3.4, 6, 0.8).moved(y=-6.8, z=129)]
    cap = Mesh.joined([rod([(7, 89), (6.8, 118), (5.4, 138)], 1.5), *(piece.turned(z=60) for piece in clip)])
    label = mix(BLACK_INK, WHITE_INK, legend("PERMANENT", 0.2, 0.55))
    return [labelled(barrel, label, roughness=0.35), laid(cap).part(plastic(color))]


def _highlighter(color: Color) -> list[Part]:
    barrel = rod([(10, 0), (12.5, 20), (13, 50), (12.3, 78)], 4, sides=32).warped(_flattened)
    cap = rod([(12.7, 75), (12, 92), (9.5, 108)], 2, sides=32).warped(_flattened)
    label = mix(color, BLACK_INK, legend("HIGHLIGHT", 0.2))
    return [labelled(barrel, label, roughness=0.35), laid(cap).part(plastic(BLACK_INK, roughness=0.35))]


def _ribbed(cap: Mesh) -> Mesh:
    def fluted(points: Array) -> Array:
        return points * (1 + np.outer(np.cos(16 * np.arctan2(points[:, 1], points[:, 0])), (0.025, 0.025, 0)))

    return cap.warped(fluted)


def _flattened(points: Array) -> Array:
    """Squash a round section into a flat one with rounded sides."""
    return np.column_stack([points[:, 0], 7.5 * np.tanh(points[:, 1] / 7), points[:, 2]])
