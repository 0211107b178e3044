"""CountGD: ODVG lines with their label maps to train on, and its own kind of COCO file to validate on."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.confusions import confusions
from mixcount_gen.exports.findings import Kind, Note, key_of
from mixcount_gen.exports.format import EXEMPLARS, Format, classes_to_count, three_exemplars
from mixcount_gen.exports.formats.coco import add_image, box_entry, class_image_id, write_coco
from mixcount_gen.exports.formats.fsc147 import whole_box
from mixcount_gen.exports.formats.label_maps import CAPTION_TOKENS, Dealer, labels_that_fit, tokens_in
from mixcount_gen.exports.output import Output, compact
from mixcount_gen.exports.view import Corners, ExportedClass, ExportedScene, Group, prompt, xywh
from mixcount_gen.labels.density import Size

MAX_OBJECTS, _DOT_AREA = 900, 4
_EXEMPLAR_IDS = 10**13  # above every object's id
_MAX_CLASSES_WITH_EXEMPLARS = 8
_LABEL_TOKENS = CAPTION_TOKENS - 2 - EXEMPLARS * _MAX_CLASSES_WITH_EXEMPLARS
CROWDED = Note(Kind.LIMIT, "over_900", "Records with over 900 objects, the most that the model can find")
_LONG_CAPTION = Note(
    Kind.LIMIT, "long_captions", "Scenes whose own labels may overflow a caption: use a shorter --text"
)
_SETS = Note(
    Kind.CHANGED,
    "training_sets",
    "Training sets in datasets.json, each with its own label map so that no label is a false negative: use them all",
)
_NO_VALIDATION = Note(Kind.LIMIT, "no_validation", "Validation files missing from datasets.json, which needs one")


class CountGD(Format):
    title = "CountGD"

    def write(self, view: ExportedScene, output: Output) -> int:
        if not (classes := classes_to_count(view, output)):
            return 0
        output.write_image(view, f"images/{view.file_name}")
        if view.split != "train":
            for group in classes:
                _add_validation_record(view, group, output)
            return len(classes)
        scene, annotated = view.sample.scene, [each.first.instance.class_id for each in classes]
        others = [*(scene.world.classes.keys() - annotated), *map(key_of, scene.world.descriptions.values())]
        lines = self.training_lines(view, output)
        output.add("train", {"annotated": annotated, "others": others, "lines": list(map(compact, lines))})
        output.note(CROWDED, len(lines) if len(view.counted) > MAX_OBJECTS else 0)
        output.note(_LONG_CAPTION, sum(tokens_in(prompt(each.text)) for each in classes) > _LABEL_TOKENS)
        return len(lines)

    def training_lines(self, view: ExportedScene, output: Output) -> list[dict[str, Any]]:
        """One for each class: the exemplars belong to a line's first instance, and the other classes follow."""
        dots = [instances(each, (_dot(one, view.size) for one in each.counted)) for each in view.classes]
        return [
            line(
                view,
                [entry for each in (*dots[position:], *dots[:position]) for entry in each],
                [whole_box(each, view.size) for each in three_exemplars(group, output)],
            )
            for position, group in enumerate(view.classes)
        ]

    def finish(self, output: Output) -> None:
        findings, root = output.findings, str(self.out / "images")
        labels = {
            self.numbers[id_]: prompt(getattr(own.text, self.options.text)) for id_, own in findings.classes.items()
        }
        train, trained = [], set[int]()
        for position, ids in enumerate(self._deal(output)):
            numbers = sorted(self.numbers[id_] for id_ in ids)
            output.write_json(
                label_map := f"label_map{_suffix(position)}.json", {each: labels[each] for each in numbers}
            )
            paths = {"anno": str(self.out / _lines_file(position)), "label_map": str(self.out / label_map)}
            train.append({"root": root, **paths, "dataset_mode": "odvg"})
            trained.update(numbers)
        held = {}
        for split in (each for each in SPLITS[1:] if each in findings.scenes):
            write_coco(output, name := f"coco_{split}.json", split, categories(labels))
            held[split] = [{"root": root, "anno": str(self.out / name), "label_map": None, "dataset_mode": "coco"}]
        output.write_json("datasets.json", {"train": train, "val": held.get("val", [])})
        if "test" in held:
            output.write_json("datasets_test.json", {"train": train, "val": held["test"]})
        trained_labels = [labels[each] for each in sorted(trained or labels)]
        settings = {
            "max_labels": labels_that_fit(trained_labels, _LABEL_TOKENS),
            "use_coco_eval": False,
            "label_list": trained_labels,
            "val_label_list": [labels.get(number, "unused") for number in range(max(labels) + 1)],
        }
        output.write_lines("settings.py", (f"{name} = {value!a}" for name, value in settings.items()))
        output.note(_SETS, len(train) if len(train) > 1 else 0)
        output.note(_NO_VALIDATION, bool(train) and "val" not in held)

    def _deal(self, output: Output) -> list[set[str]]:
        """Write each training scene's lines to the file of a set, and return the sets' classes."""
        dealer = Dealer(confusions(output.findings, self.monochrome))
        for scene in map(json.loads, output.entries("train")):
            position = dealer.place(scene["annotated"], scene["others"])
            with (output.folder / _lines_file(position)).open("a", newline="\n") as file:
                file.writelines(f"{each}\n" for each in scene["lines"])
        return [each.labels for each in dealer.sets]


def instances(group: Group, boxes: Iterable[Corners]) -> list[dict[str, Any]]:
    label = {"label": group.first.number, "category": prompt(group.text)}
    return [{"bbox": box, **label} for box in boxes]


def line(view: ExportedScene, entries: Sequence[dict[str, Any]], exemplars: Sequence[Any]) -> dict[str, Any]:
    image = {"filename": view.file_name, "height": view.size[1], "width": view.size[0]}
    return image | {"detection": {"instances": entries}, "exemplars": exemplars}


def categories(labels: dict[int, str]) -> list[dict[str, Any]]:
    return [{"id": number, "name": label} for number, label in sorted(labels.items())]


def _add_validation_record(view: ExportedScene, group: Group, output: Output) -> None:
    """The loader tells dots from exemplars by an area of 4, and takes the last three entries for the exemplars."""
    id_, number = class_image_id(view, group), group.first.number
    entries = [
        box_entry(each, id_, number) | {"bbox": xywh(_dot(each, view.size)), "area": _DOT_AREA}
        for each in group.counted
    ]
    for rank, exemplar in enumerate(three_exemplars(group, output)):
        entry = box_entry(exemplar, id_, number)
        area = entry["area"] + 0.01 * (entry["area"] == _DOT_AREA)
        entries.append(entry | {"id": _EXEMPLAR_IDS + id_ * EXEMPLARS + rank, "area": area})
    add_image(output, view.split, view, id_, view.file_name, entries)
    output.note(CROWDED, len(group.counted) > MAX_OBJECTS)


def _dot(target: ExportedClass, size: Size) -> Corners:
    """A 2 x 2 box on its point, moved in from the border."""
    x, y = (min(max(place, 1), side - 1) for place, side in zip(target.point, size, strict=True))
    return round(x - 1, 3), round(y - 1, 3), round(x + 1, 3), round(y + 1, 3)


def _suffix(position: int) -> str:
    return f"_{position + 1}" if position else ""


def _lines_file(position: int) -> str:
    return f"train_odvg{_suffix(position)}.jsonl"
