"""Maps painted by each texel's place in space, so that marks neither stretch nor pinch at the poles."""

import cv2
import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage
from scipy.spatial import KDTree

from mixcount_gen.assets.modelling.curves import distances_along
from mixcount_gen.assets.modelling.paint import color_map, normal_map_of_slopes, smoothstep
from mixcount_gen.assets.modelling.shapes import sheet
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

_MAX_SIDE = 512
_CELLS_PER_WAVE = 5  # of the noise volume
_GOLDEN_TURN = (3 - np.sqrt(5)) / 2


class Skin:
    """The surface of a stack of rings. Every field has a value for each texel, with the first ring's row first."""

    def __init__(self, rng: Rng, rings: Array, texels: int = 80_000) -> None:
        self._rng = rng
        grid = np.concatenate([rings, rings[:, :1]], axis=1)
        lengths = np.mean([distances_along(column) for column in grid.swapaxes(0, 1)], axis=0)
        girth = max(distances_along(ring)[-1] for ring in grid)
        sides = np.sqrt(texels / (girth * lengths[-1])) * np.array([girth, lengths[-1]])
        u, v = ((np.arange(count) + 0.5) / count for count in sides.astype(int).clip(max=_MAX_SIDE))
        places = np.meshgrid(u * rings.shape[1], np.interp(v * lengths[-1], lengths, np.arange(len(rings))))
        self._columns, self._rows = np.array(places, np.float32)
        self._mesh = sheet(grid, lengths / lengths[-1])
        self.around, self.along = np.meshgrid(2 * np.pi * u, v)  # in radians, and from 0 to 1
        self.at = self.spread(rings)
        self._spacing = [np.linalg.norm(np.gradient(self.at, axis=axis), axis=-1) + 1e-6 for axis in (0, 1)]
        volume = ndimage.gaussian_filter(rng.standard_normal((40, 40, 40), np.float32), 1, mode="wrap")
        self._volume = volume / volume.std()

    def spread(self, values: Array) -> Array:
        """Interpolate values at the rings' points to a field."""
        closed = np.concatenate([values, values[:, :1]], axis=1).astype(np.float32)
        return cv2.remap(closed, self._columns, self._rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)

    def grain(self, wavelength: ArrayLike) -> Array:
        """Return smooth noise with mean 0 and deviation near 1."""
        return self._noise(self.at / np.asarray(wavelength))

    def mottle(self, wavelength: float) -> Array:
        """Return noise like `grain`, with ragged edges."""
        return 0.85 * self.grain(wavelength) + 0.45 * self.grain(wavelength / 3) + 0.3 * self.grain(wavelength / 9)

    def streaks(self, around: float, along: float) -> Array:
        """Return noise that runs from end to end, with about this many waves each way."""
        radius = around / (2 * np.pi)
        return self._noise(np.dstack([radius * np.cos(self.around), radius * np.sin(self.around), along * self.along]))

    def spots(self, count: int, radius: float, softness: float = 0.5) -> Array:
        """Return a mask of round marks, scattered at random, of which few are as large as `radius`."""
        centres = self._places(self._rng.random(count), self._rng.random(count))
        distances, nearest = KDTree(centres).query(self.at, distance_upper_bound=radius)
        sizes = radius * (0.4 + 0.6 * self._rng.random(count + 1) ** 2)
        return smoothstep(distances / sizes[nearest], 1, 1 - softness)

    def from_lattice(self, count: int, jitter: float) -> Array:
        """Return the vector to each texel from the nearest of `count` points that spiral like a sunflower's seeds."""
        steps = np.arange(count) + 0.5
        centres = self._places(steps / count, (steps * _GOLDEN_TURN + self._rng.normal(0, jitter, count)) % 1)
        return self.at - centres[KDTree(centres).query(self.at, eps=0.2)[1]]

    def part(self, colors: Array, roughness: ArrayLike, relief: Array, patterns: tuple[Pattern, ...] = ()) -> Part:
        """Return the painted body. `relief` is a height in the rings' units."""
        up, right = (np.gradient(relief, axis=axis) / self._spacing[axis] for axis in (0, 1))
        material = Material(
            roughness=1,
            ior=1.42,  # wax and water reflect less than plastic does
            color_map=color_map(colors[::-1]),
            roughness_map=to_bytes(np.broadcast_to(roughness, relief.shape)[::-1]),
            normal_map=normal_map_of_slopes(right[::-1].clip(-1, 1), -up[::-1].clip(-1, 1)),
            patterns=patterns,
        )
        return self._mesh.part(material, crease=80)

    def _noise(self, waves: Array) -> Array:
        cells = (waves * _CELLS_PER_WAVE + self._rng.uniform(0, 40, 3)).transpose(2, 0, 1)
        return ndimage.map_coordinates(self._volume, cells, order=1, mode="grid-wrap")

    def _places(self, area_below: Array, turn: Array) -> Array:
        """Return the points with these fractions of the surface below them, at these fractions of a turn round it."""
        areas = np.cumsum((self._spacing[0] * self._spacing[1]).sum(axis=1))
        return self.at[np.searchsorted(areas, area_below * areas[-1]), (turn * self.at.shape[1]).astype(int)]
