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
_SIZE_SPREAD = 0.7  # in natural logarithms: classes of about one size are the likeliest company
_TRIES = 8
_FORMS = {"shape", "length", "thickness", "holes", "marking", "pins", "leads", "wings", "style", "piece"}
_NEED_COLOR = ("color", "material", "pattern", "cap", "body", "top")


@dataclass(frozen=True)
class HardCases:
    """Each is sought if true and avoided if false, as far as the catalog allows."""

    lookalike: bool = False
    self_similar: bool = False
    size_twins: bool = False


def can_share_a_scene(a: Record[Model], b: Record[Model]) -> bool:
    return not (
        a.looks_the_same_as(b) or a.description.fits_text_of(b.description) or b.description.fits_text_of(a.description)
    )


def differ_in_kind(a: Record[Model], b: Record[Model]) -> bool:
    return not (a.resembles(b) or b.resembles(a)) and can_share_a_scene(a, b)


def differ_without_color(a: Record[Model], b: Record[Model]) -> bool:
    """In a monochrome picture, classes of one family must differ in size or form. Two lengths of bolt do."""
    if a.family != b.family and differ_in_kind(a, b):
        return True
    own, other = a.description.attributes, b.description.attributes
    differing = {name for name in own.keys() & other.keys() if own[name] != other[name]}
    is_sized = "size" in differing and TRUE_SIZE in a.tags & b.tags
    has_one_look = "color" in own and all(own.get(name) == other.get(name) for name in _NEED_COLOR)
    return can_share_a_scene(a, b) and (is_sized or (has_one_look and bool(differing & _FORMS)))


def could_be_taken_for(thing: Record[Any], target: Record[Any]) -> bool:
    own, other = thing.description, target.description
    return thing.looks_the_same_as(target) or own.fits_text_of(other) or own.shares_a_name_with(other)


def distinct_classes(records: Sequence[Record[Model]], wanted: int, compatible: Compatible) -> list[Record[Model]]:
    """Up to `wanted` classes that can all share a scene. The most exact texts rule out the fewest others."""
    return extended([], sorted(records, key=lambda record: -len(record.description.prompts[0])), wanted, compatible)


def choose_classes(
    rng: Rng, records: Sequence[Record[Model]], wanted: int, cases: HardCases, compatible: Compatible
) -> list[Record[Model]]:
    kin = Counter(record.description.category for record in records)

    def suits_the_cases(record: Record[Model]) -> int:
        if cases.size_twins:  # which are look-alikes too
            return ((SELF_SIMILAR in record.tags) == cases.self_similar) + 2 * can_have_twins(record)
        return ((SELF_SIMILAR in record.tags) == cases.self_similar) + (
            cases.lookalike and (kin[record.description.category] > 1 or bool(record.lookalikes))
        )

    for attempt in range(1, _TRIES + 1):
        first = max(in_random_order(rng, records), key=suits_the_cases)
        company = in_random_order(rng, records, [_size_affinity(first, record) for record in records])
        company.sort(key=lambda record: SELF_SIMILAR in record.tags and not cases.self_similar)
        twins = min(wanted, int(rng.integers(2, 4))) if cases.lookalike else 1
        chosen = extended([first], lookalikes(first, company), twins, compatible)
        if len(chosen) < min(twins, 2) and not cases.size_twins and attempt < _TRIES:
            continue
        if cases.self_similar and SELF_SIMILAR not in first.tags:
            with_parts = (record for record in company if SELF_SIMILAR in record.tags)
            chosen = extended(chosen, with_parts, min(wanted, len(chosen) + 1), compatible)
        chosen = extended(chosen, company, wanted, lambda a, b: differ_in_kind(a, b) and compatible(a, b))
        if len(chosen := extended(chosen, company, wanted, compatible)) == wanted:
            return chosen
    return distinct_classes(records, wanted, compatible)


def lookalikes(original: Record[Model], records: Iterable[Record[Model]]) -> list[Record[Model]]:
    """Those of its category or measured to be like it, with the fewest other attributes first."""
    own = original.description
    kin = filter(original.resembles, records)
    return sorted(kin, key=lambda record: len(own.attributes.items() - record.description.attributes.items()))


def extended(
    chosen: Sequence[Record[Model]], candidates: Iterable[Record[Model]], wanted: int, compatible: Compatible
) -> list[Record[Model]]:
    """With each candidate that is compatible with all so far, until there are `wanted`."""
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
    """Shuffled so that each family is as likely to come first as any other, times the `weights`."""
    members = Counter(record.family for record in records)
    shares = np.array([1 / members[record.family] for record in records]) * (
        1 if weights is None else np.array(weights)
    )
    return [
        records[position]
        for position in np.argsort(rng.exponential(size=len(records)) / shares, kind="stable").tolist()
    ]


def _size_affinity(a: Record[Model], b: Record[Model]) -> float:
    return 1e-3 + math.exp(-((math.log((a.size or 1) / (b.size or 1)) / _SIZE_SPREAD) ** 2))
