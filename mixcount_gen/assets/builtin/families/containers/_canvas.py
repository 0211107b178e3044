"""The picture that covers a container, and the marks that many finishes share. Lengths are in millimeters."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from mixcount_gen.assets.modelling.finishes import textured
from mixcount_gen.assets.modelling.noise import coordinates
from mixcount_gen.assets.modelling.paint import stripe
from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

SIZE = 1024


@dataclass(frozen=True)
class Canvas:
    """A container's inside, unrolled flat.

    Its floor ends at a distance `floor` from a central rectangle, and its lip at a distance `lip`.
    """

    core: Vec2  # half of the rectangle's sides, which are 0 for a round container
    floor: float
    lip: float

    @property
    def span(self) -> float:
        """Return the width of the square that the picture covers."""
        return float(2 * (max(self.core) + self.lip + 2))

    @cached_property
    def xy(self) -> Array:
        return (np.stack(coordinates(SIZE)) - 0.5) * self.span

    @cached_property
    def from_core(self) -> Array:
        """Return each pixel's signed distance from the central rectangle."""
        beyond = np.abs(self.xy) - np.array(self.core, np.float32)[:, None, None]
        return np.hypot(*beyond.clip(0)) + beyond.max(axis=0).clip(max=0)

    @property
    def from_lip(self) -> Array:
        return self.lip - self.from_core

    @property
    def from_floor(self) -> Array:
        """Return each pixel's distance up the wall, which is negative on the floor."""
        return self.from_core - self.floor

    @property
    def bearing(self) -> Array:
        """Return each pixel's angle about the centre, in radians."""
        return np.arctan2(self.xy[1], self.xy[0])

    def uv(self, points: Array) -> Array:
        return points[..., :2] / self.span + 0.5

    def rings(self, rng: Rng, spacing: float) -> Array:
        """Return noise that follows the outline, like the marks of a lathe or a potter's finger."""
        stations = np.arange(-self.span, self.span, spacing)
        return np.interp(self.from_core, stations, rng.normal(size=len(stations))).astype(np.float32)

    def material(self, colors: Array, roughness: Array, relief: Array, metallic: Array | float = 0) -> Material:
        return textured(colors, roughness, relief / self.span, metallic)


def band(distance: Array, middle: float, width: float) -> Array:
    """Return a mask of a stripe, with edges as soft as suits millimeters."""
    return stripe(distance, middle, width, softness=0.25)


def scratches(rng: Rng, count: int, length: float = 0.07) -> Array:
    """Return a mask of hairlines, densest in the middle of the picture. `length` is a fraction of its width."""
    mask = np.zeros((SIZE, SIZE), np.uint8)
    steps = np.linspace(0, 1, 8)
    for _ in range(count):
        headings = rng.uniform(0, 2 * np.pi) + rng.normal(0, 0.5) * steps
        strides = np.column_stack([np.cos(headings), np.sin(headings)]) * rng.exponential(length) / len(steps)
        path = (rng.normal(0.5, 0.19, 2) + strides.cumsum(axis=0)) * SIZE
        cv2.polylines(mask, [(16 * path).astype(np.int32)], False, int(30 + 225 * rng.random() ** 3), 1, cv2.LINE_AA, 4)
    return mask / np.float32(255)


def grit(rng: Rng) -> Array:
    """Return white noise, with a separate value for each pixel."""
    return rng.standard_normal((SIZE, SIZE), np.float32)
