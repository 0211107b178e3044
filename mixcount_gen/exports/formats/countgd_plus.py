"""CountGD++: CountGD's files with real boxes and labelled exemplars, and test folders with external exemplars."""

import json
from typing import Any

import cv2
import numpy as np

from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.findings import Kind, Note
from mixcount_gen.exports.format import EXEMPLARS
from mixcount_gen.exports.formats.coco import add_image, box_entry, write_coco
from mixcount_gen.exports.formats.countgd import CountGD, categories, instances, line
from mixcount_gen.exports.output import Output
from mixcount_gen.exports.view import ExportedScene, prompt
from mixcount_gen.labels.schema import exemplar_path

_SAME_PROMPT = Note(
    Kind.LIMIT, "same_prompts", "Classes with another's prompt, which test_dataset.py merges: use a longer --text"
)


class CountGDPlus(CountGD):
    title = "CountGD++"

    def write(self, view: ExportedScene, output: Output) -> int:
        if view.split != "train" and view.classes:
            output.write_image(view, f"{view.split}/{view.file_name}")
            # The first boxes of a class are its exemplars.
            best_first = {one.uid: one for each in view.classes for one in (*each.exemplars, *each.counted)}
            entries = [box_entry(each, view.index, each.number) for each in best_first.values()]
            add_image(output, f"{view.split}-folder", view, view.index, view.file_name, entries)
            for each in view.classes:
                output.add(f"{view.split}-classes", [each.first.instance.class_id, prompt(each.text)])
        return super().write(view, output)

    def training_lines(self, view: ExportedScene, output: Output) -> list[dict[str, Any]]:
        entries = [entry for each in view.classes for entry in instances(each, (one.box for one in each.counted))]
        best = (one for each in view.classes for one in each.exemplars[:EXEMPLARS])
        return [line(view, entries, [{"bbox": each.box, "label": each.number} for each in best])]

    def finish(self, output: Output) -> None:
        super().finish(output)
        for split in (each for each in SPLITS[1:] if each in output.findings.scenes):
            prompts = dict(map(json.loads, output.entries(f"{split}-classes")))
            labels = {self.numbers[id_]: text for id_, text in prompts.items()}
            write_coco(output, f"{split}/_annotations.coco.json", f"{split}-folder", categories(labels))
            external = {text: self._external_exemplar(id_, split, output) for id_, text in prompts.items()}
            output.write_json(f"{split}/external_exemplars.json", external)
            output.note(_SAME_PROMPT, len(prompts) - len(external))

    def _external_exemplar(self, class_id: str, split: str, output: Output) -> dict[str, Any]:
        """Its box holds all that is not the white behind it."""
        output.take(self.dataset.root / (name := exemplar_path(class_id)), f"{split}/{name}")
        picture = self.dataset.sample(0).external_exemplar(class_id)
        box = cv2.boundingRect((picture < 255).any(axis=-1).astype(np.uint8))
        return {"image": name, "boxes": [box if box[2] else (0, 0, picture.shape[1], picture.shape[0])]}
