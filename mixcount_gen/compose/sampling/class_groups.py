"""The sizes of a scene's classes, and how their copies differ."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mixcount_gen.compose.sampling.plan import ClassGroup
from mixcount_gen.core.arrays import Array, vec3
from mixcount_gen.core.catalog import TRUE_SIZE, AssetStore
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.core.scene import Placement

_SIZE_STEPS = 7  # copies of one size share a collider


def widths(groups: Sequence[ClassGroup], store: AssetStore) -> Array:
    """Return, for each class group, the side of a square as large as a copy's footprint."""
    return np.array([group.size * np.sqrt(store.body(group.record.ref).footprint) for group in groups])


def within_ratio(groups: Sequence[ClassGroup], ratio: float, store: AssetStore) -> tuple[ClassGroup, ...]:
    """Return the groups with closer sizes, in the same order, so that no width is over `ratio` times another."""
    if any(TRUE_SIZE in group.record.tags for group in groups):  # and the others must look right beside it
        return tuple(groups)
    logs = np.log(widths(groups, store))
    if np.ptp(logs) <= np.log(ratio) + 1e-9:
        return tuple(groups)
    squeeze = np.log(ratio) / np.ptp(logs)
    factors = np.exp((squeeze - 1) * (logs - logs.mean()))
    return tuple(replace(group, size=group.size * float(factor)) for group, factor in zip(groups, factors, strict=True))


def with_even_sizes(
    groups: tuple[ClassGroup, ...], ratio: float, sizes: str, store: AssetStore
) -> tuple[ClassGroup, ...]:
    """Return the groups with widths within `ratio`, unless `objects.sizes` or a pair of size twins forbids it."""
    has_twins = len({group.record.ref.digest for group in groups}) < len(groups)
    return within_ratio(groups, ratio, store) if sizes == "fitted" and not has_twins else groups


def with_fewer_copies(groups: tuple[ClassGroup, ...], share: float, min_total: int) -> tuple[ClassGroup, ...]:
    """Return the groups with about this share of their copies, but at least `min_total` and one of each class."""
    share = min(1.0, max(share, min_total / max(sum(group.count for group in groups), 1)))
    return tuple(replace(group, count=math.ceil(share * group.count)) for group in groups)


def copies(rng: Rng, groups: Sequence[ClassGroup]) -> list[Placement]:
    """Return every target, not yet placed, with ids from 1 in the order of dropping."""
    order = rng.permutation(np.repeat(np.arange(len(groups)), [group.count for group in groups]))
    return [_copy(rng, groups[position], id_) for id_, position in enumerate(order.tolist(), start=1)]


def _copy(rng: Rng, group: ClassGroup, id_: int) -> Placement:
    variation = group.record.variation
    size = group.size * (1 + variation.size * (2 * int(rng.integers(_SIZE_STEPS)) / (_SIZE_STEPS - 1) - 1))
    tint = 1 + variation.tint * (rng.uniform(-1, 0.6) + rng.uniform(-0.3, 0.3, 3))
    return Placement(id_, "target", group.record.ref, size, shape=int(rng.integers(variation.shapes)), tint=vec3(tint))
