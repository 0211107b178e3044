"""FSC-147: one record for each class of a scene, with all that the loaders of its six best-known models open."""

import json
import math
import re
from collections.abc import Sequence

import cv2
import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.core.arrays import Array, Box, Vec2
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.exported_scene import ExportedObject, ExportedQuery, ExportedScene, prompt
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import Format, classes_to_count, three_exemplars
from mixcount_gen.exports.formats.coco import add_image, box_entry, class_image_id, write_coco
from mixcount_gen.exports.output import Output, Streamed
from mixcount_gen.exports.pixels import Letterbox
from mixcount_gen.labels.density import Size, density_map

_HEIGHT, _STEP, _SQUARE = 384, 16, 512
_PADDED = ExportNote(
    NoteKind.CHANGED, "padded", "Portrait scenes, filled out with black on the right to be as wide as high"
)
_OTHER_SIZE = ExportNote(
    NoteKind.LIMIT, "not_384", "Scenes not 384 high and at least as wide, which CounTX and CounTR misread"
)
_MOSAIC = ExportNote(
    NoteKind.CAUTION,
    "mixed_records",
    "Records whose image shows other classes too, which the mosaics of CounTR and CounTX take for absent",
)


class Fsc147(Format):
    title = "FamNet, CounTR, CounTX, LOCA, DAVE and GeCo, in the layout of FSC-147"
    extension = "jpg"

    def canvas(self, source: Size) -> Letterbox:
        if isinstance(self.options.size, tuple):
            return super().canvas(source)
        height = self.options.size or _HEIGHT
        width = _STEP * max(1, round(source[0] * height / source[1] / _STEP))
        return Letterbox((width, height), (max(width, _STEP * math.ceil(height / _STEP)), height))

    def write(self, scene: ExportedScene, output: Output) -> int:
        classes = classes_to_count(scene, output)
        for query in classes:
            self._write_record(scene, query, output)
        if classes:
            output.note(_PADDED, scene.canvas.content != scene.size)
            output.note(_OTHER_SIZE, not scene.size[0] >= scene.size[1] == _HEIGHT)
            output.note(_MOSAIC, len(classes) if len(classes) > 1 else 0)
        return len(classes)

    def _write_record(self, scene: ExportedScene, query: ExportedQuery, output: Output) -> None:
        stem, (width, height) = f"{scene.name}_c{query.first.number}", scene.size
        name, boxes = f"{stem}.jpg", [whole_box(exemplar, scene.size) for exemplar in three_exemplars(query, output)]
        output.write_image(scene, f"images_384_VarV2/{name}")
        for folder, density in (("384", _density_by_spacing), ("512_512_object", _density_by_exemplars)):
            path = output.path(f"gt_density_map_adaptive_{folder}_VarV2/{stem}.npy")
            np.save(path, density(query.points, boxes, scene.size))
        labels = {"points": query.points, "box_examples_coordinates": list(map(corners, boxes))}
        output.add_member("labels", name, labels | {"H": height, "W": width, "ratio_h": 1.0, "ratio_w": 1.0})
        text = prompt(query.source.plural if scene.tier == "short" else query.text)
        description = f"the {re.sub('^(an?|the) ', '', text)}"
        output.add_member("descriptions", name, {"data_split": scene.split, "text_description": description})
        output.add("classes", f"{name}\t{text}")
        output.add(scene.split, name)
        id_ = class_image_id(scene, query)
        add_image(output, scene.split, scene, id_, name, [box_entry(target, id_, 1) for target in query.counted])

    def finish(self, output: Output) -> None:
        output.write_json("FSC-147-D.json", Streamed("descriptions", "{}"))
        output.write_lines("ImageClasses_FSC147.txt", map(json.loads, output.entries("classes")))
        output.write_json(labels := "annotation_FSC147_384.json", Streamed("labels", "{}"))
        output.write_json(splits := "Train_Test_Val_FSC_147.json", {split: Streamed(split) for split in SPLITS})
        for split in SPLITS:
            write_coco(output, f"instances_{split}.json", split, [{"id": 1, "name": "object"}])
        for name in (labels, splits, *(f"instances_{split}.json" for split in SPLITS)):
            output.duplicate(name, f"annotations/{name}")


def whole_box(target: ExportedObject, size: Size) -> Box:
    """Return the object's box in whole pixels. Its far corner is in the image, as some loaders read that pixel."""
    x1, y1 = (min(math.ceil(end), side - 1) for end, side in zip(target.box[2:], size, strict=True))
    return min(int(target.box[0]), x1 - 1), min(int(target.box[1]), y1 - 1), x1, y1


def corners(box: Box) -> list[list[int]]:
    x0, y0, x1, y1 = box
    return [[x0, y0], [x0, y1], [x1, y1], [x1, y0]]


def _mean_sides(boxes: Sequence[Box]) -> Array:
    return np.diff(np.reshape(boxes, (-1, 2, 2)), axis=1).mean(axis=(0, 1))


def _density_by_spacing(points: Sequence[Vec2], boxes: Sequence[Box], size: Size) -> Array:
    """Return FamNet's density map, whose sigma is a quarter of the mean distance to the nearest neighbour."""
    window = KDTree(points).query(points, 2)[0][:, 1].mean() if len(points) > 1 else _mean_sides(boxes).mean()
    return density_map(points, size, window / 4)


def _density_by_exemplars(points: Sequence[Vec2], boxes: Sequence[Box], size: Size) -> Array:
    """Return LOCA's 512 x 512 density map, whose sigma on each axis is an eighth of the exemplars' mean side."""
    scale, density = np.divide(_SQUARE, size), np.zeros((_SQUARE, _SQUARE), np.float32)
    columns, rows = np.minimum(np.multiply(points, scale).astype(int), _SQUARE - 1).T
    np.add.at(density, (rows, columns), 1)
    across, down = (_mean_sides(boxes) * scale / 8).tolist()
    return cv2.GaussianBlur(density, (0, 0), sigmaX=across, sigmaY=down, borderType=cv2.BORDER_REFLECT)
