"""CountGD++: CountGD's files with real boxes and labelled exemplars, and test folders with external exemplars."""

import json
from typing import Any

import cv2
import numpy as np

from mixcount_gen.exports.exported_scene import ExportedScene, prompt
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import EXEMPLARS
from mixcount_gen.exports.formats.coco import add_image, box_entry, write_coco
from mixcount_gen.exports.formats.countgd import CountGD, categories, evaluation_splits, instances, line
from mixcount_gen.exports.output import Output
from mixcount_gen.labels.schema import exemplar_path

_SAME_PROMPT = ExportNote(
    NoteKind.LIMIT, "same_prompts", "Classes with another's prompt, which test_dataset.py merges: use a longer --text"
)


class CountGDPlus(CountGD):
    title = "CountGD++"

    def write(self, scene: ExportedScene, output: Output) -> int:
        if scene.split != "train" and scene.classes:
            output.write_image(scene, f"{scene.split}/{scene.file_name}")
            # The first boxes of a class are its exemplars.
            best_first = {
                target.uid: target for query in scene.classes for target in (*query.exemplars, *query.counted)
            }
            entries = [box_entry(target, scene.index, target.number) for target in best_first.values()]
            add_image(output, f"{scene.split}-folder", scene, scene.index, scene.file_name, entries)
            for query in scene.classes:
                output.add(f"{scene.split}-classes", [query.first.instance.class_id, prompt(query.text)])
        return super().write(scene, output)

    def training_lines(self, scene: ExportedScene, output: Output) -> list[dict[str, Any]]:
        entries = [
            entry for query in scene.classes for entry in instances(query, (target.box for target in query.counted))
        ]
        best = (target for query in scene.classes for target in query.exemplars[:EXEMPLARS])
        return [line(scene, entries, [{"bbox": exemplar.box, "label": exemplar.number} for exemplar in best])]

    def finish(self, output: Output) -> None:
        super().finish(output)
        for split in evaluation_splits(output):
            prompts = dict(map(json.loads, output.entries(f"{split}-classes")))
            labels = {self.numbers[id_]: text for id_, text in prompts.items()}
            write_coco(output, f"{split}/_annotations.coco.json", f"{split}-folder", categories(labels))
            external = {text: self._external_exemplar(id_, split, output) for id_, text in prompts.items()}
            output.write_json(f"{split}/external_exemplars.json", external)
            output.note(_SAME_PROMPT, len(prompts) - len(external))

    def _external_exemplar(self, class_id: str, split: str, output: Output) -> dict[str, Any]:
        """Copy a class's external exemplar, and return its entry, whose box holds all but the white background."""
        output.copy_from_dataset(self.dataset.root / (name := exemplar_path(class_id)), f"{split}/{name}")
        picture = self.dataset.sample(0).external_exemplar(class_id)
        box = cv2.boundingRect((picture < 255).any(axis=-1).astype(np.uint8))
        return {"image": name, "boxes": [box if box[2] else (0, 0, picture.shape[1], picture.shape[0])]}
