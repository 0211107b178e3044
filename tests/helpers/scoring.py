"""What the tests of evaluating and of the report share."""

import json
import shutil
from pathlib import Path

import numpy as np

from mixcount_gen import Dataset
from mixcount_gen.evaluation import Query


def query(id_, count=None, boxes=None, **fields):
    """Return a query for nuts. If it has boxes, its points are their centres."""
    arrays = {name: np.reshape(fields.pop(name, []), (-1, 4)).astype(np.float32) for name in ("ignored", "crowds")}
    if boxes is not None:
        boxes = np.reshape(boxes, (-1, 4)).astype(np.float32)
        count, arrays = len(boxes), {**arrays, "boxes": boxes, "points": (boxes[:, :2] + boxes[:, 2:]) / 2}
    return Query(id_, Path(f"{id_}.jpg"), f"{id_}.jpg", "nut", count, **arrays, **fields)


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def true_rows(dataset):
    """Return a perfect answer to each query, read straight from the annotation files."""
    rows = []
    for sample in dataset:
        annotation = json.loads((sample.folder / "annotation.json").read_text())
        points = {instance["id"]: instance["point"] for instance in annotation["instances"]}
        rows += [
            {"id": query["id"], "points": [points[id_] for id_ in query["instances"]]}
            for query in annotation["queries"]
        ]
    return rows


def repeated(dataset, folder, scenes, change=lambda annotation: None):
    """Return a dataset of any size that repeats a few scenes. `change` edits each annotation."""
    shutil.copytree(dataset.root, folder, ignore=shutil.ignore_patterns("scenes", "runs", "report"))
    for index in range(scenes):
        source, target = dataset[index % len(dataset)], Dataset(folder).sample(index).folder
        shutil.copytree(source.folder, target)
        text = (target / "annotation.json").read_text().replace(f'"{source.index:06}-', f'"{index:06}-')
        annotation = json.loads(text) | {"index": index, "split": dataset.manifest.split_of(index)}
        change(annotation)
        (target / "annotation.json").write_text(json.dumps(annotation))
    return Dataset(folder)


def stop_counting_one(annotation):
    """Turn the first counted object into one that is too hidden to count."""
    hidden = next(instance for instance in annotation["instances"] if instance["counted"])
    hidden.update(counted=False, visible_fraction=0.12)
    next(target for target in annotation["classes"] if target["id"] == hidden["class"])["count"] -= 1
    for query in annotation["queries"]:
        if hidden["id"] in query["instances"]:
            kept = {name: [id_ for id_ in query[name] if id_ != hidden["id"]] for name in ("instances", "exemplars")}
            query.update(kept, count=query["count"] - 1, ignored=[hidden["id"]])
