"""The checks before a run, which write nothing to its folder."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass

from mixcount_gen.compose.sampling.request import default_recipe
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.core.errors import BadInput, SceneFailed
from mixcount_gen.core.pool import Lost, supervised
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.dataset.manifest import Manifest, RequestSummary
from mixcount_gen.dataset.write import check_alike
from mixcount_gen.run.requests import probe, request_summary
from mixcount_gen.run.resuming import check_requests, inspect_scenes, is_abandoned
from mixcount_gen.run.scene_worker import allow_planning, reopened
from mixcount_gen.run.spec import RunSpec

_PROBED_SCENES = 16


@dataclass(frozen=True)
class Preflight:
    device: str
    manifest: Manifest
    damaged: list[int]  # scenes to make again


def preflight(spec: RunSpec, progress: bool, device: str | None = None, may_start_afresh: bool = True) -> Preflight:
    """Index the assets, and raise whatever is wrong with the input or with the scenes that are there."""
    session, manifest = spec.open(progress, device)
    has_recipe = spec.recipe.function is not default_recipe
    if has_recipe:
        probes = [request for _, request in _ask_in_a_worker(spec, _tried, range(_PROBED_SCENES))]
        manifest = manifest.with_probes(probes)
    if not (may_start_afresh and is_abandoned(spec.layout)):
        check_alike(spec.root, manifest)
    own = [index for index in spec.layout.scene_indices() if index % spec.shard.total == spec.shard.number]
    found = inspect_scenes(spec.layout, own, progress)
    if has_recipe and (found.damaged or spec.missing()):
        # The probed scenes too: a scene may have been made although its probe raised or crashed.
        check_requests(spec.layout, found.requests, _ask_in_a_worker(spec, request_summary, found.requests))
    return Preflight(session.device, manifest, found.damaged)


def _tried(sampler: Sampler, index: int) -> RequestSummary:
    """The first scene is planned too, as most mistakes in a recipe show there."""
    summary = probe(sampler, index)
    if index == 0:
        with suppress(SceneFailed):
            sampler.plan(Streams(sampler.config.seed, index))
    return summary


def _ask_in_a_worker(
    spec: RunSpec, ask: Callable[[Sampler, int], RequestSummary], indices: Iterable[int]
) -> Iterator[tuple[int, RequestSummary | None]]:
    """None where the recipe raises. It may crash or hang too, which ends the asking; the run will record that."""
    samplers: list[Sampler] = []

    def open_assets(_: int) -> None:
        samplers.append(reopened(spec, "cpu")[0].sampler)

    def work(index: int) -> RequestSummary | None:
        allow_planning(spec)
        try:
            return ask(samplers[0], index)
        except BadInput:
            if index == 0:
                raise
            return None

    workers = 0 if spec.workers == 0 else 1
    with closing(supervised(work, indices, workers=workers, timeout=spec.timeout, setup=open_assets)) as outcomes:
        for index, outcome in outcomes:
            if isinstance(outcome, Lost):
                return
            yield index, outcome
