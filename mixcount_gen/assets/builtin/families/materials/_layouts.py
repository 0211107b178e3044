"""Ways to divide a tile into pieces: boards, bricks, dots and irregular cells."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike

from mixcount_gen.assets.builtin.families.materials._maps import SIZE, X, Y
from mixcount_gen.assets.modelling.noise import shifted
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng


@dataclass(frozen=True)
class Pieces:
    """A tile divided into pieces. It holds each pixel's piece, and its place relative to that piece's centre."""

    index: Array
    along: Array
    across: Array
    length: float
    width: float

    @property
    def from_centre(self) -> Array:
        return np.hypot(self.along, self.across)

    def from_edge(self, corner_radius: float = 0.0) -> Array:
        """Return each pixel's distance from its piece's edge, which is negative outside the piece."""
        end = abs(self.along) - self.length / 2 + corner_radius
        side = abs(self.across) - self.width / 2 + corner_radius
        return corner_radius - np.hypot(end.clip(0), side.clip(0)) - np.maximum(end, side).clip(max=0)

    def random(self, rng: Rng) -> Array:
        """Return an image with one random value for each piece, from -1 to 1."""
        return per_cell(rng, self.index)

    def cut_from(self, rng: Rng, field: Array) -> Array:
        """Return a different part of `field` on each piece, with its horizontal streaks running along the piece."""
        return shifted(field, self.along + self.random(rng) - X, self.across + self.random(rng) - Y)

    def tilts(self, rng: Rng, slope: float) -> Array:
        """Return the heights of pieces that were not laid quite level."""
        return slope * (self.along * self.random(rng) + self.across * self.random(rng))


def per_cell(rng: Rng, index: Array) -> Array:
    """Return an image with one random value for each index, from -1 to 1."""
    return rng.uniform(-1, 1, index.max() + 1).astype(np.float32)[index]


def courses(columns: int, rows: int, shifts: ArrayLike = 0.0) -> Pieces:
    """Return rows of rectangles. `shifts` slides the rows in turn, by fractions of a piece's length."""
    row, across = _divided(Y * rows)
    column, along = _divided(X * columns + np.resize(np.asarray(shifts, np.float32), rows)[row])
    return Pieces(row * columns + column % columns, along / columns, across / rows, 1 / columns, 1 / rows)


def herringbone(repeats: int, ratio: int) -> Pieces:
    """Return a herringbone of pieces that are `ratio` times as long as they are wide."""
    count = 2 * ratio * repeats
    (column, x), (row, y) = _divided(X * count), _divided(Y * count)
    step = (column - row) % (2 * ratio)
    level = step < ratio
    from_start = np.where(level, step, 2 * ratio - 1 - step)
    index = (row - from_start * ~level) % count * count + (column - from_start * level) % count
    along = np.where(level, x, y) + from_start.astype(np.float32) - (ratio - 1) / 2
    return Pieces(index, along / count, np.where(level, y, x) / count, ratio / count, 1 / count)


def basket_weave(squares: int, strips: int) -> Pieces:
    """Return squares of strips, each at right angles to its neighbours."""
    (column, x), (row, y) = _divided(X * squares), _divided(Y * squares)
    level = (column + row) % 2 == 0
    strip, across = _divided((np.where(level, y, x) + 0.5) * strips)
    index, width = (row * squares + column) * strips + strip, 1 / (squares * strips)
    return Pieces(index, np.where(level, x, y) / squares, across * width, 1 / squares, width)


def honeycomb(columns: int) -> Pieces:
    """Return the hexagonal pieces round the points of a triangular lattice."""
    rows = round(columns / np.sqrt(3))
    grids = []
    for half in (0, 1):
        (column, x), (row, y) = _divided(X * columns + half / 2), _divided(Y * rows + half / 2)
        grids.append((2 * (row % rows * columns + column % columns) + half, x / columns, y / rows))
    first_is_nearer = np.hypot(*grids[0][1:]) < np.hypot(*grids[1][1:])
    index, along, across = (np.where(first_is_nearer, first, second) for first, second in zip(*grids, strict=True))
    return Pieces(index, along, across, 1 / columns, 1 / columns)


def shards(rng: Rng, count: int) -> tuple[Array, Array]:
    """Return Voronoi cells and the distance from their borders, like `noise.cells` but faster and only to a pixel."""
    seeds = np.zeros((SIZE, SIZE), np.int32)
    seeds.flat[rng.choice(SIZE**2, count, replace=False)] = np.arange(1, count + 1)
    margin = int(2 * SIZE / np.sqrt(count)) + 2
    seeds = np.pad(seeds, margin, "wrap")
    _, nearest = cv2.distanceTransformWithLabels(_mask(seeds == 0), cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL)
    index = seeds[seeds > 0][nearest - 1] - 1
    within = (index == np.roll(index, 1, 0)) & (index == np.roll(index, 1, 1))
    from_border = cv2.distanceTransform(_mask(within), cv2.DIST_L2, 5) * np.float32(np.sqrt(count) / SIZE)
    return index[margin:-margin, margin:-margin], from_border[margin:-margin, margin:-margin]


def _mask(where: Array) -> Array:
    return where.astype(np.uint8)


def _divided(place: Array) -> tuple[Array, Array]:
    """Split coordinates into their whole part, and the offset from the middle of that unit."""
    whole = np.floor(place)
    return whole.astype(np.int32), place - whole - 0.5
