"""COCO: boxes and RLE masks, with the visible objects that do not count as crowd regions."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.exports.exported_scene import ExportedObject, ExportedQuery, ExportedScene, xywh
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.output import Output, Streamed

_MAX_DETECTIONS = 100
_MAX_CLASSES_PER_SCENE = 1000  # more than a class map holds
_CROWDED = ExportNote(NoteKind.LIMIT, "over_100", "Images with over 100 objects of a class: raise COCOeval's maxDets")
_NO_MASKS = ExportNote(NoteKind.LEFT_OUT, "masks", "Masks, as the dataset was made without instance maps")


class Coco(Format):
    title = "pycocotools and other readers of COCO"
    marks_uncounted = True

    def write(self, scene: ExportedScene, output: Output) -> int:
        output.write_image(scene, f"images/{scene.file_name}")
        masks = _masks(scene.instance_map) if "instances" in self.maps else {}
        entries = [
            box_entry(target, scene.index, target.number)
            | {
                "point": target.point,
                "amodal_bbox": xywh(target.amodal_box),
                "visible_fraction": round(target.instance.visible_fraction, 4),
            }
            | masks.get(id_, {})
            for id_, target in scene.targets.items()
        ]
        add_image(output, scene.split, scene, scene.index, scene.file_name, entries)
        output.note(_NO_MASKS, 0 if masks else len(entries))
        output.note(_CROWDED, any(len(query.counted) > _MAX_DETECTIONS for query in scene.classes))
        return 1

    def finish(self, output: Output) -> None:
        # The whole class table, since detectors number their outputs by the categories that a file lists.
        texts = {
            id_: {"text": getattr(description.text, self.options.text)}
            for id_, description in output.findings.classes.items()
        }
        categories = [
            {"id": row.number, "name": row.id, "supercategory": row.category, **texts.get(row.id, {})}
            for row in self.dataset.manifest.classes
        ]
        for split in output.findings.scenes:
            write_coco(output, f"annotations/instances_{split}.json", split, categories)
        self.note_confusable_classes(output)


def box_entry(target: ExportedObject, image_id: int, category_id: int) -> dict[str, Any]:
    """Return an object's COCO annotation, without a mask."""
    box = xywh(target.box)
    place = {"bbox": box, "area": round(box[2] * box[3], 6), "iscrowd": int(not target.instance.counted)}
    return {"id": target.uid, "image_id": image_id, "category_id": category_id, **place}


def class_image_id(scene: ExportedScene, query: ExportedQuery) -> int:
    """Return a unique image id, for a file that has an image entry for each class of a scene."""
    return scene.index * _MAX_CLASSES_PER_SCENE + scene.classes.index(query)


def add_image(
    output: Output, part: str, scene: ExportedScene, id_: int, file_name: str, entries: Sequence[Mapping[str, Any]]
) -> None:
    """Add an image and its annotations to the file that `write_coco` makes of `part`."""
    output.add(f"{part}-images", {"id": id_, "file_name": file_name, "width": scene.size[0], "height": scene.size[1]})
    output.add(f"{part}-annotations", *entries)


def write_coco(output: Output, name: str, part: str, categories: Sequence[Mapping[str, Any]]) -> None:
    """Write a COCO file of the images that were added to `part`."""
    credits = sorted(set(output.findings.credits.values()) - {""})
    content = {
        "info": {"description": "Rendered with mixcount-gen. Every image may show assets under any of `licenses`."},
        "licenses": [{"id": number, "name": credit} for number, credit in enumerate(credits, start=1)],
        "categories": categories,
        "images": Streamed(f"{part}-images"),
        "annotations": Streamed(f"{part}-annotations"),
    }
    output.write_json(name, content)


def _masks(instance_map: Array) -> dict[int, dict[str, Any]]:
    """Return the run-length code and the area of every id, from one pass over the map."""
    (height, width), ids = instance_map.shape, instance_map.astype(np.uint16).ravel(order="F")
    edges = np.concatenate([[0], np.flatnonzero(ids[1:] != ids[:-1]) + 1, [ids.size]])
    order = np.argsort(ids[edges[:-1]], kind="stable")
    found, firsts = np.unique(ids[edges[order]], return_index=True)
    masks = {}
    for id_, runs in zip(found.tolist(), np.split(order, firsts[1:]), strict=True):
        bounds = np.concatenate([[0], np.column_stack([edges[runs], edges[runs + 1]]).ravel(), [ids.size]])
        counts = np.trim_zeros(np.diff(bounds), "b")
        # Left uncompressed, as torchvision's reference loader and its copies fail on the compressed form.
        code = {"size": [height, width], "counts": counts.tolist()}
        masks[id_] = {"segmentation": code, "area": int(counts[1::2].sum())}
    return masks
