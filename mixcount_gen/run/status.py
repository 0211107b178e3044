"""How far a dataset has got, from its folder alone, so also while jobs write to it. Nothing here needs Blender."""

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
_MAX_MEASURED, _MAX_FAILURES_SHOWN = 50, 5


@dataclass(frozen=True)
class DiskUse:
    bytes: int
    files: int  # folders too, as a quota of inodes counts them

    def __str__(self) -> str:
        return f"{in_bytes(self.bytes)} in {self.files:,} files"


@dataclass(frozen=True)
class Status:
    """`missing` counts the `failed` scenes too. Rates and sizes are None until there is something to measure."""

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
            yield "time left", in_hours(self.hours_left) + ("" if self.running else ", once it is started again")
        if self.disk and self.projected_disk:
            is_short = self.projected_disk.bytes - self.disk.bytes > self.free_bytes
            yield "disk", f"about {self.disk}"
            yield "projected", f"about {self.projected_disk}"
            yield "free", in_bytes(self.free_bytes) + (", which is not enough" if is_short else "")


def status(root: str | os.PathLike[str]) -> Status:
    dataset = Dataset(root)
    layout, missing = DatasetPaths(dataset.root), set(dataset.missing)
    runs, scenes = read_runs(layout), len(dataset) + len(missing)
    rate = _scenes_per_hour(runs)
    latest_of_each_shard = {run.shard: run for run in runs if run.state != "submitted"}
    disk, projected = disk_use(dataset, len(dataset), scenes) if dataset else (None, None)
    return Status(
        scenes=scenes,
        done=len(dataset),
        missing=len(missing),
        failed=[failure for failure in read_failures(layout) if failure.index in missing],
        running=sum(run.is_live for run in latest_of_each_shard.values()),
        scenes_per_hour=rate,
        hours_left=len(missing) / rate if rate else None,
        disk=disk,
        projected_disk=projected,
        free_bytes=shutil.disk_usage(dataset.root).free,
    )


def disk_use(dataset: Dataset, *totals: int) -> list[DiskUse]:
    """What it would take with each of these numbers of scenes, judging by a sample of its files."""
    layout = DatasetPaths(dataset.root)
    scenes = [list(layout.scene(index).iterdir()) for index in _spread(dataset.indices)]
    scene_bytes, scene_files = sum(map(_bytes, scenes)) / len(scenes), 1 + sum(map(len, scenes)) / len(scenes)
    class_files = sorted(dataset.root.glob("classes/*"), key=lambda file: file.suffix)
    class_bytes = _bytes(measured := _spread(class_files)) / max(1, len(measured))
    uses = []
    for total in totals:
        extra = min(len(class_files) * total / len(dataset), 2 * len(dataset.manifest.classes))
        uses.append(DiskUse(round(total * scene_bytes + extra * class_bytes), round(total * scene_files + extra)))
    return uses


def in_bytes(count: float) -> str:
    return tqdm.format_sizeof(count, "B")


def in_hours(hours: float) -> str:
    return f"{hours * 60:.1f} minutes" if hours < 1 else f"{hours:,.1f} hours"


def _scenes_per_hour(runs: Sequence[RunRecord]) -> float | None:
    """Over the latest stretch of time in which one run or another was at work."""
    made, start, end = 0, 0.0, 0.0
    for run in (each for each in runs if each.made):
        if run.started.timestamp() > end:
            made, start = 0, run.started.timestamp()
        made, end = made + run.made, max(end, run.updated.timestamp())
    return 3600 * made / (end - start) if end > start else None


def _spread(values: Sequence[Value]) -> Sequence[Value]:
    return values[:: 1 + len(values) // _MAX_MEASURED]


def _bytes(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files)
