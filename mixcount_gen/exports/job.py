"""An export from start to finish."""

import logging
import os
import re
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.out_folder import check_out_folder
from mixcount_gen.core.pool import workers_for
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.dataset import Dataset
from mixcount_gen.dataset.batches import SceneBatch, map_batches
from mixcount_gen.exports.findings import ExportNote, Findings, NoteKind
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.formats import format_called
from mixcount_gen.exports.options import Options
from mixcount_gen.exports.output import Output, whole_export
from mixcount_gen.exports.summary import Exported, write_summary

Scenes = dict[str, list[int]]  # indices by split
_log = logging.getLogger(__name__)
_MIN_SCENES_PER_WORKER, _FILTER_BATCH_SIZE = 30, 500
_MISSING = ExportNote(NoteKind.CAUTION, "missing_scenes", "Scenes missing from the dataset, which is incomplete")
_FILTERED = ExportNote(NoteKind.LEFT_OUT, "filtered", "Scenes that the filters do not admit")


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
    format_ = format_called(name)(settings, dataset, folder)
    if workers is not None and workers < 1:
        raise BadInput(f"--workers: it must be at least 1, not {workers}.")
    settings.check_for(name)
    format_.check()
    check_out_folder(folder)
    if not (scenes := _by_split(dataset, dataset.indices, settings)):
        where = f" in {' or '.join(settings.split)}" if settings.split else ""
        raise BadInput(f"{dataset.root} has no scenes to export{where}.")
    chosen = _filter_scenes(dataset, scenes, settings, workers, progress) if settings.has_filters else scenes
    with whole_export(folder) as work:
        output = _write_scenes(format_, chosen, work, workers, progress)
        output.note(_MISSING, _total(_by_split(dataset, dataset.missing, settings)))
        output.note(_FILTERED, _total(scenes) - _total(chosen))
        format_.finish(output)
        output.remove_streams()
        return write_summary(name, format_, output)


def _by_split(dataset: Dataset, indices: Sequence[int], options: Options) -> Scenes:
    """Group scene indices by split, leaving out the splits that are empty or were not asked for."""
    scenes: Scenes = {split: [] for split in SPLITS}
    for index in indices:
        scenes[dataset.manifest.split_of(index)].append(index)
    return {split: members for split, members in scenes.items() if members and split in (options.split or SPLITS)}


def _total(scenes: Scenes) -> int:
    return sum(map(len, scenes.values()))


def _filter_scenes(dataset: Dataset, scenes: Scenes, options: Options, workers: int | None, progress: bool) -> Scenes:
    """Return the scenes that the filters admit. This comes before writing, so that shards are full."""

    def filter_batch(batch: SceneBatch) -> tuple[set[int], set[str]]:
        admitted, tags = set[int](), set[str]()
        for index in batch.indices:
            annotation = dataset.sample(index).annotation
            tags.update(map(str.lower, annotation.tags))
            if options.admits(annotation):
                admitted.add(index)
        return admitted, tags

    admitted, known_tags = set[int](), set[str]()
    for batch_admitted, batch_tags in map_batches(
        filter_batch,
        scenes.values(),
        batch_size=_FILTER_BATCH_SIZE,
        workers=workers or workers_for(_total(scenes), _MIN_SCENES_PER_WORKER),
        title="Filtering",
        progress=progress,
    ):
        admitted |= batch_admitted
        known_tags |= batch_tags
    if unknown := [tag for tag in options.tag if tag not in known_tags]:
        raise BadInput(f"--tag: no scene has '{unknown[0]}'. {suggest(unknown[0], known_tags)}")
    for tag in options.without_tag:
        if tag not in known_tags:
            _log.warning("--without-tag: no scene has '%s'. %s", tag, suggest(tag, known_tags))
    if not admitted:
        raise BadInput(f"The filters admit none of the {_total(scenes):,} scenes, so nothing is exported.")
    return {split: [index for index in indices if index in admitted] for split, indices in scenes.items()}


def _write_scenes(format_: Format, scenes: Scenes, folder: Path, workers: int | None, progress: bool) -> Output:
    """Write every scene's own files, and return the output with the findings of all batches."""

    def write_batch(batch: SceneBatch) -> Findings:
        split = format_.dataset.manifest.split_of(batch.indices[0])
        return format_.write_batch(split, batch.indices, Output(folder, format_.options.copy_images, batch.number))

    output = Output(folder, format_.options.copy_images)
    results = map_batches(
        write_batch,
        scenes.values(),
        batch_size=format_.batch_scenes,
        workers=workers or workers_for(_total(scenes), _MIN_SCENES_PER_WORKER),
        title="Exporting",
        progress=progress,
    )
    with closing(results):  # the workers must stop before their folder is removed
        for findings in results:
            output.findings.add(findings)
    if not output.findings.records:
        raise BadInput(f"None of the {_total(scenes):,} scenes holds {format_.needs}, so nothing is exported.")
    return output
