"""An export from start to finish."""

import logging
import os
import re
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.pool import in_order, workers_for
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.dataset import Dataset
from mixcount_gen.exports.findings import Findings, Kind, Note
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.formats import format_called
from mixcount_gen.exports.options import Options
from mixcount_gen.exports.output import Output, check_destination, whole_export
from mixcount_gen.exports.summary import Exported, sum_up

Result = TypeVar("Result")
Scenes = dict[str, list[int]]  # indices by split
_log = logging.getLogger(__name__)
_SCENES_WORTH_A_WORKER, _SCENES_SIFTED_AT_ONCE = 30, 500
_MISSING = Note(Kind.CAUTION, "missing_scenes", "Scenes missing from the dataset, which is incomplete")
_FILTERED = Note(Kind.LEFT_OUT, "filtered", "Scenes that the filters do not admit")


def export(
    dataset: Dataset | str | os.PathLike[str],
    format: str,
    out: str | os.PathLike[str],
    *,
    workers: int | None = None,
    progress: bool = False,
    **options: Any,
) -> Exported:
    """Write a dataset, or the split that a `Dataset` holds, in one of `FORMATS`, to a new or empty folder.

    `options` are the command's: `split`, `text`, `size`, `tag`, `without_tag`, `min_count`, `max_count`,
    `fully_counted` and `copy_images`, and for some formats `sigma`, `points_only`, `segment`, `maps` and
    `shard_scenes`. Bad input raises `BadInput`. The export appears whole or not at all.
    """
    name, folder = re.sub(r"[-_\s]", "", format.lower()), Path(out).expanduser().resolve()
    dataset, settings = dataset if isinstance(dataset, Dataset) else Dataset(dataset), Options.of(options)
    format_, crew = format_called(name)(settings, dataset, folder), _Crew(workers, progress)
    format_.check()
    check_destination(folder)
    if not (scenes := _by_split(dataset, dataset.indices, settings)):
        where = f" in {' or '.join(settings.split)}" if settings.split else ""
        raise BadInput(f"{dataset.root} has no scenes to export{where}.")
    chosen = _sifted(dataset, scenes, settings, crew) if settings.filters else scenes
    with whole_export(folder) as work:
        output = _written(format_, chosen, work, crew)
        output.note(_MISSING, _total(_by_split(dataset, dataset.missing, settings)))
        output.note(_FILTERED, _total(scenes) - _total(chosen))
        format_.finish(output)
        output.remove_streams()
        return sum_up(name, format_, output)


@dataclass(frozen=True)
class _Batch:
    number: int
    split: str
    indices: Sequence[int]

    def __str__(self) -> str:
        return f"the {self.split} scenes from {self.indices[0]} to {self.indices[-1]}"


@dataclass(frozen=True)
class _Crew:
    workers: int | None
    progress: bool

    def __post_init__(self) -> None:
        if self.workers is not None and self.workers < 1:
            raise BadInput(f"--workers: it must be at least 1, not {self.workers}.")

    def each(
        self, verb: str, work: Callable[[_Batch], Result], scenes: Scenes, at_once: int
    ) -> Generator[Result, None, None]:
        parts = ((split, own[n : n + at_once]) for split, own in scenes.items() for n in range(0, len(own), at_once))
        batches = [_Batch(number, *part) for number, part in enumerate(parts)]
        workers = min(self.workers or workers_for(_total(scenes), _SCENES_WORTH_A_WORKER), len(batches))
        results: Any = in_order(work, batches, workers=workers if workers > 1 else 0)
        # Closing stops the workers, which must come before their folder is removed.
        with (
            closing(results),
            tqdm(None, verb, _total(scenes), unit="scene", delay=1, disable=not self.progress) as bar,
        ):
            for batch, result in zip(batches, results, strict=True):
                bar.update(len(batch.indices))
                yield result


def _by_split(dataset: Dataset, indices: Sequence[int], options: Options) -> Scenes:
    scenes: Scenes = {split: [] for split in SPLITS}
    for index in indices:
        scenes[dataset.manifest.split_of(index)].append(index)
    return {split: own for split, own in scenes.items() if own and split in (options.split or SPLITS)}


def _total(scenes: Scenes) -> int:
    return sum(map(len, scenes.values()))


def _sifted(dataset: Dataset, scenes: Scenes, options: Options, crew: _Crew) -> Scenes:
    """Filtering comes first, so that shards are full whatever it leaves."""

    def sift(batch: _Batch) -> tuple[str, list[int], set[str]]:
        admitted, tags = [], set[str]()
        for index in batch.indices:
            tags.update(map(str.lower, (annotation := dataset.sample(index).annotation).tags))
            admitted += [index] * options.admit(annotation)
        return batch.split, admitted, tags

    chosen: Scenes = {split: [] for split in scenes}
    known = set[str]()
    for split, admitted, tags in crew.each("Filtering", sift, scenes, _SCENES_SIFTED_AT_ONCE):
        chosen[split] += admitted
        known |= tags
    if unknown := [tag for tag in options.tag if tag not in known]:
        raise BadInput(f"--tag: no scene has '{unknown[0]}'. {suggest(unknown[0], known)}")
    for tag in (each for each in options.without_tag if each not in known):
        _log.warning("--without-tag: no scene has '%s'. %s", tag, suggest(tag, known))
    if not _total(chosen):
        raise BadInput(f"The filters admit none of the {_total(scenes):,} scenes, so nothing is exported.")
    return chosen


def _written(format_: Format, scenes: Scenes, folder: Path, crew: _Crew) -> Output:
    """The folder with every scene's own files in it, and all that was found on the way."""

    def write(batch: _Batch) -> Findings:
        return format_.write_batch(
            batch.split, batch.indices, Output(folder, format_.options.copy_images, batch.number)
        )

    output = Output(folder, format_.options.copy_images)
    with closing(crew.each("Exporting", write, scenes, format_.batch_scenes)) as results:
        for findings in results:
            output.findings.add(findings)
    if not output.findings.records:
        raise BadInput(f"None of the {_total(scenes):,} scenes holds {format_.needs}, so nothing is exported.")
    return output
