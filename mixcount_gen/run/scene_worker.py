"""A worker's part in a run: making one scene after another, and telling apart the ways that one can fail."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mixcount_gen.assets.prepare.studio import on_white
from mixcount_gen.compose.sampling.size_twins import exemplar_scale
from mixcount_gen.core.errors import MixCountError
from mixcount_gen.core.files import DISK_REFUSALS
from mixcount_gen.core.pool import Lost, allotted_cpus, allow
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.core.stopwatch import Stopwatch
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.tally import Tally
from mixcount_gen.dataset.write import Writer
from mixcount_gen.pipeline import make_scene
from mixcount_gen.run.requests import probe, request_summary
from mixcount_gen.run.session import Session
from mixcount_gen.run.spec import RunSpec
from mixcount_gen.run.worker_settings import WorkerSettings, patience

BEFORE_THE_TRACEBACK = "\n\nIn the worker:\n"
_SECONDS_TO_PLAN = 3600  # on a cold cache, with every class of the scene to prepare
_SECONDS_TO_COMPILE = 3 * 3600  # GPU kernels can take ten minutes, and longer when many workers compile at once
_SECONDS_IDLE = 300  # a worker that uses no CPU for so long is waiting for something that will not come


class CannotWrite(MixCountError):
    """The disk is full, or the like."""


@dataclass(frozen=True)
class Outcome:
    seconds: dict[str, float] = field(default_factory=dict)
    tally: Tally = field(default_factory=Tally)
    failure: str | None = None


@contextmanager
def stopping_on_a_full_disk() -> Iterator[None]:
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


def reopened(spec: RunSpec, device: str) -> tuple[Session, Manifest]:
    """Without the warnings, which the first opening gave."""
    before = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        return spec.open(device=device)
    finally:
        logging.disable(before)


def allow_planning(spec: RunSpec) -> None:
    if spec.timeout is None:
        allow(_SECONDS_TO_PLAN, _SECONDS_IDLE)


def _plan(spec: RunSpec, session: Session, index: int) -> None:
    """Plan a scene and, unless the user set a timeout, ask for as long as one of its size could need."""
    allow_planning(spec)
    plan = session.sampler.plan(Streams(spec.config.seed, index))
    if spec.timeout is None:
        allow(patience(plan, spec.config.render.quality, allotted_cpus()), _SECONDS_IDLE)


def write_scene(index: int, session: Session, writer: Writer, timed: Stopwatch | None = None) -> Outcome:
    """Make a scene and write it, after its classes."""
    timed = timed or Stopwatch()
    made = make_scene(index, session.sampler, session.device, timed)
    with timed("exemplars"):
        new = {name for name in made.scene.world.classes if not writer.has_class(name)}
        for record in (each for each in session.sampler.classes if each.ref.id in new):
            writer.write_class(record, on_white(session.store.external_exemplar(record.ref), exemplar_scale(record)))
    with timed("write"):
        writer.write_scene(made.scene, made.image, made.maps, made.annotation, request_summary(session.sampler, index))
    return Outcome(dict(timed.seconds), Tally.of(made.scene))


class SceneWorker:
    def __init__(self, spec: RunSpec, worker_settings: WorkerSettings) -> None:
        self._spec, self._worker_settings = spec, worker_settings

    def open(self, worker: int) -> None:
        """Raises `BadInput` if the assets or the recipe have changed since the run began."""
        with _tried_again_if_unforeseen():
            self._session, manifest = reopened(self._spec, self._worker_settings.device_of(worker))
            stored = enumerate(Manifest.read(self._spec.layout.manifest).probes)
            probes = [None if request is None else probe(self._session.sampler, index) for index, request in stored]
            self._writer = Writer(self._spec.root, manifest.with_probes(probes))
            if self._worker_settings.gpus:
                allow(_SECONDS_TO_COMPILE)  # a scene's own time starts after this
                self._session.warm_up()

    def make(self, index: int) -> Outcome:
        try:
            with _tried_again_if_unforeseen():
                timed = Stopwatch()
                with timed("plan"):
                    _plan(self._spec, self._session, index)
                return write_scene(index, self._session, self._writer, timed)
        except (Lost, CannotWrite):
            raise
        except MixCountError as error:  # it would fail in the same way again
            return Outcome(failure=str(error))


@contextmanager
def _tried_again_if_unforeseen() -> Iterator[None]:
    """Such as a file server's hiccup, or Cycles running out of memory."""
    try:
        with stopping_on_a_full_disk():
            yield
    except (MixCountError, MemoryError):
        raise
    except Exception as error:
        raise Lost(f"raised {type(error).__name__}: {error}{BEFORE_THE_TRACEBACK}{traceback.format_exc()}") from error
