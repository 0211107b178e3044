"""A run: one pass over a dataset's missing scenes, which is recorded in `runs/`."""

import logging
import platform
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib import metadata

from tqdm import tqdm

from mixcount_gen.assets.scene_assets import remember_sources
from mixcount_gen.core.errors import MixCountError
from mixcount_gen.core.files import sweep, this_process
from mixcount_gen.core.pool import WorkerLost, supervised
from mixcount_gen.dataset.records import Failure, RunRecord, now
from mixcount_gen.dataset.tally import Tally
from mixcount_gen.dataset.write import Writer
from mixcount_gen.rendering.blender.runtime import blender_version
from mixcount_gen.rendering.quality import quality_on
from mixcount_gen.run.preflight import preflight
from mixcount_gen.run.resuming import move_damaged_scenes, reset_if_abandoned
from mixcount_gen.run.scene_worker import TRACEBACK_SEPARATOR, Outcome, SceneWorker, stopping_on_a_full_disk
from mixcount_gen.run.spec import RunSpec
from mixcount_gen.run.worker_settings import WorkerSettings

_log = logging.getLogger(__name__)
_MAX_TRIES = 3
_STAGES_DONE_ONCE_PER_CLASS = ("plan", "exemplars")  # they build a class and render its external exemplar
_MIN_FAILURE_LIMIT, _SCENES_PER_FAILURE = 10, 10
_SECONDS_BETWEEN_RECORDS, _SECONDS_BETWEEN_LOG_LINES = 5, 10


def execute_run(spec: RunSpec, progress: bool, may_reset: bool = True) -> None:
    """Check the input and the existing scenes, and then make the missing ones on this machine."""
    with stopping_on_a_full_disk(), _exiting_cleanly_on_sigterm():
        checked = preflight(spec, progress, may_reset=may_reset)
        reset_if_abandoned(spec.paths, checked.manifest)
        move_damaged_scenes(spec.paths, checked.damaged)
        writer, missing = Writer(spec.root, checked.manifest), spec.missing()
        remember_sources(spec.config, writer.manifest.fingerprint, spec.cache)
        sweep(spec.paths.work)
        if missing:
            worker_settings = WorkerSettings.here(spec.config, checked.device, spec.workers, len(missing))
            Run(spec, writer, worker_settings).finish(missing, progress)


