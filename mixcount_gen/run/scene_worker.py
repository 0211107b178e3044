"""What a worker process does in a run: it makes scenes, and tells apart the ways in which one can fail."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mixcount_gen.assets.prepare.studio import on_white
from mixcount_gen.compose.sampling.size_twins import exemplar_scale
from mixcount_gen.core.errors import MixCountError
from mixcount_gen.core.files import DISK_REFUSALS
from mixcount_gen.core.pool import WorkerLost, allotted_cpus, set_deadline
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.core.stopwatch import Stopwatch
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.tally import Tally
from mixcount_gen.dataset.write import Writer
from mixcount_gen.pipeline import make_scene
from mixcount_gen.run.requests import probe, request_summary
from mixcount_gen.run.session import Session
from mixcount_gen.run.spec import RunSpec
from mixcount_gen.run.worker_settings import WorkerSettings, scene_timeout

TRACEBACK_SEPARATOR = "\n\nIn the worker:\n"
_MAX_SECONDS_TO_PLAN = 3600  # on a cold cache, with every class of the scene to prepare
_MAX_SECONDS_TO_COMPILE = 3 * 3600  # GPU kernels can take ten minutes, and longer when many workers compile at once
_MAX_SECONDS_IDLE = 300  # a worker that uses no CPU for so long is waiting for something that will not come


class CannotWrite(MixCountError):
    """The disk refuses writes, because it is full, over quota or read-only."""


@dataclass(frozen=True)
class Outcome:
    """The result of one scene: its seconds by stage and its tally, or the reason why it failed."""

    seconds: dict[str, float] = field(default_factory=dict)
    tally: Tally = field(default_factory=Tally)
    failure: str | None = None


@contextmanager
def stopping_on_a_full_disk() -> Iterator[None]:
    """Turn a write that the disk refuses into `CannotWrite`, which stops the whole run."""
    try:
        yield
    except Exception as error:
        cause = error if isinstance(error, OSError) else error.__cause__
        if isinstance(cause, OSError) and cause.errno in DISK_REFUSALS:
            raise CannotWrite(
                f"Cannot write {cause.filename or 'a file'}: {cause.strerror}. The scenes written so far are whole. "
                "Make room there or allow writing, and run the same command again."
            ) from None
        raise


def open_without_warnings(spec: RunSpec, device: str) -> tuple[Session, Manifest]:
    """Open the run's session again, without repeating the warnings that the first opening logged."""
    previous_level = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        return spec.open(device=device)
    finally:
        logging.disable(previous_level)


def set_planning_timeout(spec: RunSpec) -> None:
    """Give this worker time to plan a scene on a cold cache, unless the user set a timeout."""
    if spec.timeout is None:
        set_deadline(_MAX_SECONDS_TO_PLAN, _MAX_SECONDS_IDLE)


def _plan_and_set_timeout(spec: RunSpec, session: Session, index: int) -> None:
    """Plan a scene and, unless the user set a timeout, give this worker one that suits the scene's size."""
    set_planning_timeout(spec)
    plan = session.sampler.plan(Streams(spec.config.seed, index))
    if spec.timeout is None:
        set_deadline(scene_timeout(plan, spec.config.render.quality, allotted_cpus()), _MAX_SECONDS_IDLE)


def write_scene(index: int, session: Session, writer: Writer, timed: Stopwatch | None = None) -> Outcome:
    """Make a scene and write it, after writing those of its classes that the dataset lacks."""
    timed = timed or Stopwatch()
    made = make_scene(index, session.sampler, session.device, timed)
    with timed("exemplars"):
        unwritten = {name for name in made.scene.world.classes if not writer.has_class(name)}
        for record in (record for record in session.sampler.classes if record.ref.id in unwritten):
            writer.write_class(record, on_white(session.store.external_exemplar(record.ref), exemplar_scale(record)))
    with timed("write"):
        writer.write_scene(made.scene, made.image, made.maps, made.annotation, request_summary(session.sampler, index))
    return Outcome(dict(timed.seconds), Tally.of(made.scene))


class SceneWorker:
    """The state of one worker process. The pool calls `open` once, and then `make` for each scene."""

    def __init__(self, spec: RunSpec, worker_settings: WorkerSettings) -> None:
        self._spec, self._worker_settings = spec, worker_settings

    def open(self, worker: int) -> None:
        """Open the assets and the dataset. Raise `BadInput` if the assets or the recipe changed since the run began."""
        with _retrying_unexpected_errors():
            self._session, manifest = open_without_warnings(self._spec, self._worker_settings.device_of(worker))
            stored = enumerate(Manifest.read(self._spec.paths.manifest).probes)
            probes = [None if request is None else probe(self._session.sampler, index) for index, request in stored]
            self._writer = Writer(self._spec.root, manifest.with_probes(probes))
            if self._worker_settings.gpus:
                set_deadline(_MAX_SECONDS_TO_COMPILE)  # a scene's own time starts after this
                self._session.warm_up()

    def make(self, index: int) -> Outcome:
        """Make and write a scene. A failure that another try would repeat is returned, and any other is raised."""
        try:
            with _retrying_unexpected_errors():
                timed = Stopwatch()
                with timed("plan"):
                    _plan_and_set_timeout(self._spec, self._session, index)
                return write_scene(index, self._session, self._writer, timed)
        except (WorkerLost, CannotWrite):
            raise
        except MixCountError as error:  # it would fail in the same way again
            return Outcome(failure=str(error))


@contextmanager
def _retrying_unexpected_errors() -> Iterator[None]:
    """Turn an unexpected error into `WorkerLost`, so that the pool tries again in a new worker.

    Such errors include a file server's brief outage, and Cycles running out of memory.
    """
    try:
        with stopping_on_a_full_disk():
            yield
    except (MixCountError, MemoryError):
        raise
    except Exception as error:
        raise WorkerLost(
            f"raised {type(error).__name__}: {error}{TRACEBACK_SEPARATOR}{traceback.format_exc()}"
        ) from error
