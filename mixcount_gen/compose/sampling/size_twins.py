"""Look-alikes that differ in size alone: a small and a large class made from one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from mixcount_gen.core.catalog import TRUE_SIZE, Record, Text, pair_first
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.scene import Placement

SCALES = {"small": 0.72, "large": 1.38}
_SAYS_ITS_SIZE = re.compile(r"\b(small|large|big|tiny|mini|little|long|short|tall|jumbo|baby)\b", re.IGNORECASE)
_MIN_GAP = 1.25  # between the areas of the largest small object and the smallest large one


def can_have_twins(record: Record[Model]) -> bool:
    """Return whether a class can come in two sizes, which it cannot if its size is part of what it is."""
    text = record.description.text
    return TRUE_SIZE not in record.tags and not _SAYS_ITS_SIZE.search(f"{text.short} {text.concise}")


def twins_of(record: Record[Model]) -> list[Record[Model]]:
    """Return the small and the large twin of a class, or nothing if it cannot have twins."""
    return [_sized(record, word) for word in SCALES] if can_have_twins(record) else []


def exemplar_scale(record: Record[Model]) -> float:
    """Return the scale of a class's external exemplar, so that the small twin's differs from the large one's."""
    return SCALES["small"] / SCALES["large"] if record.ref.id.endswith("--small") else 1.0


def _sized(record: Record[Model], word: str) -> Record[Model]:
    original, comparative = record.description, f"{word.removesuffix('e')}er"
    detailed = f"{original.text.detailed} It is the {comparative} of two sizes."
    text = Text(pair_first(f"{word} {original.text.short}"), pair_first(f"{word} {original.text.concise}"), detailed)
    description = replace(
        original,
        text=text,
        plural=pair_first(f"{word} {original.plural}"),
        attributes={**original.attributes, "size": word},
    )
    ref = replace(record.ref, id=f"{record.ref.id}--{word}")  # no name's slug has two hyphens together
    return replace(record, ref=ref, description=description, size=record.size and record.size * SCALES[word])


def twins_of_ambiguous_size(twins: Sequence[str], targets: Sequence[Placement], areas: Mapping[int, float]) -> set[int]:
    """Return the fewest ids without which every large twin clearly looks larger than every small one."""
    in_view = [target for target in targets if target.asset.id in twins and areas[target.id]]
    is_large = np.array([target.asset.id == twins[1] for target in in_view], bool)
    adjusted_areas = np.array([areas[target.id] for target in in_view]) / np.where(is_large, _MIN_GAP, 1)
    on_wrong_side = (np.where(is_large, adjusted_areas < limit, adjusted_areas > limit) for limit in adjusted_areas)
    fewest_wrong = min(on_wrong_side, key=lambda wrong: int(wrong.sum()), default=is_large)
    return {target.id for target in compress(in_view, fewest_wrong)}