class Run:
    """Hands scenes to the worker pool, and keeps the run's record, failures and progress bar."""

    def __init__(self, spec: RunSpec, writer: Writer, worker_settings: WorkerSettings) -> None:
        self._spec, self._writer, self._worker_settings = spec, writer, worker_settings
        self._seconds: Counter[str] = Counter()
        self.scene_seconds: list[float] = []  # without the stages that are slow only on an empty cache
        self._failed_before = spec.failed_before()
        self._failures: list[Failure] = []
        self._tally = Tally()
        # Among many workers, quick failures come in long before the first success.
        self._failure_limit = max(_MIN_FAILURE_LIMIT, 2 * worker_settings.workers)
        self._recent_failures: deque[bool] = deque(maxlen=_SCENES_PER_FAILURE * self._failure_limit)
        max_pixels = spec.config.image.width.high * spec.config.image.height.high
        self.record = RunRecord(
            state="running",
            scenes=spec.config.scenes,
            shard=spec.shard,
            versions={
                "mixcount-gen": metadata.version("mixcount-gen"),
                "bpy": blender_version(),
                "python": platform.python_version(),
            },
            device=worker_settings.device,
            gpus=list(worker_settings.gpus),
            samples=quality_on(worker_settings.device, spec.config.render.quality, max_pixels).samples,
            cpus=worker_settings.cpus,
            workers=worker_settings.workers,
            process=this_process(),
        )

    def finish(self, missing: list[int], progress: bool) -> None:
        """Make these scenes. If any failed, raise `MixCountError` at the end."""
        self._save()
        try:
            self._make_scenes(missing, progress)
        finally:
            self.record.state = "ended"
            sweep(self._spec.paths.work)
            with suppress(OSError):  # or this would hide why the run ended
                self._save()
        if progress and self._tally.scenes:
            print(self._tally.summary(self._writer.manifest), file=sys.stderr)
        if self._failures:
            first = self._failures[0]
            recent = f"{sum(self._recent_failures):,} of the last {len(self._recent_failures):,}"
            stopped = f", and the run stopped early, as that is {recent}" if self._has_too_many_failures else ""
            raise MixCountError(
                f"{len(self._failures):,} of {len(self._spec.indices):,} scenes failed{stopped}; "
                f"see {self._spec.paths.failures}. Scene {first.index}: {first.reason}"
            )

    def _make_scenes(self, missing: list[int], progress: bool) -> None:
        spec, worker_settings = self._spec, self._worker_settings
        scene_worker = SceneWorker(spec, worker_settings)
        total = len(spec.indices)
        bar = tqdm(
            desc="Rendering",
            total=total,
            initial=total - len(missing),
            unit="scene",
            smoothing=0.05,
            mininterval=0.1 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOG_LINES,
            disable=not progress,
        )

        def still_missing() -> Iterator[int]:
            for index in sorted(missing, key=self._failed_before.__contains__):  # old failures wait until last
                if spec.paths.scene(index).is_dir():  # an overlapping shard made it
                    bar.update()
                else:
                    yield index

        outcomes = supervised(
            scene_worker.make,
            still_missing(),
            workers=worker_settings.workers,
            cpus=worker_settings.cpus,
            timeout=spec.timeout,
            tries=_MAX_TRIES,
            setup=scene_worker.open,
        )
        with bar, closing(outcomes):
            for index, outcome in outcomes:
                if isinstance(outcome, WorkerLost):
                    outcome = Outcome(failure=f"Its worker {outcome}")
                self._record_outcome(index, outcome, bar)
                if self._has_too_many_failures:
                    break

    def _record_outcome(self, index: int, outcome: Outcome, bar: tqdm) -> None:
        if outcome.failure is None:
            self.record.made += 1
            self._seconds.update(outcome.seconds)
            self._tally.update(outcome.tally)
            self.scene_seconds.append(
                sum(seconds for stage, seconds in outcome.seconds.items() if stage not in _STAGES_DONE_ONCE_PER_CLASS)
            )
            bar.update()
        else:
            reason, _, traceback = outcome.failure.partition(TRACEBACK_SEPARATOR)
            failure = Failure(index=index, reason=reason, traceback=traceback or None)
            self._failures.append(failure)
            self._writer.write_json(self._spec.paths.failure(index), failure)
            self.record.failed.append(index)
            bar.set_postfix_str(f"{len(self._failures):,} failed", refresh=False)
            with tqdm.external_write_mode(sys.stderr):
                _log.warning("Scene %d failed: %s", index, reason)
        if index not in self._failed_before:
            self._recent_failures.append(outcome.failure is not None)
        if (now() - self.record.updated).total_seconds() > _SECONDS_BETWEEN_RECORDS:
            with suppress(OSError):  # a later save will catch up
                self._save()

    @property
    def _has_too_many_failures(self) -> bool:
        return sum(self._recent_failures) >= self._failure_limit

    def _save(self) -> None:
        self.record.updated = now()
        self.record.seconds = {stage: round(seconds, 3) for stage, seconds in self._seconds.items()}
        self.record.relaxed = dict(self._tally.relaxed)
        self._writer.write_json(self._spec.paths.run(self.record.id), self.record)


@contextmanager
def _exiting_cleanly_on_sigterm() -> Iterator[None]:
    """Turn SIGTERM into `SystemExit`, unless the program already handles that signal, as a Slurm task does."""
    handles_signal = (
        threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    )
    if handles_signal:
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        if handles_signal:
            _log.warning("Stopped. Run the same command again to go on.")
        raise
    finally:
        if handles_signal:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
