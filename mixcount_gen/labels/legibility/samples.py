"""Choosing a few pixels of each object, so that the cost of measuring it does not grow with its size."""

from dataclasses import dataclass

import numpy as np

from mixcount_gen.core.arrays import Array

_MAX_PER_OBJECT, _MIN_PER_OBJECT, _MAX_IN_ALL = 128, 24, 30_000
# The same pixels are chosen every time, so an object that has not moved keeps its legibility.
_PRIORITIES = np.random.default_rng(0).random((127, 131))


@dataclass(frozen=True, eq=False)
class Samples:
    """Chosen pixels of an instance map. A result "by id" is an array that an object's id indexes."""

    ids: Array  # (N,): the object that each belongs to
    pixels: Array  # (N, 2) column and row

    def mean(self, values: Array) -> Array:
        """Return, by id, the mean of a value that each sample has."""
        return np.bincount(self.ids, values, 1 << 16) / np.bincount(self.ids, minlength=1 << 16).clip(1)

    def mean_color(self, colors: Array, where: Array | bool = True) -> Array:
        """Return (N, 3): for each sample, the mean colour of its object's samples, or of those that `where` picks."""
        weights = np.broadcast_to(where, self.ids.shape)
        totals = np.column_stack([np.bincount(self.ids, channel * weights) for channel in colors.T])
        return (totals / np.bincount(self.ids, weights).clip(1)[:, None])[self.ids]

    def quantile(self, values: Array, share: float) -> Array:
        """Return, by id, a quantile of a value that each sample has, or 0 for an id with no samples."""
        counts = np.bincount(self.ids, minlength=1 << 16)
        ordered = np.append(values[np.lexsort((values, self.ids))], 0)
        return np.where(counts, ordered[np.cumsum(counts) - counts + (share * counts).astype(int)], 0)


def area_samples(targets: Array) -> Samples:
    """Return pixels from all over each object of an instance map."""
    rows, columns = np.nonzero(targets)
    kept = _thinned(targets[rows, columns], rows, columns)
    return Samples(targets[rows[kept], columns[kept]].astype(int), np.column_stack([columns[kept], rows[kept]]))


def outline_samples(targets: Array, reach: int) -> tuple[Samples, Array]:
    """Return pixels along each object's outline, and the (N, 2) pixels that lie `reach` across it from them."""
    inside, outside = [], []
    for step, differs in (((1, 0), targets[:, :-1] != targets[:, 1:]), ((0, 1), targets[:-1] != targets[1:])):
        first = np.argwhere(differs)[:, ::-1]
        inside += [first, first + step]
        outside += [first + step, first]
    pixels, neighbours = np.concatenate(inside), np.concatenate(outside)
    ids = targets[pixels[:, 1], pixels[:, 0]].astype(int)
    kept = (ids > 0) & _thinned(ids, pixels[:, 1], pixels[:, 0])
    ids, pixels, neighbours = ids[kept], pixels[kept], neighbours[kept]
    farther = (pixels + reach * (neighbours - pixels)).clip(0, np.array(targets.shape[::-1]) - 1)
    is_itself = targets[farther[:, 1], farther[:, 0]] == ids
    return Samples(ids, pixels), np.where(is_itself[:, None], neighbours, farther)


def _thinned(ids: Array, rows: Array, columns: Array) -> Array:
    """Return a mask that keeps about the same number of pixels of each object."""
    counts = np.bincount(ids)
    wanted = np.clip(_MAX_IN_ALL / max(np.count_nonzero(counts), 1), _MIN_PER_OBJECT, _MAX_PER_OBJECT)
    return _PRIORITIES[rows % _PRIORITIES.shape[0], columns % _PRIORITIES.shape[1]] * counts[ids] < wanted
