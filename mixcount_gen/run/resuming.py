"""Adding to a folder that a run has been in before: what is there must be what this run would make."""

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
_MAX_NAMED = 8
_SECONDS_TO_RECORD_A_RUN = 30  # from writing the manifest


@dataclass
class Inspection:
    damaged: list[int] = field(default_factory=list)
    requests: dict[int, RequestSummary] = field(default_factory=dict)  # of the other scenes


def inspect_scenes(layout: DatasetPaths, indices: list[int], progress: bool) -> Inspection:
    """Read these scenes through. Raises `BadInput` if one belongs to another dataset."""
    found, foreign, lost_classes = Inspection(), dict[int, str](), set[str]()
    if not indices:
        return found
    manifest, has_class = Manifest.read(layout.manifest), cache(partial(has_whole_class, layout))
    with ThreadPoolExecutor(2 * allotted_cpus()) as pool:
        results = pool.map(partial(_read_through, layout), indices)
        bar = tqdm(results, "Checking", len(indices), unit="scene", delay=1, disable=not progress)
        for index, (header, is_whole) in zip(indices, bar, strict=True):
            if header and (reason := header.why_foreign(index, manifest)):
                foreign[index] = reason
            # Making one of a class's scenes again brings back the class's own files.
            lost = {name for name in header.classes if not has_class(name)} - lost_classes if header else set()
            lost_classes |= lost
            if header and header.provenance and is_whole and not lost:
                found.requests[index] = header.provenance.request
            else:
                found.damaged.append(index)
    if foreign:
        raise BadInput(
            f"--out: {layout.root} holds scenes of another dataset: {_named(foreign)}. Of the first, "
            f"{next(iter(foreign.values()))}. Move them out, and they will be made anew."
        )
    return found


def _read_through(layout: DatasetPaths, index: int) -> tuple[SceneHeader | None, bool]:
    try:
        header = SceneHeader.read(layout.scene(index))
    except MixCountError:
        return None, False
    return header, not any(header.damaged_files(layout.scene(index)))


def check_requests(
    layout: DatasetPaths, stored: Mapping[int, RequestSummary], asked: Iterable[tuple[int, RequestSummary | None]]
) -> None:
    """Refuse a recipe that would now ask something else of a scene that is there."""
    for index, request in asked:
        if change := request_change(index, stored[index], request):
            raise made_differently(layout.root, [change])


def set_aside(layout: DatasetPaths, damaged: list[int]) -> None:
    """Move scenes out of the dataset, so that they are made again. They may have been edited, so none is deleted."""
    for index in damaged:
        layout.damaged.mkdir(exist_ok=True)
        with suppress(FileNotFoundError):  # an overlapping shard was first
            layout.scene(index).rename(layout.damaged / f"{index:06}-{uuid.uuid4().hex[:8]}")
    if damaged:
        _log.warning("Damaged scenes are made again: %s. What was left is in %s.", _named(damaged), layout.damaged)


def is_abandoned(layout: DatasetPaths) -> bool:
    """Whether runs were here, made no scene, and are over."""
    if not layout.manifest.exists() or layout.scene_indices():
        return False
    if runs := read_runs(layout):
        return not any(run.is_live for run in runs)
    return time.time() - layout.manifest.stat().st_mtime > _SECONDS_TO_RECORD_A_RUN


def start_afresh(layout: DatasetPaths, manifest: Manifest) -> None:
    """Give an abandoned folder to other settings."""
    if is_abandoned(layout) and any(Manifest.read(layout.manifest).differences(manifest)):
        for path in [*layout.runs.glob("*.json"), *layout.failures.glob("*.json"), *layout.classes.glob("*.*")]:
            path.unlink(missing_ok=True)
        write_whole(layout.manifest, as_json(manifest), layout.work)


def _named(indices: Iterable[int]) -> str:
    return first_few([str(index) for index in indices], _MAX_NAMED)
