"""The sizes of a scene's classes, and how their copies differ."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mixcount_gen.arrays import Array, vec3
from mixcount_gen.catalog import TRUE_SIZE, AssetStore
from mixcount_gen.compose.plan import Batch
from mixcount_gen.scene import Placement
from mixcount_gen.streams import Rng

_SIZE_STEPS = 7  # copies of one size share a collider


def widths(batches: Sequence[Batch], store: AssetStore) -> Array:
    """For each batch, the side of a square as large as a copy's footprint."""
    return np.array([batch.size * np.sqrt(store.body(batch.record.ref).footprint) for batch in batches])


def within_ratio(batches: Sequence[Batch], ratio: float, store: AssetStore) -> tuple[Batch, ...]:
    """Sizes drawn together, in their true order, until no width is over `ratio` times another."""
    if any(TRUE_SIZE in batch.record.tags for batch in batches):  # and the others must look right beside it
        return tuple(batches)
    logs = np.log(widths(batches, store))
    if np.ptp(logs) <= np.log(ratio) + 1e-9:
        return tuple(batches)
    squeeze = np.log(ratio) / np.ptp(logs)
    factors = np.exp((squeeze - 1) * (logs - logs.mean()))
    return tuple(
        replace(batch, size=batch.size * float(factor)) for batch, factor in zip(batches, factors, strict=True)
    )


def evened(batches: tuple[Batch, ...], ratio: float, sizes: str, store: AssetStore) -> tuple[Batch, ...]:
    """Within `ratio`, unless `objects.sizes`, or two classes that differ in size alone, forbid it."""
    has_twins = len({batch.record.ref.digest for batch in batches}) < len(batches)
    return within_ratio(batches, ratio, store) if sizes == "fitted" and not has_twins else batches


def fewer(batches: tuple[Batch, ...], share: float, least: int) -> tuple[Batch, ...]:
    """About this share of the copies, but `least` in all, and one of each class."""
    share = min(1.0, max(share, least / max(sum(batch.count for batch in batches), 1)))
    return tuple(replace(batch, count=math.ceil(share * batch.count)) for batch in batches)


def copies(rng: Rng, batches: Sequence[Batch]) -> list[Placement]:
    """Every target, with ids from 1 in the order of dropping, and not yet placed."""
    order = rng.permutation(np.repeat(np.arange(len(batches)), [batch.count for batch in batches]))
    return [_copy(rng, batches[position], id_) for id_, position in enumerate(order.tolist(), start=1)]


def _copy(rng: Rng, batch: Batch, id_: int) -> Placement:
    variation = batch.record.variation
    size = batch.size * (1 + variation.size * (2 * int(rng.integers(_SIZE_STEPS)) / (_SIZE_STEPS - 1) - 1))
    tint = 1 + variation.tint * (rng.uniform(-1, 0.6) + rng.uniform(-0.3, 0.3, 3))
    return Placement(id_, "target", batch.record.ref, size, shape=int(rng.integers(variation.shapes)), tint=vec3(tint))
