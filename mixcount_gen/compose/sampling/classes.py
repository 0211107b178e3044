"""Choosing target classes that text can tell apart."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mixcount_gen.compose.sampling.plan import SELF_SIMILAR
from mixcount_gen.compose.sampling.size_twins import can_have_twins
from mixcount_gen.core.catalog import TRUE_SIZE, Content, Record
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.random_streams import Rng

Compatible = Callable[[Record[Model], Record[Model]], bool]
_SIZE_SPREAD = 0.7  # in natural logarithms: classes of about one size are the likeliest to share a scene
_TRIES = 8
_FORMS = {"shape", "length", "thickness", "holes", "marking", "pins", "leads", "wings", "style", "piece"}
_NEED_COLOR = ("color", "material", "pattern", "cap", "body", "top")


@dataclass(frozen=True)
class HardCases:
    """The hard cases of a scene. Each is sought if true and avoided if false, as far as the catalog allows."""

    lookalike: bool = False
    self_similar: bool = False
    size_twins: bool = False


def can_share_a_scene(a: Record[Model], b: Record[Model]) -> bool:
    """Return whether two classes look different, and the text of neither could mean the other."""
    return not (
        a.looks_the_same_as(b) or a.description.fits_text_of(b.description) or b.description.fits_text_of(a.description)
    )


def differ_in_kind(a: Record[Model], b: Record[Model]) -> bool:
    """Return whether two classes can share a scene and are not look-alikes."""
    return not (a.resembles(b) or b.resembles(a)) and can_share_a_scene(a, b)


def differ_without_color(a: Record[Model], b: Record[Model]) -> bool:
    """Return whether two classes can share a monochrome picture.

    Classes of one family must then differ in size or form, as two lengths of bolt do.
    """
    if a.family != b.family and differ_in_kind(a, b):
        return True
    of_a, of_b = a.description.attributes, b.description.attributes
    differing = {name for name in of_a.keys() & of_b.keys() if of_a[name] != of_b[name]}
    is_sized = "size" in differing and TRUE_SIZE in a.tags & b.tags
    has_one_look = "color" in of_a and all(of_a.get(name) == of_b.get(name) for name in _NEED_COLOR)
    return can_share_a_scene(a, b) and (is_sized or (has_one_look and bool(differing & _FORMS)))


def could_be_taken_for(asset: Record[Any], target: Record[Any]) -> bool:
    """Return whether a person who is asked to count `target` might count `asset` too."""
    description, target_description = asset.description, target.description
    return (
        asset.looks_the_same_as(target)
        or description.fits_text_of(target_description)
        or description.shares_a_name_with(target_description)
    )


def distinct_classes(records: Sequence[Record[Model]], wanted: int, compatible: Compatible) -> list[Record[Model]]:
    """Return up to `wanted` classes that can share a scene, starting with the most exact texts.

    Those rule out the fewest other classes.
    """
    return extended([], sorted(records, key=lambda record: -len(record.description.prompts[0])), wanted, compatible)


def choose_classes(
    rng: Rng, records: Sequence[Record[Model]], wanted: int, cases: HardCases, compatible: Compatible
) -> list[Record[Model]]:
    """Return `wanted` random classes that can share a scene, with the hard cases where that is possible."""
    category_sizes = Counter(record.description.category for record in records)

    def suits_the_cases(record: Record[Model]) -> int:
        score = int((SELF_SIMILAR in record.tags) == cases.self_similar)
        if cases.size_twins:  # which are look-alikes too
            return score + (2 if can_have_twins(record) else 0)
        has_lookalikes = category_sizes[record.description.category] > 1 or bool(record.lookalikes)
        return score + (1 if cases.lookalike and has_lookalikes else 0)

    for attempt in range(1, _TRIES + 1):
        first = max(in_random_order(rng, records), key=suits_the_cases)
        others = in_random_order(rng, records, [_size_affinity(first, record) for record in records])
        others.sort(key=lambda record: SELF_SIMILAR in record.tags and not cases.self_similar)
        alike_count = min(wanted, int(rng.integers(2, 4))) if cases.lookalike else 1
        chosen = extended([first], lookalikes(first, others), alike_count, compatible)
        if len(chosen) < min(alike_count, 2) and not cases.size_twins and attempt < _TRIES:
            continue
        if cases.self_similar and SELF_SIMILAR not in first.tags:
            with_parts = (record for record in others if SELF_SIMILAR in record.tags)
            chosen = extended(chosen, with_parts, min(wanted, len(chosen) + 1), compatible)
        chosen = extended(chosen, others, wanted, lambda a, b: differ_in_kind(a, b) and compatible(a, b))
        chosen = extended(chosen, others, wanted, compatible)
        if len(chosen) == wanted:
            return chosen
    return distinct_classes(records, wanted, compatible)


def lookalikes(original: Record[Model], records: Iterable[Record[Model]]) -> list[Record[Model]]:
    """Return the records that resemble `original`, those with the fewest differing attributes first."""
    description = original.description
    similar = filter(original.resembles, records)
    return sorted(
        similar, key=lambda record: len(description.attributes.items() - record.description.attributes.items())
    )


def extended(
    chosen: Sequence[Record[Model]], candidates: Iterable[Record[Model]], wanted: int, compatible: Compatible
) -> list[Record[Model]]:
    """Return `chosen` plus each candidate that is compatible with all so far, until there are `wanted`."""
    chosen = list(chosen)
    for candidate in candidates:
        if len(chosen) >= wanted:
            break
        if all(compatible(candidate, other) for other in chosen):
            chosen.append(candidate)
    return chosen


def in_random_order(
    rng: Rng, records: Sequence[Record[Content]], weights: Sequence[float] | None = None
) -> list[Record[Content]]:
    """Return the records shuffled so that each family is equally likely to come first, times the `weights`."""
    members = Counter(record.family for record in records)
    shares = np.array([1 / members[record.family] for record in records]) * (
        1 if weights is None else np.array(weights)
    )
    return [
        records[position]
        for position in np.argsort(rng.exponential(size=len(records)) / shares, kind="stable").tolist()
    ]


def _size_affinity(a: Record[Model], b: Record[Model]) -> float:
    """Return a weight that is about 1 for classes of one size, and falls as their sizes differ."""
    return 1e-3 + math.exp(-((math.log((a.size or 1) / (b.size or 1)) / _SIZE_SPREAD) ** 2))
