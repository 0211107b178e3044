"""Reading many scenes' annotations on every core."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from mixcount_gen.core.pool import workers_for
from mixcount_gen.dataset import Dataset, Sample
from mixcount_gen.dataset.batches import map_batches

Value = TypeVar("Value")
_BATCH, _MIN_SCENES_PER_WORKER = 200, 2000


def in_batches(
    work: Callable[[Iterable[Sample]], Value], dataset: Dataset, indices: Sequence[int], title: str, progress: bool
) -> Iterator[Value]:
    """Yield the result of `work` for each batch of the samples with these indices, in order."""
    return map_batches(
        lambda batch: work(map(dataset.sample, batch.indices)),
        [indices],
        batch_size=_BATCH,
        workers=workers_for(len(indices), _MIN_SCENES_PER_WORKER),
        title=title,
        progress=progress,
    )
