"""One pass over the missing scenes, which leaves a record of itself in `runs/`."""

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

from mixcount_gen.core.errors import MixCountError
from mixcount_gen.core.files import sweep, this_process
from mixcount_gen.core.pool import Lost, supervised
from mixcount_gen.dataset.records import Failure, RunRecord, now
from mixcount_gen.dataset.tally import Tally
from mixcount_gen.dataset.write import Writer
from mixcount_gen.rendering.blender.runtime import blender_version
from mixcount_gen.rendering.quality import quality_on
from mixcount_gen.run.preflight import preflight
from mixcount_gen.run.resuming import set_aside, start_afresh
from mixcount_gen.run.scene_worker import BEFORE_THE_TRACEBACK, Outcome, SceneWorker, stopping_on_a_full_disk
from mixcount_gen.run.spec import RunSpec
from mixcount_gen.run.worker_settings import WorkerSettings

_log = logging.getLogger(__name__)
_TRIES = 3
_DONE_ONCE = ("plan", "exemplars")  # for each class: building it, and rendering its portrait
_TOO_MANY_FAILURES, _SCENES_PER_FAILURE = 10, 10
_SECONDS_BETWEEN_RECORDS, _SECONDS_BETWEEN_LOG_LINES = 5, 10


def carry_out(spec: RunSpec, progress: bool, may_start_afresh: bool = True) -> None:
    with stopping_on_a_full_disk(), _tidy_exit_on_sigterm():
        checked = preflight(spec, progress, may_start_afresh=may_start_afresh)
        start_afresh(spec.layout, checked.manifest)
        set_aside(spec.layout, checked.damaged)
        writer, missing = Writer(spec.root, checked.manifest), spec.missing()
        sweep(spec.layout.work)
        if missing:
            worker_settings = WorkerSettings.here(spec.config, checked.device, spec.workers, len(missing))
            Run(spec, writer, worker_settings).finish(missing, progress)


class Run:
    def __init__(self, spec: RunSpec, writer: Writer, worker_settings: WorkerSettings) -> None:
        self._spec, self._writer, self._worker_settings = spec, writer, worker_settings
        self._seconds: Counter[str] = Counter()
        self.seconds_each: list[float] = []  # without the stages that are slow only on an empty cache
        self._failed_before = spec.failed_before()
        self._failures: list[Failure] = []
        self._tally = Tally()
        # Among many workers, quick failures come in long before the first success.
        self._too_many_failures = max(_TOO_MANY_FAILURES, 2 * worker_settings.workers)
        self._lately_failed: deque[bool] = deque(maxlen=_SCENES_PER_FAILURE * self._too_many_failures)
        most_pixels = spec.config.image.width.high * spec.config.image.height.high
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
            samples=quality_on(worker_settings.device, spec.config.render.quality, most_pixels).samples,
            cpus=worker_settings.cpus,
            workers=worker_settings.workers,
            process=this_process(),
        )

    def finish(self, missing: list[int], progress: bool) -> None:
        self._save()
        try:
            self._work_through(missing, progress)
        finally:
            self.record.state = "ended"
            sweep(self._spec.layout.work)
            with suppress(OSError):  # or this would hide why the run ended
                self._save()
        if progress and self._tally.scenes:
            print(self._tally.summary(self._writer.manifest), file=sys.stderr)
        if self._failures:
            first = self._failures[0]
            lately = f"{sum(self._lately_failed):,} of the last {len(self._lately_failed):,}"
            stopped = f", and the run stopped early, as that is {lately}" if self._is_hopeless else ""
            raise MixCountError(
                f"{len(self._failures):,} of {len(self._spec.indices):,} scenes failed{stopped}; "
                f"see {self._spec.layout.failures}. Scene {first.index}: {first.reason}"
            )

    def _work_through(self, missing: list[int], progress: bool) -> None:
        spec, worker_settings, maker = self._spec, self._worker_settings, SceneWorker(self._spec, self._worker_settings)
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
                if spec.layout.scene(index).is_dir():  # an overlapping shard made it
                    bar.update()
                else:
                    yield index

        outcomes = supervised(
            maker.make,
            still_missing(),
            workers=worker_settings.workers,
            cpus=worker_settings.cpus,
            timeout=spec.timeout,
            tries=_TRIES,
            setup=maker.open,
        )
        with bar, closing(outcomes):
            for index, outcome in outcomes:
                outcome = Outcome(failure=f"Its worker {outcome}") if isinstance(outcome, Lost) else outcome
                self._note(index, outcome, bar)
                if self._is_hopeless:
                    break

    def _note(self, index: int, outcome: Outcome, bar: tqdm) -> None:
        if outcome.failure is None:
            self.record.made += 1
            self._seconds.update(outcome.seconds)
            self._tally.update(outcome.tally)
            self.seconds_each.append(sum(each for stage, each in outcome.seconds.items() if stage not in _DONE_ONCE))
            bar.update()
        else:
            reason, _, traceback = outcome.failure.partition(BEFORE_THE_TRACEBACK)
            self._failures.append(failure := Failure(index=index, reason=reason, traceback=traceback or None))
            self._writer.write_json(self._spec.layout.failure(index), failure)
            self.record.failed.append(index)
            bar.set_postfix_str(f"{len(self._failures):,} failed", refresh=False)
            with tqdm.external_write_mode(sys.stderr):
                _log.warning("Scene %d failed: %s", index, reason)
        if index not in self._failed_before:
            self._lately_failed.append(outcome.failure is not None)
        if (now() - self.record.updated).total_seconds() > _SECONDS_BETWEEN_RECORDS:
            with suppress(OSError):  # the next one will do
                self._save()

    @property
    def _is_hopeless(self) -> bool:
        return sum(self._lately_failed) >= self._too_many_failures

    def _save(self) -> None:
        self.record.updated = now()
        self.record.seconds = {stage: round(seconds, 3) for stage, seconds in self._seconds.items()}
        self.record.relaxed = dict(self._tally.relaxed)
        self._writer.write_json(self._spec.layout.run(self.record.id), self.record)


@contextmanager
def _tidy_exit_on_sigterm() -> Iterator[None]:
    """Unless the program has its own plans for the signal, as a Slurm task has."""
    is_ours = (
        threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    )
    if is_ours:
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        if is_ours:
            _log.warning("Stopped. Run the same command again to go on.")
        raise
    finally:
        if is_ours:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
