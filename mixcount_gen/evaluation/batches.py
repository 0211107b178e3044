"""Going through many scenes' annotations on every core."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from tqdm import tqdm

from mixcount_gen.core.pool import in_order, workers_for
from mixcount_gen.dataset import Dataset, Sample

Value = TypeVar("Value")
_BATCH, _SCENES_WORTH_A_WORKER = 200, 2000


def in_batches(
    work: Callable[[Iterable[Sample]], Value], dataset: Dataset, indices: Sequence[int], title: str, progress: bool
) -> Iterator[Value]:
    """What `work` makes of each batch of scenes, in order."""
    batches = [indices[start : start + _BATCH] for start in range(0, len(indices), _BATCH)]
    workers = workers_for(len(indices), _SCENES_WORTH_A_WORKER)
    values = in_order(lambda batch: work(map(dataset.sample, batch)), batches, workers=workers)
    with tqdm(desc=title, total=len(indices), unit="scene", delay=1, disable=not progress) as bar:
        for value, batch in zip(values, batches, strict=True):
            bar.update(len(batch))
            yield value
