"""Ultralytics YOLO: a box for each counted object or, with `segment`, an outline."""

import numpy as np
import yaml

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.exports.exported_scene import ExportedObject, ExportedScene
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.formats.outlines import outline
from mixcount_gen.exports.output import Output

_MAX_DETECTIONS, _DECIMALS, _NUDGE = 300, 6, 1e-5
_CROWDED = ExportNote(NoteKind.LIMIT, "over_300", "Images with over 300 objects: raise max_det")
_NUDGED = ExportNote(
    NoteKind.CHANGED,
    "nudged",
    "Objects with another's box, made 0.001% of the image narrower so that the loader keeps both",
)
_UNUSED = ExportNote(
    NoteKind.CAUTION, "unused_classes", "Classes in data.yaml that no image shows, which keep the others' numbers fixed"
)
_EMPTY_SPLITS = ExportNote(
    NoteKind.LIMIT, "empty_splits", "Splits with no images, of the train and val that training needs"
)


class Yolo(Format):
    title = "Ultralytics YOLO"

    def check(self) -> None:
        if self.options.segment and "instances" not in self.maps:
            raise BadInput("--segment: the dataset was made without instance maps. Export its boxes instead.")

    def write(self, scene: ExportedScene, output: Output) -> int:
        output.write_image(scene, f"images/{scene.split}/{scene.file_name}")
        rows, boxes = [], set[tuple[float, ...]]()
        for target in scene.counted:
            shape = self._shape(scene, target)
            wanted = _box(shape)
            # The loader drops an object whose class and box are another's, as those of two crossed rods can be.
            while (target.number, *(box := _box(shape))) in boxes:
                shape[:, 0] = np.minimum(shape[:, 0], shape[:, 0].max() - _NUDGE)
            boxes.add((target.number, *box))
            values = shape.ravel().tolist() if self.options.segment else box
            rows.append(" ".join([str(target.number), *(f"{value:.{_DECIMALS}f}" for value in values)]))
            output.note(_NUDGED, box != wanted)
        output.write_lines(f"labels/{scene.split}/{scene.name}.txt", rows)
        output.note(_CROWDED, len(rows) > _MAX_DETECTIONS)
        return 1

    def _shape(self, scene: ExportedScene, target: ExportedObject) -> Array:
        """Return the outline, or two corners, as (N, 2) shares of the image's sides, which resizing leaves alone."""
        x0, y0, x1, y1 = target.instance.box
        points = np.array([[x0, y0], [x1, y1]])
        if self.options.segment:
            points = outline(scene.sample.instance_map[y0:y1, x0:x1] == target.instance.id) + points[0]
        return points / (scene.sample.annotation.width, scene.sample.annotation.height)

    def finish(self, output: Output) -> None:
        present = output.findings.scenes
        folders = {split: f"images/{split}" for split in SPLITS if split in present or split != "test"}
        for folder in folders.values():
            output.path(folder).mkdir(exist_ok=True)
        names = {number: id_ for id_, number in self.numbers.items()}
        output.write_lines("data.yaml", yaml.safe_dump({**folders, "names": names}, sort_keys=False).splitlines())
        output.note(_EMPTY_SPLITS, len(folders) - len(present))
        output.note(_UNUSED, len(names) - len(output.findings.classes))
        self.note_confusable_classes(output)


def _box(shape: Array) -> tuple[float, ...]:
    """Return the centre and the sides of the shape's bounding box."""
    low, high = shape.min(axis=0), shape.max(axis=0)
    return tuple(np.concatenate([(low + high) / 2, high - low]).round(_DECIMALS).tolist())
