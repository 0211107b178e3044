"""The dry run, which renders a few scenes in a temporary folder to estimate the cost of the whole dataset."""

import math
import os
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from mixcount_gen.config import ConfigSource
from mixcount_gen.core.pool import allotted_cpus
from mixcount_gen.dataset import Dataset
from mixcount_gen.dataset.write import Writer
from mixcount_gen.run.allocation import Allocation
from mixcount_gen.run.preflight import preflight
from mixcount_gen.run.recipes import recipe_imports
from mixcount_gen.run.scene_worker import stopping_on_a_full_disk
from mixcount_gen.run.spec import RunSpec
from mixcount_gen.run.status import DiskUse, disk_use, format_hours
from mixcount_gen.run.supervision import Run
from mixcount_gen.run.worker_settings import WorkerSettings, workers_kept_busy

_TRIAL_SCENES = 4


@dataclass(frozen=True)
class Estimate:
    """The time and disk space that a run is expected to take."""

    scenes: int  # still to make
    trial_scenes: int
    seconds_each: float  # per scene, for one worker
    measured_on: str
    workers: int  # running at once
    disk: DiskUse  # of the whole dataset

    @property
    def hours(self) -> float:
        return self.scenes * self.seconds_each / 3600 / self.workers

    def __str__(self) -> str:
        return (
            f"measured   {self.seconds_each:.1f} s a scene, over {self.trial_scenes}, on {self.measured_on}\n"
            f"to make    {self.scenes:,} scenes\n"
            f"workers    {self.workers:,} at once\n"
            f"time       about {format_hours(self.hours)}; {self.hours * self.workers:,.1f} worker hours\n"
            f"disk       about {self.disk}"
        )


def estimate(
    config: ConfigSource,
    out: str | os.PathLike[str],
    allocation: Allocation | None = None,
    *,
    progress: bool = True,
    **options: Any,
) -> Estimate:
    """Estimate the cost of `submit` or, without an `allocation`, of `generate`. Nothing is written to `out`."""
    with recipe_imports(options.get("recipe")):
        return _estimate(RunSpec.of(config, out, **options), allocation, progress)


def _estimate(spec: RunSpec, allocation: Allocation | None, progress: bool) -> Estimate:
    with stopping_on_a_full_disk(), TemporaryDirectory(prefix="mixcount-") as folder:
        trial_device = None
        if allocation:  # this may be a login node, without the device that the config names
            trial_device = "auto" if allocation.gpus else "cpu"
        checked = preflight(spec, progress, trial_device)
        device, manifest, missing = checked.device, checked.manifest, sorted(spec.missing() + checked.damaged)
        here = WorkerSettings.here(spec.config, device, spec.workers, max(1, len(missing)))
        cpus, gpu_count, workers, machines = here.cpus, len(here.gpus), here.workers or 1, 1
        if allocation:
            cpus, gpu_count, machines = allocation.cpus_per_task, allocation.gpus, allocation.concurrent_tasks
            workers = spec.workers or workers_kept_busy(spec.config, device, cpus, gpu_count)
        trial_cpus = min(allotted_cpus(), math.ceil(cpus / workers))
        one_worker = WorkerSettings(min(1, here.workers), trial_cpus, device, here.gpus[:1])
        indices = (missing or list(spec.indices) or [0])[:_TRIAL_SCENES]
        trial = Run(replace(spec, root=Path(folder)), Writer(Path(folder), manifest), one_worker)
        trial.finish(indices, progress=False)
        (disk,) = disk_use(Dataset(folder), spec.config.scenes)
    seconds = trial.scene_seconds[1:] or trial.scene_seconds  # the first one warms the worker up
    seconds_each = fmean(seconds)
    if one_worker.gpus:  # workers that share a GPU cannot go faster than it renders for them in turn
        seconds_each = max(seconds_each, trial.record.seconds["render"] / trial.record.made * workers / gpu_count)
    measured_on = _hardware_name(one_worker)
    if allocation and allocation.gpus and not one_worker.gpus:
        measured_on += ", which has no GPU: for the tasks' speed, do the dry run on one of their nodes"
    concurrent_workers = max(1, min(workers * machines, len(missing)))
    return Estimate(len(missing), len(seconds), seconds_each, measured_on, concurrent_workers, disk)


def _hardware_name(settings: WorkerSettings) -> str:
    if settings.gpus:
        return settings.gpus[0]
    return "1 CPU of this machine" if settings.cpus == 1 else f"{settings.cpus} CPUs of this machine"
