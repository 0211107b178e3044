"""Checking a dataset: the labels are computed again from the maps, and compared with what was written."""

import math
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from tqdm import tqdm

from mixcount_gen.core.arrays import Array, Box, enclosing_box
from mixcount_gen.core.counting import CountingRule, visible_boxes
from mixcount_gen.core.errors import MixCountError
from mixcount_gen.core.pool import WorkerLost, supervised, workers_for
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.normals import ids_with_wrong_normals
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.provenance import SceneHeader
from mixcount_gen.dataset.read import Dataset, Sample
from mixcount_gen.labels.schema import MAX_EXEMPLARS, Annotation, Instance

Claim = tuple[str, Any, Any]  # what it is about, what was written, and what the other files say
_MIN_SCENES_PER_WORKER = 20


@dataclass(frozen=True)
class Problem:
    index: int
    message: str

    def __str__(self) -> str:
        return f"scene {self.index}: {self.message}"


def validate(root: str | os.PathLike[str], progress: bool = False) -> list[Problem]:
    """Return everything that is wrong with a dataset, which is an empty list when it is sound."""
    dataset = Dataset(root)
    outcomes = supervised(
        lambda index: _faults(dataset.sample(index), dataset.manifest),
        dataset.indices,
        workers=workers_for(len(dataset), _MIN_SCENES_PER_WORKER),
        tries=2,
    )
    problems = [
        Problem(index, message)
        for index, faults in tqdm(outcomes, "Validating", len(dataset), unit="scene", delay=1, disable=not progress)
        for message in ([f"the process that read it {faults}"] if isinstance(faults, WorkerLost) else faults)
    ]
    return sorted(problems, key=lambda problem: problem.index)


def _faults(sample: Sample, manifest: Manifest) -> list[str]:
    """Return the faults of the first stage that has any, as each stage relies on those before it."""
    try:
        header = SceneHeader.read(sample.folder)
        if reason := header.why_foreign(sample.index, manifest):
            return [f"it does not belong here: {reason}"]
        for stage in (_file_claims, _map_claims, _instance_claims, _class_claims, _query_claims):
            claims = stage(sample, manifest)
            if faults := [f"{about} is {said!s:.80}, not {true!s:.80}" for about, said, true in claims if said != true]:
                return faults
    except MixCountError as error:
        return [str(error)]
    return [f"{name} has changed since it was written" for name in header.damaged_files(sample.folder)]


def _file_claims(sample: Sample, manifest: Manifest) -> Iterator[Claim]:
    annotation, camera = sample.annotation, sample.scene.view.camera
    yield "index", annotation.index, sample.index
    yield "split", annotation.split, manifest.split_of(sample.index)
    yield "camera.K", annotation.camera.K, camera.K.tolist()
    yield (
        "camera.world_from_camera matching scene.json",
        _is_close(annotation.camera.world_from_camera, camera.world_from_camera),
        True,
    )
    size = (annotation.height, annotation.width)
    for name in sorted(sample.keys() - {"index", "count"}):
        yield f"the shape of {name}", sample[name].shape, (*size, 3) if name in ("image", "normals") else size


def _map_claims(sample: Sample, _: Manifest) -> Iterator[Claim]:
    if "instances" in sample.outputs:
        listed = sorted(instance.id for instance in sample.annotation.instances)
        yield (
            "the list of instance ids",
            listed,
            (np.flatnonzero(np.bincount(sample.instance_map.ravel())[1:]) + 1).tolist(),
        )
    elif "classes" in sample.outputs:
        for number, target in enumerate(sample.annotation.classes, 1):
            pixels = sum(
                instance.pixels for instance in sample.annotation.instances if instance.is_target_of(target.id)
            )
            yield f"class {target.id}: its instances' pixels", pixels, int((sample.class_map == number).sum())
    for fault, wrong in _wrong_pixels(sample):
        yield f"the number of pixels {fault}", int(wrong.sum()), 0
    if {"depth", "normals"} <= sample.outputs:
        ids = sample.instance_map if "instances" in sample.outputs else np.zeros(sample.depth.shape, int)
        wrong_ids = ids_with_wrong_normals(sample.normals, sample.depth, ids, np.array(sample.annotation.camera.K))
        yield "the list of ids whose normals contradict the depth", wrong_ids, []


def _wrong_pixels(sample: Sample) -> Iterator[tuple[str, Array]]:
    """Yield each fault that the dataset has the maps to check for, with a mask of the pixels that have it."""
    has = sample.outputs
    if {"instances", "classes"} <= has:
        classes = sample.annotation.class_map(sample.instance_map)
        yield "whose class is not their instance's", sample.class_map != classes
    if "depth" in has:
        yield "with a negative or infinite depth", ~np.isfinite(sample.depth) | (sample.depth < 0)
    if {"instances", "depth"} <= has:
        yield "with an id but no depth", (sample.instance_map > 0) & (sample.depth <= 0)
    if "normals" in has:
        length = np.sqrt(np.einsum("yxc,yxc->yx", sample.normals, sample.normals))
        has_surface = (sample.depth if "depth" in has else length) > 0
        yield "whose normal is not a unit vector on a surface", abs(length - has_surface) > 0.02


