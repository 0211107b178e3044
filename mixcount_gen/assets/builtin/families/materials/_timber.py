"""The figure of sawn wood: each board is a slice through the growth rings of a log."""

from dataclasses import dataclass

import numpy as np

from mixcount_gen.assets.builtin.families.materials._layouts import Pieces
from mixcount_gen.assets.builtin.families.materials._maps import noise
from mixcount_gen.assets.builtin.families.materials._wear import scratches, specks
from mixcount_gen.assets.modelling.paint import Color, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng

_MAX_RINGS = 400


@dataclass(frozen=True)
class Timber:
    """The colours and grain of a species of wood."""

    light: Color
    dark: Color
    ring_width: float = 0.005
    rings: float = 0.4  # how dark the late wood is
    pores: float = 0.5
    streaks: float = 0.12  # broad bands of colour
    knots: float = 0.0  # the share of boards that have one

    def colors(self, darkness: Array) -> Array:
        """Return `light` at a darkness of 0 and `dark` at 1, deepening in hue beyond them as wood does."""
        light, dark = np.array([self.light, self.dark], np.float32)
        return light * np.exp(darkness[..., None] * np.log(dark / light))


def figure(rng: Rng, boards: Pieces, timber: Timber) -> Array:
    """Return how dark the wood is at each pixel, from about 0 to 1."""
    knot, swelling = _knots(rng, boards, timber.knots)
    fibres = boards.cut_from(rng, noise(rng, (9, 330), 0.8))
    radius = _from_pith(rng, boards) + swelling + 0.0003 * fibres
    ring_starts = rng.lognormal(0, 0.35, _MAX_RINGS).cumsum() * timber.ring_width
    years = np.interp(radius, ring_starts, np.arange(_MAX_RINGS)).astype(np.float32)
    year, season = years.astype(int), years - np.floor(years)
    late_wood = season**2 * smoothstep(season, 1, 0.8) * rng.uniform(0.9, 2.2, _MAX_RINGS).astype(np.float32)[year]
    pores = smoothstep(boards.cut_from(rng, noise(rng, (55, 600), 0.7)) + 1.5 * late_wood, 0.9, 2.4)
    bands = np.interp(years, np.arange(0, _MAX_RINGS, 3), rng.normal(size=_MAX_RINGS // 3 + 1)).astype(np.float32)
    streaks = 0.6 * bands + boards.cut_from(rng, noise(rng, (1.5, 14), 0.75))
    return 0.15 + timber.rings * late_wood + timber.pores * pores + timber.streaks * streaks + 0.08 * fibres + knot


def varnished(rng: Rng, timber: Timber, darkness: Array, joints: Array) -> tuple[Array, Array, Array]:
    """Return the colours, roughness and heights of finished wood that has seen some use."""
    scuffs, dents, handled = scratches(rng, 260), specks(rng, 1.4, 3.6), noise(rng, 3)
    colors = shaded(timber.colors(darkness + 0.03 * handled + 0.4 * dents - 0.3 * scuffs), -1.4 * joints)
    roughness = 0.4 + 0.04 * handled + 0.1 * darkness + 0.25 * scuffs + 0.4 * joints
    return colors, roughness, -1.2e-4 * (darkness + scuffs) - 5e-4 * (joints + dents)


def _from_pith(rng: Rng, boards: Pieces) -> Array:
    """Return each pixel's distance from the middle of the log that its board was cut from."""
    # A cut that runs in and out of the log draws arches. It repeats once a tile, so a long board has no seam.
    run_out = np.sin(2 * np.pi * (boards.along + boards.random(rng)))
    depth = (
        0.085 + 0.03 * boards.random(rng) + 0.016 * run_out + 0.0017 * boards.cut_from(rng, noise(rng, (2, 12), 0.5))
    )
    wander = 0.004 * boards.cut_from(rng, noise(rng, (1.3, 2), 0.3))
    return np.hypot(boards.across + 0.11 * boards.random(rng) + wander, depth)


def _knots(rng: Rng, boards: Pieces, share: float) -> tuple[Array, Array]:
    """Return the darkness of the knots, and how far they push the rings aside."""
    present = abs(boards.random(rng)) < share
    along = boards.along - 0.3 * boards.length * boards.random(rng)
    across = boards.across - 0.3 * boards.width * boards.random(rng)
    size = 0.013 + 0.005 * boards.random(rng)
    core = np.hypot(along / 1.3, across) / size + 0.07 * noise(rng, 50, 0.7)
    around = np.exp(-np.hypot(along / 2.4, across) / (1.6 * size))
    darkness = smoothstep(core, 1.1, 0.85) * (0.9 + 0.2 * np.cos(13 * core)) + 0.9 * around
    return present * darkness, present * 0.045 * around
