"""Decorated glazes, as pictures that wrap round a pot."""

from typing import NamedTuple

import numpy as np

from mixcount_gen.assets.builtin.families.distractors._surfaces import SIZE
from mixcount_gen.assets.modelling.noise import clouds, coordinates
from mixcount_gen.assets.modelling.paint import Color, color_map, mix, normal_map, shaded, smoothstep, stripe
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


class Glaze(NamedTuple):
    """A pot's glaze, written in a family's data as [style, color, accent]."""

    style: str
    color: Color
    accent: Color

    def fired(self, rng: Rng) -> Material:
        """Return the material of this glaze."""
        x, y = coordinates(SIZE)
        mottle, ridges = clouds(rng, SIZE, (14, 7), 0.75), clouds(rng, SIZE, (0.5, 22), 0.2)
        colors = mix(self.color, self.accent, self._decoration(rng, x, y + 0.001 * mottle))
        return Material(
            roughness={"unglazed": 0.8, "speckled": 0.35}.get(self.style, 0.17),
            color_map=color_map(shaded(colors, 0.022 * mottle + 0.015 * ridges)),
            normal_map=normal_map(0.0002 * ridges),
        )

    def _decoration(self, rng: Rng, x: Array, y: Array) -> Array:
        """Return a mask of where the accent color shows."""
        match self.style:
            case "speckled":
                return smoothstep(clouds(rng, SIZE, (220, 90), 0.1), 1.9, 2.8) + stripe(y, 0, 0.05) + stripe(y, 1, 0.3)
            case "dripped":
                runs = 0.07 * clouds(rng, SIZE, (30, 1), 0.4) + 0.04 * clouds(rng, SIZE, (130, 6))
                return smoothstep(y + runs, 0.55, 0.15)
            case "striped":
                return stripe(y % 0.2, 0.12, 0.085) * (0.95 + 0.05 * clouds(rng, SIZE, (3, 90)))
            case "patterned":
                lattice = smoothstep(np.abs(np.cos(32 * np.pi * x) - np.cos(42 * y)), 0.5, 0.3) * stripe(y, 0.47, 0.52)
                return lattice + stripe(np.abs(y - 0.47), 0.28, 0.03) + stripe(y, 0.04, 0.1)
            case "unglazed":
                return 0.4 * smoothstep(clouds(rng, SIZE, (6, 6), 0.85), 0, 2.5)
        return stripe(y, 0, 0.06)
