"""The checks before a run. They write nothing to the dataset's folder."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass

from mixcount_gen.compose.sampling.request import default_recipe
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.core.errors import BadInput, SceneFailed
from mixcount_gen.core.pool import WorkerLost, supervised
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.dataset.manifest import Manifest, RequestSummary
from mixcount_gen.dataset.write import check_alike
from mixcount_gen.run.requests import probe, request_summary
from mixcount_gen.run.resuming import check_requests, inspect_scenes, is_abandoned
from mixcount_gen.run.scene_worker import open_without_warnings, set_planning_timeout
from mixcount_gen.run.spec import RunSpec

_PROBED_SCENES = 16


@dataclass(frozen=True)
class Preflight:
    """What the checks found out, which the run needs in order to start."""

    device: str
    manifest: Manifest
    damaged: list[int]  # scenes to make again


def preflight(spec: RunSpec, progress: bool, device: str | None = None, may_reset: bool = True) -> Preflight:
    """Index the assets, and raise `BadInput` if the input is wrong or does not match the existing scenes.

    `device` overrides the config's. With `may_reset`, an abandoned folder may have been started with other settings.
    """
    session, manifest = spec.open(progress, device)
    has_recipe = spec.recipe.function is not default_recipe
    if has_recipe:
        probes = [request for _, request in _requests_from_a_worker(spec, _probe_and_plan, range(_PROBED_SCENES))]
        manifest = manifest.with_probes(probes)
    if not (may_reset and is_abandoned(spec.paths)):
        check_alike(spec.root, manifest)
    in_shard = [index for index in spec.paths.scene_indices() if index % spec.shard.total == spec.shard.number]
    inspection = inspect_scenes(spec.paths, in_shard, progress)
    if has_recipe and (inspection.damaged or spec.missing()):
        # This covers the probed scenes too, as a scene may have been made although its probe raised or crashed.
        check_requests(
            spec.paths, inspection.requests, _requests_from_a_worker(spec, request_summary, inspection.requests)
        )
    return Preflight(session.device, manifest, inspection.damaged)


def _probe_and_plan(sampler: Sampler, index: int) -> RequestSummary:
    """Probe the recipe for a scene. Scene 0 is planned as well, as most mistakes in a recipe show in planning."""
    summary = probe(sampler, index)
    if index == 0:
        with suppress(SceneFailed):
            sampler.plan(Streams(sampler.config.seed, index))
    return summary


def _requests_from_a_worker(
    spec: RunSpec, summarize: Callable[[Sampler, int], RequestSummary], indices: Iterable[int]
) -> Iterator[tuple[int, RequestSummary | None]]:
    """Yield each index with a summary of the recipe's request for it, or with None if the recipe raises.

    An error in scene 0 is raised instead. If the recipe crashes or hangs its worker, the iteration ends early; the run
    will record that failure when it reaches the scene.
    """
    samplers: list[Sampler] = []

    def open_assets(_: int) -> None:
        samplers.append(open_without_warnings(spec, "cpu")[0].sampler)

    def work(index: int) -> RequestSummary | None:
        set_planning_timeout(spec)
        try:
            return summarize(samplers[0], index)
        except BadInput:
            if index == 0:
                raise
            return None

    workers = 0 if spec.workers == 0 else 1
    with closing(supervised(work, indices, workers=workers, timeout=spec.timeout, setup=open_assets)) as outcomes:
        for index, outcome in outcomes:
            if isinstance(outcome, WorkerLost):
                return
            yield index, outcome
