"""Going through many scenes in batches, on worker processes and with a progress bar."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import TypeVar

from tqdm import tqdm

from mixcount_gen.core.pool import in_order

Result = TypeVar("Result")


@dataclass(frozen=True)
class SceneBatch:
    """The scenes that a worker is given at one time."""

    number: int  # its place among all the batches, from 0
    indices: Sequence[int]

    def __str__(self) -> str:
        return f"the {len(self.indices):,} scenes from {self.indices[0]} to {self.indices[-1]}"


def map_batches(
    work: Callable[[SceneBatch], Result],
    groups: Iterable[Sequence[int]],
    *,
    batch_size: int,
    workers: int,
    title: str,
    progress: bool,
) -> Generator[Result, None, None]:
    """Cut each group of scene indices into batches, and yield the result of `work` for each batch, in order.

    With fewer than two workers or batches, the work is done in this process. Closing the generator stops the workers.
    """
    slices = (group[start : start + batch_size] for group in groups for start in range(0, len(group), batch_size))
    batches = [SceneBatch(number, indices) for number, indices in enumerate(slices)]
    workers = min(workers, len(batches))
    total = sum(len(batch.indices) for batch in batches)
    with (
        closing(in_order(work, batches, workers=workers if workers > 1 else 0)) as results,
        tqdm(desc=title, total=total, unit="scene", delay=1, disable=not progress) as bar,
    ):
        for batch, result in zip(batches, results, strict=True):
            bar.update(len(batch.indices))
            yield result