def _instance_claims(sample: Sample, manifest: Manifest) -> Iterator[Claim]:
    seen = {instance.id: (instance.box, instance.pixels) for instance in sample.annotation.instances}
    if "instances" in sample.outputs:
        pixels = np.bincount(sample.instance_map.ravel())
        seen = {id_: (box, int(pixels[id_])) for id_, box in visible_boxes(sample.instance_map).items()}
    placed = {
        placement.id: (placement.asset.id, placement.role, placement.container)
        for placement in sample.scene.world.placements
    }
    for instance in sample.annotation.instances:
        name = f"instance {instance.id}:"
        yield (
            f"{name} class, role and container",
            (instance.class_id, instance.role, instance.container),
            placed.get(instance.id),
        )
        for field, said, true in _measurement_claims(instance, *seen[instance.id], sample, manifest.rule):
            yield f"{name} {field}", said, true


def _measurement_claims(
    instance: Instance, box: Box, pixels: int, sample: Sample, rule: CountingRule
) -> Iterator[Claim]:
    amodal_pixels, (x, y) = max(instance.amodal_pixels, pixels, 1), instance.point
    image_box = (0, 0, sample.annotation.width, sample.annotation.height)
    is_in_box = box[0] <= x < box[2] and box[1] <= y < box[3]
    yield "pixels", instance.pixels, pixels
    yield "box", instance.box, box
    yield "its point being in its box", is_in_box, True
    if is_in_box and "instances" in sample.outputs:
        yield "the id under its point", sample.instance_map[math.floor(y), math.floor(x)], instance.id
    yield "amodal_pixels", instance.amodal_pixels, amodal_pixels
    yield "amodal_box", instance.amodal_box, enclosing_box(instance.amodal_box, box)
    yield "visible_fraction", instance.visible_fraction, pixels / amodal_pixels
    yield "truncated", instance.truncated, enclosing_box(instance.amodal_box, image_box) != image_box
    yield (
        "counted",
        instance.counted,
        instance.role == "target" and rule.counts(pixels, amodal_pixels, instance.legibility),
    )
    if instance.role == "target" and rule.min_legibility and rule.is_in_plain_view(pixels, amodal_pixels):
        yield "counted, in plain view,", instance.counted, True


def _class_claims(sample: Sample, manifest: Manifest) -> Iterator[Claim]:
    annotation, scene, paths = sample.annotation, sample.scene, DatasetPaths(sample.root)
    placed = Counter(target.asset.id for target in scene.world.targets)
    yield "the list of classes", [target.id for target in annotation.classes], list(scene.world.classes)
    for target in annotation.classes:
        name, boxes = (
            f"class {target.id}:",
            {instance.id: instance.box for instance in _members(annotation, target.id, True)},
        )
        yield f"{name} count", target.count, len(boxes)
        yield f"{name} placed", target.placed, placed[target.id]
        if manifest.settings["visibility"]["policy"] == "exact":
            yield f"{name} count under the exact policy", target.count, placed[target.id]
        yield f"{name} text", target.text, target.id in scene.world.classes and scene.world.classes[target.id].text
        yield f"{name} being in dataset.json", any(row.id == target.id for row in manifest.classes), True
        for path in (paths.class_text(target.id), sample.root / target.external_exemplar):
            yield f"{name} having {path.name}", path.is_file(), True
        yield (
            f"{name} the number of exemplars",
            len({exemplar.instance for exemplar in target.exemplars}),
            min(len(boxes), MAX_EXEMPLARS),
        )
        scores = [exemplar.score for exemplar in target.exemplars]
        yield f"{name} the exemplars' scores", scores, sorted((min(max(score, 0), 1) for score in scores), reverse=True)
        for exemplar in target.exemplars:
            yield f"{name} the box of exemplar {exemplar.instance}", exemplar.box, boxes.get(exemplar.instance)


def _query_claims(sample: Sample, _: Manifest) -> Iterator[Claim]:
    annotation = sample.annotation
    counted = {instance.id for instance in annotation.instances if instance.counted}
    uncounted = {instance.id for instance in annotation.instances if instance.role == "target"} - counted
    asked = [(query.class_id, query.text) for query in annotation.queries if query.type == "class"]
    yield "the list of class queries", asked, [(target.id, target.text.short) for target in annotation.classes]
    meanings = {
        target.text.short: [instance.id for instance in _members(annotation, target.id, True)]
        for target in annotation.classes
    }
    for query in annotation.queries:
        name = f"query {query.id}:"
        yield f"{name} count", query.count, len(query.instances)
        yield f"{name} ignored", query.ignored, sorted(uncounted.intersection(query.ignored))
        if query.class_id:
            for field, is_counted in (("instances", True), ("ignored", False)):
                yield (
                    f"{name} {field}",
                    getattr(query, field),
                    [instance.id for instance in _members(annotation, query.class_id, is_counted)],
                )
        if query.negative:
            yield (
                f"{name} what it shares with its negative",
                set(query.instances) & set(query.negative.instances),
                set(),
            )
        for side in filter(None, [query, query.negative]):
            meant = meanings.setdefault(side.text, sorted(counted.intersection(side.instances)))
            yield f"{name} the instances of '{side.text}'", side.instances, meant
            yield (
                f"{name} the number of exemplars",
                len(set(side.exemplars) & set(meant)),
                min(len(meant), MAX_EXEMPLARS),
            )


def _members(annotation: Annotation, class_id: str | None, counted: bool) -> list[Instance]:
    """Return the visible objects of a class that count, or those that do not."""
    return [
        instance
        for instance in annotation.instances
        if instance.is_target_of(class_id or "") and instance.counted == counted
    ]


def _is_close(written: Any, true: Any) -> bool:
    return np.shape(written) == np.shape(true) and bool(np.allclose(written, true))
