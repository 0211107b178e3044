"""COCO: boxes and RLE masks, with the visible objects that do not count as crowd regions."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.exports.findings import Kind, Note
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.output import Output, Streamed
from mixcount_gen.exports.view import ExportedClass, ExportedScene, Group, xywh

_MAX_DETECTIONS = 100
_CLASSES_IN_A_SCENE = 1000  # more than a class map holds
_CROWDED = Note(Kind.LIMIT, "over_100", "Images with over 100 objects of a class: raise COCOeval's maxDets")
_NO_MASKS = Note(Kind.LEFT_OUT, "masks", "Masks, as the dataset was made without instance maps")


class Coco(Format):
    title = "pycocotools and other readers of COCO"
    marks_uncounted = True

    def write(self, view: ExportedScene, output: Output) -> int:
        output.write_image(view, f"images/{view.file_name}")
        masks = _masks(view.instance_map) if "instances" in self.maps else {}
        entries = [
            box_entry(target, view.index, target.number)
            | {
                "point": target.point,
                "amodal_bbox": xywh(target.amodal_box),
                "visible_fraction": round(target.instance.visible_fraction, 4),
            }
            | masks.get(id_, {})
            for id_, target in view.targets.items()
        ]
        add_image(output, view.split, view, view.index, view.file_name, entries)
        output.note(_NO_MASKS, 0 if masks else len(entries))
        output.note(_CROWDED, any(len(each.counted) > _MAX_DETECTIONS for each in view.classes))
        return 1

    def finish(self, output: Output) -> None:
        # The whole class table, since detectors number their outputs by the categories that a file lists.
        texts = {id_: {"text": getattr(own.text, self.options.text)} for id_, own in output.findings.classes.items()}
        categories = [
            {"id": row.number, "name": row.id, "supercategory": row.category, **texts.get(row.id, {})}
            for row in self.dataset.manifest.classes
        ]
        for split in output.findings.scenes:
            write_coco(output, f"annotations/instances_{split}.json", split, categories)
        self.note_confusable_classes(output)


def box_entry(target: ExportedClass, image_id: int, category_id: int) -> dict[str, Any]:
    box = xywh(target.box)
    place = {"bbox": box, "area": round(box[2] * box[3], 6), "iscrowd": int(not target.instance.counted)}
    return {"id": target.uid, "image_id": image_id, "category_id": category_id, **place}


def class_image_id(view: ExportedScene, group: Group) -> int:
    """For a file that has an image entry for each class of a scene."""
    return view.index * _CLASSES_IN_A_SCENE + view.classes.index(group)


def add_image(
    output: Output, part: str, view: ExportedScene, id_: int, file_name: str, entries: Sequence[Mapping[str, Any]]
) -> None:
    """Add an image and its annotations to the file that `write_coco` makes of `part`."""
    output.add(f"{part}-images", {"id": id_, "file_name": file_name, "width": view.size[0], "height": view.size[1]})
    output.add(f"{part}-annotations", *entries)


def write_coco(output: Output, name: str, part: str, categories: Sequence[Mapping[str, Any]]) -> None:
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
    """The run-length code and the area of every id, from one pass over the map."""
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
