"""CountGD: ODVG lines with their label maps to train on, and its own kind of COCO file to validate on."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.confusions import confusions
from mixcount_gen.exports.exported_scene import Corners, ExportedObject, ExportedQuery, ExportedScene, prompt, xywh
from mixcount_gen.exports.findings import ExportNote, NoteKind, surrounding_key
from mixcount_gen.exports.format import EXEMPLARS, Format, classes_to_count, three_exemplars
from mixcount_gen.exports.formats.coco import add_image, box_entry, class_image_id, write_coco
from mixcount_gen.exports.formats.fsc147 import whole_box
from mixcount_gen.exports.formats.label_maps import CAPTION_TOKENS, SetAssigner, labels_that_fit, tokens_in
from mixcount_gen.exports.output import Output, compact
from mixcount_gen.labels.density import Size

MAX_OBJECTS, _DOT_AREA = 900, 4
_FIRST_EXEMPLAR_ID = 10**13  # above every object's id
_MAX_CLASSES_WITH_EXEMPLARS = 8
_LABEL_TOKENS = CAPTION_TOKENS - 2 - EXEMPLARS * _MAX_CLASSES_WITH_EXEMPLARS
CROWDED = ExportNote(NoteKind.LIMIT, "over_900", "Records with over 900 objects, the most that the model can find")
_LONG_CAPTION = ExportNote(
    NoteKind.LIMIT, "long_captions", "Scenes whose own labels may overflow a caption: use a shorter --text"
)
_SETS = ExportNote(
    NoteKind.CHANGED,
    "training_sets",
    "Training sets in datasets.json, each with its own label map so that no label is a false negative: use them all",
)
_NO_VALIDATION = ExportNote(
    NoteKind.LIMIT, "no_validation", "Validation files missing from datasets.json, which needs one"
)


class CountGD(Format):
    title = "CountGD"

    def write(self, scene: ExportedScene, output: Output) -> int:
        if not (classes := classes_to_count(scene, output)):
            return 0
        output.write_image(scene, f"images/{scene.file_name}")
        if scene.split != "train":
            for query in classes:
                _add_validation_record(scene, query, output)
            return len(classes)
        world, annotated = scene.sample.scene.world, [query.first.instance.class_id for query in classes]
        others = [*(world.classes.keys() - annotated), *map(surrounding_key, world.descriptions.values())]
        lines = self.training_lines(scene, output)
        output.add("train", {"annotated": annotated, "others": others, "lines": list(map(compact, lines))})
        output.note(CROWDED, len(lines) if len(scene.counted) > MAX_OBJECTS else 0)
        output.note(_LONG_CAPTION, sum(tokens_in(prompt(query.text)) for query in classes) > _LABEL_TOKENS)
        return len(lines)

    def training_lines(self, scene: ExportedScene, output: Output) -> list[dict[str, Any]]:
        """Return a line for each class. Its instances come first, as a line's exemplars belong to its first one."""
        dots = [instances(query, (_dot(target, scene.size) for target in query.counted)) for query in scene.classes]
        return [
            line(
                scene,
                [entry for entries in (*dots[position:], *dots[:position]) for entry in entries],
                [whole_box(exemplar, scene.size) for exemplar in three_exemplars(query, output)],
            )
            for position, query in enumerate(scene.classes)
        ]

    def finish(self, output: Output) -> None:
        findings, root = output.findings, str(self.out / "images")
        labels = {
            self.numbers[id_]: prompt(getattr(description.text, self.options.text))
            for id_, description in findings.classes.items()
        }
        train, trained = [], set[int]()
        for position, ids in enumerate(self._write_training_sets(output)):
            numbers = sorted(self.numbers[id_] for id_ in ids)
            label_map = f"label_map{_suffix(position)}.json"
            output.write_json(label_map, {number: labels[number] for number in numbers})
            paths = {"anno": str(self.out / _lines_file(position)), "label_map": str(self.out / label_map)}
            train.append({"root": root, **paths, "dataset_mode": "odvg"})
            trained.update(numbers)
        held_out = {}
        for split in evaluation_splits(output):
            write_coco(output, name := f"coco_{split}.json", split, categories(labels))
            held_out[split] = [{"root": root, "anno": str(self.out / name), "label_map": None, "dataset_mode": "coco"}]
        output.write_json("datasets.json", {"train": train, "val": held_out.get("val", [])})
        if "test" in held_out:
            output.write_json("datasets_test.json", {"train": train, "val": held_out["test"]})
        trained_labels = [labels[number] for number in sorted(trained or labels)]
        settings = {
            "max_labels": labels_that_fit(trained_labels, _LABEL_TOKENS),
            "use_coco_eval": False,
            "label_list": trained_labels,
            "val_label_list": [labels.get(number, "unused") for number in range(max(labels) + 1)],
        }
        output.write_lines("settings.py", (f"{name} = {value!a}" for name, value in settings.items()))
        output.note(_SETS, len(train) if len(train) > 1 else 0)
        output.note(_NO_VALIDATION, bool(train) and "val" not in held_out)

    def _write_training_sets(self, output: Output) -> list[set[str]]:
        """Write each training scene's lines to the file of a set, and return the sets' classes."""
        assigner = SetAssigner(confusions(output.findings, self.monochrome))
        for entry in map(json.loads, output.entries("train")):
            position = assigner.place(entry["annotated"], entry["others"])
            with (output.folder / _lines_file(position)).open("a", newline="\n") as file:
                file.writelines(f"{text}\n" for text in entry["lines"])
        return [training_set.labels for training_set in assigner.sets]


