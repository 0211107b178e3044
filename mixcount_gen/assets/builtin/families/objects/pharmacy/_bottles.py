"""Caps and printed labels that vials and pill bottles share. Lengths are in mm."""

import numpy as np

from mixcount_gen.assets.modelling.finishes import plastic
from mixcount_gen.assets.modelling.paint import color_map, ink_on, lettering, mix, smoothstep
from mixcount_gen.assets.modelling.turned import ribbed
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_PAPER, _INK = rgb("#f1f0ea"), rgb("#222328")
_SMALL_PRINT = "Use only as directed\nStore in a cool, dry place\nLot 4172  Exp 08"
_PANEL_COLUMNS = 256


def ribbed_cap(color: Vec3, radius: float, bottom: float, top: float) -> Part:
    edge, groove = 0.06 * radius, 0.025 * radius
    profile = [
        (1.02 * radius, bottom, 0),
        (1.02 * radius, bottom + edge, 0),
        (radius, bottom + 1.3 * edge, groove),
        (radius, top - 1.3 * edge, groove),
        (0.97 * radius, top - 0.4 * edge, 0),
        (0.93 * radius, top, 0),
        (0.8 * radius, top, 0),
        (0.78 * radius, top - 0.4 * edge, 0),
    ]
    return ribbed(profile, 44).part(plastic(color, roughness=0.35), crease=30)


def label(rng: Rng, accent: Vec3, title: str, dose: str, aspect: float, banner: float = 0.36) -> Material:
    """Return a label that is printed twice round a bottle.

    `aspect` is its height over its girth, and `banner` is the fraction of its height that lies behind the title.
    """
    shape = (round(2 * _PANEL_COLUMNS * aspect), _PANEL_COLUMNS)
    y, x = np.meshgrid(np.linspace(0, 1, shape[0]), np.linspace(0, 1, shape[1]), indexing="ij")
    below_banner = y - banner - 0.03 * np.sin(2 * np.pi * x)
    panel = mix(_PAPER, accent, smoothstep(below_banner, 0.01, 0) + (y > 0.93) + 0.4 * (below_banner < 0.05))
    on_banner = ink_on(accent, _INK, _PAPER, threshold=0.4)
    panel = mix(
        panel, on_banner, lettering(shape, title, min(0.24, 0.5 / aspect / len(title)), (0.5, banner / 2), 0.04)
    )
    room = 0.93 - banner
    dose_print = lettering(shape, dose, 0.25 * room, (0.4, banner + 0.3 * room), 0.03)
    small_print = lettering(shape, _SMALL_PRINT, 0.1 * room, (0.4, banner + 0.7 * room))
    panel = mix(panel, _INK, dose_print + small_print + _barcode(rng, x, (y - banner) / room))
    return Material(roughness=0.38, color_map=color_map(np.tile(panel, (1, 2, 1))))


def _barcode(rng: Rng, x: Array, y: Array) -> Array:
    return (rng.random((len(y), 1)) < 0.5) & (abs(x - 0.86) < 0.07) & (abs(y - 0.57) < 0.3)
