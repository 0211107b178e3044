"""Resuming a dataset: the scenes in its folder must be undamaged, and the ones that this run would make."""

import logging
import time
import uuid
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial

from tqdm import tqdm

from mixcount_gen.core.errors import BadInput, MixCountError, first_few
from mixcount_gen.core.files import write_whole
from mixcount_gen.core.pool import allotted_cpus
from mixcount_gen.dataset.manifest import Manifest, RequestSummary, request_change
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.provenance import SceneHeader
from mixcount_gen.dataset.records import read_runs
from mixcount_gen.dataset.write import as_json, has_whole_class, made_differently

_log = logging.getLogger(__name__)
_MAX_INDICES_SHOWN = 8
_SECONDS_TO_RECORD_A_RUN = 30  # a run writes its record within this time of writing the manifest


@dataclass
class Inspection:
    damaged: list[int] = field(default_factory=list)
    requests: dict[int, RequestSummary] = field(default_factory=dict)  # of the undamaged scenes


def inspect_scenes(paths: DatasetPaths, indices: list[int], progress: bool) -> Inspection:
    """Check every file of these scenes for damage. Raise `BadInput` if a scene belongs to another dataset."""
    inspection, foreign, lost_classes = Inspection(), dict[int, str](), set[str]()
    if not indices:
        return inspection
    manifest, has_class = Manifest.read(paths.manifest), cache(partial(has_whole_class, paths))
    with ThreadPoolExecutor(2 * allotted_cpus()) as pool:
        results = pool.map(partial(_read_and_verify, paths), indices)
        bar = tqdm(results, "Checking", len(indices), unit="scene", delay=1, disable=not progress)
        for index, (header, is_whole) in zip(indices, bar, strict=True):
            if header and (reason := header.why_foreign(index, manifest)):
                foreign[index] = reason
            # Making one of a class's scenes again brings back the class's own files.
            classes = header.classes if header else ()
            newly_lost = {name for name in classes if not has_class(name)} - lost_classes
            lost_classes |= newly_lost
            if header and header.provenance and is_whole and not newly_lost:
                inspection.requests[index] = header.provenance.request
            else:
                inspection.damaged.append(index)
    if foreign:
        raise BadInput(
            f"--out: {paths.root} holds scenes of another dataset: {_first_few_indices(foreign)}. Of the first, "
            f"{next(iter(foreign.values()))}. Move them out, and they will be made anew."
        )
    return inspection


def _read_and_verify(paths: DatasetPaths, index: int) -> tuple[SceneHeader | None, bool]:
    """Return the scene's header, or None if it is unreadable, and whether all the scene's files are undamaged."""
    try:
        header = SceneHeader.read(paths.scene(index))
    except MixCountError:
        return None, False
    return header, not any(header.damaged_files(paths.scene(index)))


def check_requests(
    paths: DatasetPaths, stored: Mapping[int, RequestSummary], asked: Iterable[tuple[int, RequestSummary | None]]
) -> None:
    """Raise `BadInput` if the recipe's request for an existing scene differs from the stored one."""
    for index, request in asked:
        if change := request_change(index, stored[index], request):
            raise made_differently(paths.root, [change])


def move_damaged_scenes(paths: DatasetPaths, damaged: list[int]) -> None:
    """Move scenes out of the dataset, so that they are made again. They may have been edited, so none is deleted."""
    for index in damaged:
        paths.damaged.mkdir(exist_ok=True)
        with suppress(FileNotFoundError):  # an overlapping shard moved it first
            paths.scene(index).rename(paths.damaged / f"{index:06}-{uuid.uuid4().hex[:8]}")
    if damaged:
        _log.warning(
            "Damaged scenes are made again: %s. What was left is in %s.", _first_few_indices(damaged), paths.damaged
        )


def is_abandoned(paths: DatasetPaths) -> bool:
    """Return whether earlier runs started this dataset and all ended without making a scene."""
    if not paths.manifest.exists() or paths.scene_indices():
        return False
    if runs := read_runs(paths):
        return not any(run.is_live for run in runs)
    return time.time() - paths.manifest.stat().st_mtime > _SECONDS_TO_RECORD_A_RUN


def reset_if_abandoned(paths: DatasetPaths, manifest: Manifest) -> None:
    """Clear an abandoned dataset that has other settings, and write this manifest in place of its own."""
    if is_abandoned(paths) and any(Manifest.read(paths.manifest).differences(manifest)):
        for path in [*paths.runs.glob("*.json"), *paths.failures.glob("*.json"), *paths.classes.glob("*.*")]:
            path.unlink(missing_ok=True)
        write_whole(paths.manifest, as_json(manifest), paths.work)


def _first_few_indices(indices: Iterable[int]) -> str:
    return first_few([str(index) for index in indices], _MAX_INDICES_SHOWN)