def evaluation_splits(output: Output) -> list[str]:
    """Return the splits other than train that have scenes."""
    return [split for split in SPLITS[1:] if split in output.findings.scenes]


def instances(query: ExportedQuery, boxes: Iterable[Corners]) -> list[dict[str, Any]]:
    """Return the ODVG entries for these boxes of one class."""
    label = {"label": query.first.number, "category": prompt(query.text)}
    return [{"bbox": box, **label} for box in boxes]


def line(scene: ExportedScene, entries: Sequence[dict[str, Any]], exemplars: Sequence[Any]) -> dict[str, Any]:
    """Return a scene's line of an ODVG file."""
    image = {"filename": scene.file_name, "height": scene.size[1], "width": scene.size[0]}
    return image | {"detection": {"instances": entries}, "exemplars": exemplars}


def categories(labels: dict[int, str]) -> list[dict[str, Any]]:
    return [{"id": number, "name": label} for number, label in sorted(labels.items())]


def _add_validation_record(scene: ExportedScene, query: ExportedQuery, output: Output) -> None:
    """Add one class of a scene to the COCO file of its split.

    The loader tells dots from exemplars by an area of 4, and takes the last three entries for the exemplars.
    """
    id_, number = class_image_id(scene, query), query.first.number
    entries = [
        box_entry(target, id_, number) | {"bbox": xywh(_dot(target, scene.size)), "area": _DOT_AREA}
        for target in query.counted
    ]
    for rank, exemplar in enumerate(three_exemplars(query, output)):
        entry = box_entry(exemplar, id_, number)
        area = entry["area"] + 0.01 if entry["area"] == _DOT_AREA else entry["area"]
        entries.append(entry | {"id": _FIRST_EXEMPLAR_ID + id_ * EXEMPLARS + rank, "area": area})
    add_image(output, scene.split, scene, id_, scene.file_name, entries)
    output.note(CROWDED, len(query.counted) > MAX_OBJECTS)


def _dot(target: ExportedObject, size: Size) -> Corners:
    """Return a 2 x 2 box around the object's point, moved in from the border."""
    x, y = (min(max(place, 1), side - 1) for place, side in zip(target.point, size, strict=True))
    return round(x - 1, 3), round(y - 1, 3), round(x + 1, 3), round(y + 1, 3)


def _suffix(position: int) -> str:
    return f"_{position + 1}" if position else ""


def _lines_file(position: int) -> str:
    return f"train_odvg{_suffix(position)}.jsonl"
