"""A bed of water-worn pebbles."""

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import per_cell
from mixcount_gen.assets.builtin.families.materials._maps import SIZE, X, grit, noise, surface
from mixcount_gen.assets.modelling.noise import shifted, softened
from mixcount_gen.assets.modelling.paint import Color, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

_PEBBLE_WIDTH = 0.048


def build(rng: Rng, stones: list[Color]) -> Material:
    heights, pebble = _bed(rng)
    count = pebble.max() + 1
    palette = shaded(rng.choice(stones, count), rng.normal(0, 0.16, count))
    markings = shifted(noise(rng, (25, 45), 0.95), per_cell(rng, pebble), per_cell(rng, pebble))
    speckle = grit(rng, 0.7) * abs(per_cell(rng, pebble))
    sunk = (softened(heights, 9) - heights).clip(0) / _PEBBLE_WIDTH
    exposed = smoothstep(heights / _PEBBLE_WIDTH, 0.05, 0.6)
    shade = 0.15 * markings + 0.2 * speckle - 9 * sunk - 1.7 * (1 - exposed)
    motif = Motif(to_bytes(softened(pebble > 0, 0.7)), _PEBBLE_WIDTH)
    relief = 0.7 * softened(heights, 1.0) + 1.2e-4 * markings
    return surface(softened(shaded(palette[pebble], shade), 0.5), 0.65 + 0.05 * markings, relief, motif=motif)


def _bed(rng: Rng) -> tuple[Array, Array]:
    """Return the height of the topmost pebble at each pixel, and that pebble's number."""
    heights, pebble = np.zeros_like(X), np.zeros(X.shape, int)
    reach = np.arange(-round(_PEBBLE_WIDTH * SIZE), round(_PEBBLE_WIDTH * SIZE))
    window = ((reach + 1j * reach[:, None]) / (_PEBBLE_WIDTH * SIZE)).astype(np.complex64)
    under, over = rng.random((1100, 2)), _spread_out(rng)
    for number, centre in enumerate([*under, *over], start=1):
        dome = _dome(rng, window)
        base = rng.uniform(0.05, 0.25) if number <= len(under) else rng.uniform(0.42, 0.55)
        top = np.where(dome > 0, base + dome, 0) * _PEBBLE_WIDTH
        patch = np.ix_(*((round(place * SIZE) + reach) % SIZE for place in centre))
        pebble[patch] = np.where(top > heights[patch], number, pebble[patch])
        heights[patch] = np.maximum(top, heights[patch])
    return heights, pebble


def _spread_out(rng: Rng) -> Array:
    """Return random points, no two of them much nearer than a pebble's width."""
    points = np.empty((0, 2))
    for point in rng.random((4000, 2)):
        if (np.hypot(*((points - point + 0.5) % 1 - 0.5).T) > 0.92 * _PEBBLE_WIDTH).all():
            points = np.vstack([points, point])
    return points


def _dome(rng: Rng, window: Array) -> Array:
    """Return one pebble's heights over a window of places given as complex numbers. Both are in pebble widths."""
    turned = window * np.complex64(np.exp(2j * np.pi * rng.random()) / rng.uniform(0.38, 0.56))
    angle = np.angle(turned)
    outline = 1 + 0.06 * np.sin(3 * angle + rng.uniform(0, 7)) + 0.025 * np.sin(4 * angle + rng.uniform(0, 7))
    return 0.3 * np.sqrt((1 - ((turned.real / rng.uniform(1.05, 1.5)) ** 2 + turned.imag**2) / outline**2).clip(0))
