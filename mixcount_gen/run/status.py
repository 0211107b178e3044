"""A dataset's progress, read from its folder alone. This works while jobs write to it, and needs no Blender."""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from mixcount_gen.dataset import Dataset
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.records import Failure, RunRecord, read_failures, read_runs

Value = TypeVar("Value")
_MAX_SAMPLED, _MAX_FAILURES_SHOWN = 50, 5


@dataclass(frozen=True)
class DiskUse:
    bytes: int
    files: int  # folders too, as a quota of inodes counts them

    def __str__(self) -> str:
        return f"{format_bytes(self.bytes)} in {self.files:,} files"


@dataclass(frozen=True)
class Status:
    """A dataset's progress and disk use.

    `missing` includes the `failed` scenes. Rates and sizes are None until there is something to measure.
    """

    scenes: int
    done: int
    missing: int
    failed: list[Failure]
    running: int
    scenes_per_hour: float | None
    hours_left: float | None
    disk: DiskUse | None
    projected_disk: DiskUse | None
    free_bytes: int

    def __str__(self) -> str:
        return "\n".join(f"{name:11}{text}" for name, text in self._rows())

    def _rows(self) -> Iterator[tuple[str, str]]:
        yield "done", f"{self.done:,} of {self.scenes:,}"
        yield "missing", f"{self.missing:,}"
        yield "failed", f"{len(self.failed):,}"
        for failure in self.failed[:_MAX_FAILURES_SHOWN]:
            yield "", f"scene {failure.index}: {' '.join(failure.reason.split()):.160}"
        yield "running", f"{self.running:,}"
        yield "rate", f"{self.scenes_per_hour:,.1f} scenes an hour" if self.scenes_per_hour else "not known yet"
        if self.missing and self.hours_left:
            yield "time left", format_hours(self.hours_left) + ("" if self.running else ", once it is started again")
        if self.disk and self.projected_disk:
            is_short = self.projected_disk.bytes - self.disk.bytes > self.free_bytes
            yield "disk", f"about {self.disk}"
            yield "projected", f"about {self.projected_disk}"
            yield "free", format_bytes(self.free_bytes) + (", which is not enough" if is_short else "")


def status(root: str | os.PathLike[str]) -> Status:
    """Return the progress of the dataset in this folder."""
    dataset = Dataset(root)
    paths, missing = DatasetPaths(dataset.root), set(dataset.missing)
    runs, scenes = read_runs(paths), len(dataset) + len(missing)
    rate = _scenes_per_hour(runs)
    latest_of_each_shard = {run.shard: run for run in runs if run.state != "submitted"}
    disk, projected = disk_use(dataset, len(dataset), scenes) if dataset else (None, None)
    return Status(
        scenes=scenes,
        done=len(dataset),
        missing=len(missing),
        failed=[failure for failure in read_failures(paths) if failure.index in missing],
        running=sum(run.is_live for run in latest_of_each_shard.values()),
        scenes_per_hour=rate,
        hours_left=len(missing) / rate if rate else None,
        disk=disk,
        projected_disk=projected,
        free_bytes=shutil.disk_usage(dataset.root).free,
    )


def disk_use(dataset: Dataset, *totals: int) -> list[DiskUse]:
    """Estimate the dataset's disk use at each of these numbers of scenes, from a sample of its files."""
    paths = DatasetPaths(dataset.root)
    scenes = [list(paths.scene(index).iterdir()) for index in _even_sample(dataset.indices)]
    scene_bytes, scene_files = sum(map(_total_bytes, scenes)) / len(scenes), 1 + sum(map(len, scenes)) / len(scenes)
    class_files = sorted(dataset.root.glob("classes/*"), key=lambda file: file.suffix)
    sampled = _even_sample(class_files)
    class_bytes = _total_bytes(sampled) / max(1, len(sampled))
    uses = []
    for total in totals:
        class_file_count = min(len(class_files) * total / len(dataset), 2 * len(dataset.manifest.classes))
        uses.append(
            DiskUse(
                round(total * scene_bytes + class_file_count * class_bytes),
                round(total * scene_files + class_file_count),
            )
        )
    return uses


def format_bytes(count: float) -> str:
    return tqdm.format_sizeof(count, "B")


def format_hours(hours: float) -> str:
    return f"{hours * 60:.1f} minutes" if hours < 1 else f"{hours:,.1f} hours"


def _scenes_per_hour(runs: Sequence[RunRecord]) -> float | None:
    """Return the rate over the latest unbroken period in which at least one run was at work."""
    made, start, end = 0, 0.0, 0.0
    for run in (run for run in runs if run.made):
        if run.started.timestamp() > end:
            made, start = 0, run.started.timestamp()
        made, end = made + run.made, max(end, run.updated.timestamp())
    return 3600 * made / (end - start) if end > start else None


def _even_sample(values: Sequence[Value]) -> Sequence[Value]:
    return values[:: 1 + len(values) // _MAX_SAMPLED]


def _total_bytes(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files)
