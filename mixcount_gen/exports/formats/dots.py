"""Dot images, as in the VGG cells dataset: a red pixel on every counted object, whatever its class."""

import numpy as np

from mixcount_gen.exports.exported_scene import ExportedScene
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.output import Output
from mixcount_gen.exports.pixels import distinct_pixels, encoded

_MOVED = ExportNote(
    NoteKind.CHANGED, "moved_dots", "Dots moved to the nearest free pixel, so that each object has its own"
)
_MERGED = ExportNote(
    NoteKind.CHANGED, "merged_classes", "Scenes of several classes, which a dot image does not tell apart"
)


class Dots(Format):
    title = "readers of dot images, in the layout of VGG cells"
    extension = "png"

    def write(self, scene: ExportedScene, output: Output) -> int:
        output.write_image(scene, f"{scene.split}/{scene.name}cell.png")
        dots, points = np.zeros((*scene.size[::-1], 3), np.uint8), [target.point for target in scene.counted]
        for (x, y), point in zip(distinct_pixels(points, scene.size), points, strict=True):
            dots[y, x, 0] = 255
            output.note(_MOVED, (x, y) != (int(point[0]), int(point[1])))
        output.path(f"{scene.split}/{scene.name}dots.png").write_bytes(encoded(dots, "png"))
        output.note(_MERGED, len(scene.classes) > 1)
        return 1

    def finish(self, output: Output) -> None:
        """Do nothing, as this format has no index file."""
