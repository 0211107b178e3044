"""Generating a dataset with a Slurm job array, in which each task is a shard."""

import io
import os
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import submitit

from mixcount_gen.config import ConfigSource
from mixcount_gen.core.errors import BadInput, MixCountError
from mixcount_gen.core.files import digest
from mixcount_gen.dataset import Dataset
from mixcount_gen.dataset.records import RunRecord
from mixcount_gen.dataset.write import Writer
from mixcount_gen.run.allocation import Allocation
from mixcount_gen.run.generate import draw_sheet
from mixcount_gen.run.preflight import preflight
from mixcount_gen.run.recipes import recipe_imports
from mixcount_gen.run.resuming import move_damaged_scenes, reset_if_abandoned
from mixcount_gen.run.scene_worker import stopping_on_a_full_disk
from mixcount_gen.run.spec import RunSpec
from mixcount_gen.run.supervision import execute_run

_MAX_STARTS_WITHOUT_PROGRESS = 10
_MAX_SECONDS_OF_WARNING = 90
_CLUSTER_VARIABLES = ("SLURM_CONF", "SLURM_CLUSTERS", "SBATCH_")


@dataclass(frozen=True)
class Submission:
    """The job array that `submit` queued."""

    job: str | None  # None where nothing was missing
    tasks: int
    scenes: int
    logs: Path | None = None
    waits_for: tuple[str, ...] = ()  # earlier jobs that are still at work on this dataset

    def __str__(self) -> str:
        if self.job is None:
            return "Nothing is missing, so nothing was submitted."
        waiting = f" It starts when job {', '.join(self.waits_for)} has ended." if self.waits_for else ""
        return f"Submitted job {self.job}. Tasks: {self.tasks:,}. Scenes: {self.scenes:,}.{waiting}\nLogs: {self.logs}"


@dataclass
class Task:
    """One task of the job array. `missing` is how many scenes its shard lacked when it was queued."""

    spec: RunSpec
    missing: int
    starts_without_progress: int = 0

    def __call__(self) -> None:
        try:
            # No reset: the user may have submitted corrected settings while this task waited in the queue.
            execute_run(self.spec, progress=True, may_reset=False)
        except MixCountError as error:
            print(f"Error: {error}", flush=True)
            raise SystemExit(error.exit_status) from None
        draw_sheet(Dataset(self.spec.root))

    def checkpoint(self) -> Any:
        """Return the task for submitit to requeue at the time limit or on preemption, or None to give up.

        There is no state to save, as the dataset holds it all.
        """
        missing = len(self.spec.missing())
        starts = self.starts_without_progress + 1 if missing == self.missing else 0
        if starts == _MAX_STARTS_WITHOUT_PROGRESS:
            print(f"Error: {starts} starts in a row finished no scene. Submit again with a longer --time.")
            return None
        return submitit.helpers.DelayedSubmission(Task(self.spec, missing, starts))


def submit(
    config: ConfigSource, out: str | os.PathLike[str], allocation: Allocation, *, progress: bool = True, **options: Any
) -> Submission:
    """Check the input, index the assets, and queue tasks for the missing scenes. `options` are those of `generate`."""
    with recipe_imports(options.get("recipe")):
        return _submit(RunSpec.of(config, out, **options), allocation, progress)


def _submit(spec: RunSpec, allocation: Allocation, progress: bool) -> Submission:
    if not shutil.which("sbatch") or not shutil.which("srun"):
        raise BadInput("There is no sbatch or srun here. Submit from a Slurm login node, or use generate --shard I/N.")
    if "%" in str(spec.root) or "\\" in str(spec.root) or not str(spec.root).isprintable():
        raise BadInput(f"--out: Slurm cannot write logs to {spec.root}. Name a folder without % or \\ in its path.")
    with stopping_on_a_full_disk():
        checked = preflight(spec, progress, device="cpu")  # the GPUs are on other machines
        reset_if_abandoned(spec.paths, checked.manifest)
        move_damaged_scenes(spec.paths, checked.damaged)
        missing = Counter(index % (spec.shard.total * allocation.tasks) for index in spec.missing())
        shards = [shard for shard in spec.shard.divided(allocation.tasks) if missing[shard.number]]
        if not shards:
            return Submission(None, 0, 0)
        record = RunRecord(state="submitted", scenes=spec.config.scenes, shard=spec.shard)
        tasks = [Task(replace(spec, shard=shard), missing[shard.number]) for shard in shards]
        submission = _queue_array(tasks, allocation, spec.paths.work / "slurm", record.id)
        Writer(spec.root, checked.manifest).write_json(spec.paths.run(record.id), record)
    return submission


def _queue_array(tasks: list[Task], allocation: Allocation, folder: Path, name: str) -> Submission:
    """Queue the tasks as one job array, behind any job that is still at work on this dataset."""
    job_name, logs = f"mixcount-{digest(str(folder.resolve()))[:8]}", folder / name
    earlier = _active_jobs(job_name)
    executor = submitit.SlurmExecutor(logs, max_num_timeout=1_000_000)  # `checkpoint` knows when to give up
    executor.update_parameters(
        job_name=job_name,
        time=allocation.minutes,
        signal_delay_s=min(_MAX_SECONDS_OF_WARNING, 10 * allocation.minutes),
        array_parallelism=allocation.concurrent_tasks,
        dependency=f"afterany:{':'.join(earlier)}" if earlier else None,  # or both would make each scene
        additional_parameters=allocation.sbatch_options(),
        # Slurm 22.05 does not pass the CPUs on to srun. Without --ntasks, srun fills a whole node with copies.
        srun_args=["--ntasks=1", f"--cpus-per-task={allocation.cpus_per_task}"],
        stderr_to_stdout=True,
        wckey=None,
    )
    try:
        with _without_job_variables(), redirect_stderr(io.StringIO()):
            jobs = executor.submit_array(tasks)
    except submitit.core.utils.FailedJobError as error:
        shutil.rmtree(logs, ignore_errors=True)
        raise BadInput(f"Slurm refused the job:\n{error}") from None
    return Submission(jobs[0].job_id.partition("_")[0], len(tasks), sum(task.missing for task in tasks), logs, earlier)


def _active_jobs(name: str) -> tuple[str, ...]:
    """Return the ids of the pending and running jobs that have this name."""
    listed = subprocess.run(["squeue", "--noheader", f"--name={name}", "--format=%F"], capture_output=True, text=True)
    if listed.returncode:
        raise MixCountError(f"Slurm does not answer:\n{listed.stderr.strip()}")
    return tuple(sorted(set(listed.stdout.split())))


@contextmanager
def _without_job_variables() -> Iterator[None]:
    """Hide the current job's environment variables, or the submitted tasks would inherit its CPUs and memory."""
    kept = {name: value for name, value in os.environ.items() if name.startswith(_CLUSTER_VARIABLES)}
    with submitit.helpers.clean_env():
        os.environ.update(kept)
        yield
