"""Datasets whose maps are drawn and then annotated as rendered ones are, for cases that rendering seldom gives."""

import json
from dataclasses import dataclass, field, replace

import numpy as np

from helpers.scenes import BALL, camera_at, changed, scene_of
from mixcount_gen import Dataset, load_config
from mixcount_gen.core.catalog import AssetRef, Catalog, Description, Text
from mixcount_gen.core.counting import LabelMaps, LabelPass, Silhouette, visible_boxes
from mixcount_gen.core.scene import GROUND_ID, Placement
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.write import Writer
from mixcount_gen.labels.annotate import annotate

CREDIT = "Ann <b>*Example*</b>, CC BY 4.0"


def described(short, category, **attributes):
    text = Text(short, f"plain {short}", f"A plain {short}, 2.5 cm long. Is it new/unused?")
    return Description(category, text, f"{short}s", f"{category}s", attributes)


THINGS = {
    "red-bead": described("red bead", "bead", color="red"),
    "blue-bead": described("blue bead", "bead", color="blue"),
    "red-bead--small": described("small red bead", "bead", color="red", size="small"),
    "red-bead--large": described("large red bead", "bead", color="red", size="large"),
    "rod": described("rod", "rod"),
    "washer": described("stähl <image> washer", "washer"),
    "glass-jar": described("glass jar", "jar"),
    "never-seen": described("green bead", "bead", color="green"),
}
HONEY_JAR = described("honey jar", "jar")


@dataclass
class Drawing:
    """A scene to draw. Each object is a class id and an index into the instance map, and later ones lie on top."""

    objects: list = field(default_factory=list)
    hidden: tuple = ()  # the positions of those that are mostly out of sight
    distractor: Description | None = None
    tags: tuple = ()


def squares(class_id, count, side, left=0, top=0, columns=24):
    corners = ((left + (side + 1) * (i % columns), top + (side + 1) * (i // columns)) for i in range(count))
    return [(class_id, np.s_[y : y + side, x : x + side]) for x, y in corners]


def edge_cases():
    y, x = np.mgrid[:96, :128]
    radius, square = np.hypot(x - 30, y - 60), (abs(x - 100) < 10) & (abs(y - 40) < 10)
    crossed = [("rod", square & (abs((x - 100) - sign * (y - 40)) < 2)) for sign in (1, -1)]
    shapes = [("washer", (radius > 6) & (radius < 14)), *crossed, ("rod", np.s_[93:, 100:])]
    corner_pixels = [("red-bead", np.s_[0, 0]), ("red-bead", np.s_[0, 1]), ("red-bead", np.s_[95, 127])]
    twins = squares("red-bead--small", 4, 5) + squares("red-bead--large", 3, 12, top=30)
    return [
        Drawing(tags=("empty",)),
        Drawing([*corner_pixels, *squares("blue-bead", 1, 2, 50, 50)], tags=("lookalike",)),
        Drawing(shapes, distractor=HONEY_JAR),
        Drawing(squares("red-bead", 310, 4) + squares("blue-bead", 5, 6, top=80), tags=("lookalike", "Grid")),
        Drawing(squares("blue-bead", 6, 8) + squares("red-bead", 1, 8, top=40), hidden=(0, 1, 6), tags=("heap",)),
        Drawing(twins),
        Drawing(squares("glass-jar", 3, 10)),
    ]


def draw(root, drawings, things=THINGS, size=(128, 96), **settings):
    """Return a dataset in which each split holds each of the drawings."""
    width, height = size
    config = load_config(
        {"image.width": width, "image.height": height, "visibility.min_pixels": 1, "visibility.policy": "natural"},
        {"splits": {"train": 0.34, "val": 0.33, "test": 0.33}} | settings,
    )
    records = {
        id_: replace(BALL, ref=AssetRef(id_, id_), description=description, credit="" if id_ == "rod" else CREDIT)
        for id_, description in things.items()
    }
    manifest = Manifest.of(config, Catalog(), list(records.values()))
    writer, index = Writer(root, manifest), 0
    used = dict.fromkeys((split for split, share in config.splits.weights.items() if share), 0)
    while min(used.values()) < len(drawings):
        split = manifest.split_of(index)
        _write(writer, drawings[used[split] % len(drawings)], index, split, records, size, manifest.rule)
        used[split] += 1
        index += 1
    return Dataset(root)


def _write(writer, drawing, index, split, records, size, rule):
    ids = np.zeros(size[::-1], np.uint16)
    class_ids = [class_id for class_id, _ in drawing.objects]
    placements = [Placement(id_, "target", records[class_id].ref, 1.0) for id_, class_id in enumerate(class_ids, 1)]
    for placement, (_, pixels) in zip(placements, drawing.objects, strict=True):
        ids[pixels] = placement.id
    if drawing.distractor:
        placements.append(Placement(9000, "distractor", AssetRef("distractor", ""), 1.0))
        ids[:10, -10:] = 9000
    silhouettes = {
        id_: Silhouette(int((ids == id_).sum()) * (10 if id_ - 1 in drawing.hidden else 1), box)
        for id_, box in visible_boxes(ids).items()
    }
    targets = [records[class_id] for class_id in dict.fromkeys(class_ids)]
    absent = {id_: records[id_].description for id_ in records.keys() & {"never-seen"}}
    scene = scene_of(
        placements, camera_at(5, width=size[0], height=size[1]), targets, index=index, split=split, rule=rule
    )
    scene = changed(
        scene, tags=drawing.tags, absent=absent, credits={record.ref.id: record.credit for record in targets}
    )
    scene = changed(scene, descriptions={GROUND_ID: drawing.distractor} if drawing.distractor else {})
    maps = LabelMaps(ids, np.full(ids.shape, 5, np.float32), np.broadcast_to([0.0, 0.0, -1.0], (*ids.shape, 3)))
    exemplar = np.pad(np.zeros((20, 30, 3), np.uint8), [(4, 8), (2, 0), (0, 0)], constant_values=255)
    for record in targets:
        if not writer.has_class(record.ref.id):
            writer.write_class(record, exemplar)
    image = np.repeat(np.where(ids, 220, 60).astype(np.uint8)[..., None], 3, axis=2)
    writer.write_scene(scene, image, maps, annotate(scene, LabelPass(maps, silhouettes)))


def read(path):
    """Return a JSON or JSON Lines file's content. It must be ASCII, as trainers open files in the locale's encoding."""
    text = path.read_text(encoding="ascii")
    return [json.loads(line) for line in text.splitlines()] if path.suffix == ".jsonl" else json.loads(text)


def numbers_of(dataset):
    return {row.id: row.number for row in dataset.manifest.classes}


def counts_of(dataset, split=None):
    """Return the counts above 0, by scene index and class number."""
    numbers = numbers_of(dataset)
    samples = (sample for sample in dataset if split in (None, sample.annotation.split))
    return {(sample.index, numbers[id_]): count for sample in samples for id_, count in sample.counts.items() if count}
