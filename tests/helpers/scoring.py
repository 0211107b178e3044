"""What the tests of evaluating and of the report share."""

import json
import shutil
from pathlib import Path

import numpy as np

from mixcount_gen import Dataset
from mixcount_gen.evaluation import Query


def query(id_, count=None, boxes=None, **fields):
    """With boxes, its points are their centres."""
    arrays = {name: np.reshape(fields.pop(name, []), (-1, 4)).astype(np.float32) for name in ("ignored", "crowds")}
    if boxes is not None:
        boxes = np.reshape(boxes, (-1, 4)).astype(np.float32)
        count, arrays = len(boxes), {**arrays, "boxes": boxes, "points": (boxes[:, :2] + boxes[:, 2:]) / 2}
    return Query(id_, Path(f"{id_}.jpg"), f"{id_}.jpg", "nut", count, **arrays, **fields)


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def true_rows(dataset):
    """A perfect answer to each query, taken from the files themselves."""
    rows = []
    for sample in dataset:
        annotation = json.loads((sample.folder / "annotation.json").read_text())
        points = {each["id"]: each["point"] for each in annotation["instances"]}
        rows += [{"id": q["id"], "points": [points[id_] for id_ in q["instances"]]} for q in annotation["queries"]]
    return rows


def repeated(dataset, folder, scenes, change=lambda annotation: None):
    """A dataset of any size from a few scenes. `change` edits each annotation."""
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
    """The first counted object becomes one that is too hidden to count."""
    hidden = next(each for each in annotation["instances"] if each["counted"])
    hidden.update(counted=False, visible_fraction=0.12)
    next(each for each in annotation["classes"] if each["id"] == hidden["class"])["count"] -= 1
    for each in annotation["queries"]:
        if hidden["id"] in each["instances"]:
            kept = {name: [id_ for id_ in each[name] if id_ != hidden["id"]] for name in ("instances", "exemplars")}
            each.update(kept, count=each["count"] - 1, ignored=[hidden["id"]])
