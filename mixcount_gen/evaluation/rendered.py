"""The queries of a generated dataset."""

import re
from collections.abc import Collection, Iterable, Sequence
from statistics import fmean

from mixcount_gen.core.arrays import Array
from mixcount_gen.dataset import Dataset, Sample
from mixcount_gen.evaluation.batches import in_batches
from mixcount_gen.evaluation.query import Query, id_by_words, rows_of
from mixcount_gen.labels.schema import Annotation

_SCENE_IN_A_NAME = re.compile(r"^(\d{6,})(?:-|:|$)|(\d{6,})[/\\]image\.\w+$")


def splits_named(dataset: Dataset, names: Iterable[str]) -> set[str]:
    """Return the splits of the scenes that these ids and image paths name, without reading any scene."""
    indices = {int(found[1] or found[2]) for found in map(_SCENE_IN_A_NAME.search, names) if found}
    return {dataset.manifest.split_of(index) for index in indices}


def dataset_queries(dataset: Dataset, splits: set[str], progress: bool) -> list[Query]:
    """Return the queries of the scenes in `splits`, or of every scene if it is empty."""
    indices = [index for index in dataset.indices if not splits or dataset.manifest.split_of(index) in splits]
    batches = in_batches(_batch_queries, dataset, indices, "Reading", progress)
    return [query for batch in batches for query in batch]


def missing_scene_notes(dataset: Dataset, splits: Collection[str | None] = ()) -> list[str]:
    """Return a note on how many scenes are missing from these splits (by default all), or no note if none is."""
    missing = sum(not splits or dataset.manifest.split_of(index) in splits for index in dataset.missing)
    return [f"The dataset is incomplete. Scenes that were asked for and are not there: {missing:,}."] if missing else []


def _batch_queries(samples: Iterable[Sample]) -> list[Query]:
    return [query for sample in samples for query in _scene_queries(sample)]


def _scene_queries(sample: Sample) -> list[Query]:
    annotation, name = sample.annotation, f"{sample.index:06}"
    image, prompts = sample.image_path, _class_prompts(annotation, str(sample.root))
    rows = {instance.id: row for row, instance in enumerate(annotation.instances)}
    points = rows_of([instance.point for instance in annotation.instances], 2)
    boxes = rows_of([instance.box for instance in annotation.instances], 4)
    hidden = {instance.id: 1 - instance.visible_fraction for instance in annotation.instances}

    def pick(values: Array, ids: Sequence[int]) -> Array:
        return values.take([rows[id_] for id_ in ids], axis=0)

    return [
        Query(
            id=query.id,
            alias=id_by_words(name, query.text),  # the id would reveal the absent class, which always comes last
            image=image,
            image_name=name,
            text=query.text,
            count=query.count,
            points=pick(points, query.instances),
            boxes=pick(boxes, query.instances),
            exemplars=pick(boxes, query.exemplars),
            ignored=pick(boxes, query.ignored),
            negative_text=query.negative.text if query.negative else None,
            negative_exemplars=pick(boxes, query.negative.exemplars if query.negative else []),
            wording={"plural": query.plural, "question": query.question},
            class_prompts=prompts.get(query.class_id or "", {}),
            type=query.type,
            split=annotation.split,
            class_name=query.class_id,
            classes=sum(target.count > 0 for target in annotation.classes),
            hidden=fmean([hidden[id_] for id_ in query.instances]) if query.instances else None,
            tags=annotation.tags,
        )
        for query in annotation.queries
    ]


def _class_prompts(annotation: Annotation, root: str) -> dict[str, dict[str, str]]:
    return {
        target.id: {
            "concise": target.text.concise,
            "detailed": target.text.detailed,
            "external_exemplar": f"{root}/{target.external_exemplar}",
        }
        for target in annotation.classes
    }
