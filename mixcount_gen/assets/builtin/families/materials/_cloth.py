"""Woven cloth, thread by thread."""

from dataclasses import dataclass

import numpy as np

from mixcount_gen.assets.builtin.families.materials._maps import X, Y, grit, noise, wobble
from mixcount_gen.assets.builtin.families.materials._wear import wrinkles
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.assets.modelling.paint import smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng


@dataclass(frozen=True)
class Weave:
    """The fields that describe a woven cloth, each with a value for every pixel."""

    x: Array  # each pixel's place on the cloth, which is never laid quite square
    y: Array
    warp: Array  # a mask of where the thread on top runs down the picture
    shade: Array  # for `shaded`
    cover: Array  # 0 in the gaps between threads
    heights: Array


def woven(rng: Rng, threads: int, slubs: float = 0.1, fullness: float = 1.1, repeat: int = 2) -> Weave:
    """Return a weave. `fullness` is a thread's width over its spacing. A `repeat` of 2 is plain, and 4 is twill."""
    right, down = wobble(rng, 0.0022, 4, 0.5)
    x, y = X + right, Y + down
    column, row = np.floor(x * threads), np.floor(y * threads)
    thickness = noise(rng, (threads, 7), 0.75)
    warp_slubs = shifted(thickness, (column + 0.5) / threads - X, 0)
    weft_slubs = shifted(thickness.T, 0.37, (row + 0.5) / threads - Y)
    warp_lift = np.cos(2 * np.pi * (y * threads - 0.5 + column) / repeat) + 0.3 * (repeat - 2)
    weft_lift = -np.cos(2 * np.pi * (x * threads - 0.5 + row) / repeat)
    warp_top = _section(x * threads - column, fullness, warp_slubs) * (0.65 + 0.35 * warp_lift)
    weft_top = _section(y * threads - row, fullness, weft_slubs) * (0.65 + 0.35 * weft_lift)
    warp, top = smoothstep(warp_top - weft_top, -0.15, 0.15), np.maximum(warp_top, weft_top)
    shade = slubs * (warp * warp_slubs + (1 - warp) * weft_slubs) + 0.5 * (top - top.mean()) + 0.06 * grit(rng)
    return Weave(x, y, warp, shade, smoothstep(top, 0, 0.35), wrinkles(rng) + 0.15 * top / threads)


def _section(across: Array, fullness: float, slubs: Array) -> Array:
    """Return the height across a round thread, from 0 to 1."""
    return np.sqrt((1 - ((2 * across - 1) / (fullness * np.exp(0.17 * slubs))) ** 2).clip(0))
