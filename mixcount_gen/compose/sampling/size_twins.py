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
    """Not if its size is already part of what it is."""
    text = record.description.text
    return TRUE_SIZE not in record.tags and not _SAYS_ITS_SIZE.search(f"{text.short} {text.concise}")


def twins_of(record: Record[Model]) -> list[Record[Model]]:
    """The small class and the large one, or nothing."""
    return [_sized(record, word) for word in SCALES] if can_have_twins(record) else []


def exemplar_scale(record: Record[Model]) -> float:
    """How large a class's external exemplar is drawn, so that the small twin's is not the large one's."""
    return SCALES["small"] / SCALES["large"] if record.ref.id.endswith("--small") else 1.0


def _sized(record: Record[Model], word: str) -> Record[Model]:
    own, comparative = record.description, f"{word.removesuffix('e')}er"
    detailed = f"{own.text.detailed} It is the {comparative} of two sizes."
    text = Text(pair_first(f"{word} {own.text.short}"), pair_first(f"{word} {own.text.concise}"), detailed)
    description = replace(
        own, text=text, plural=pair_first(f"{word} {own.plural}"), attributes={**own.attributes, "size": word}
    )
    ref = replace(record.ref, id=f"{record.ref.id}--{word}")  # no name's slug has two hyphens together
    return replace(record, ref=ref, description=description, size=record.size and record.size * SCALES[word])


def of_doubtful_size(twins: Sequence[str], targets: Sequence[Placement], areas: Mapping[int, float]) -> set[int]:
    """The fewest twins without which every large one would plainly look larger than every small one."""
    seen = [each for each in targets if each.asset.id in twins and areas[each.id]]
    is_large = np.array([each.asset.id == twins[1] for each in seen], bool)
    looks = np.array([areas[each.id] for each in seen]) / np.where(is_large, _MIN_GAP, 1)
    on_wrong_side = (np.where(is_large, looks < limit, looks > limit) for limit in looks)
    return {
        each.id for each in compress(seen, min(on_wrong_side, key=lambda wrong: int(wrong.sum()), default=is_large))
    }
