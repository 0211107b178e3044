"""Dot images, as in the VGG cells dataset: a red pixel on every counted object, whatever its class."""

import numpy as np

from mixcount_gen.exports.findings import Kind, Note
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.output import Output
from mixcount_gen.exports.pixels import encoded, own_pixels
from mixcount_gen.exports.view import ExportedScene

_MOVED = Note(Kind.CHANGED, "moved_dots", "Dots moved to the nearest free pixel, so that each object has its own")
_MERGED = Note(Kind.CHANGED, "merged_classes", "Scenes of several classes, which a dot image does not tell apart")


class Dots(Format):
    title = "readers of dot images, in the layout of VGG cells"
    extension = "png"

    def write(self, view: ExportedScene, output: Output) -> int:
        output.write_image(view, f"{view.split}/{view.name}cell.png")
        dots, points = np.zeros((*view.size[::-1], 3), np.uint8), [each.point for each in view.counted]
        for (x, y), point in zip(own_pixels(points, view.size), points, strict=True):
            dots[y, x, 0] = 255
            output.note(_MOVED, (x, y) != (int(point[0]), int(point[1])))
        output.path(f"{view.split}/{view.name}dots.png").write_bytes(encoded(dots, "png"))
        output.note(_MERGED, len(view.classes) > 1)
        return 1

    def finish(self, output: Output) -> None:
        """It has no index."""
