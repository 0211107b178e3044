"""labelme: a JSON file of shapes for each image."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field

from mixcount_gen.core.arrays import Vec2
from mixcount_gen.evaluation.reading import JsonRecord, checked
from mixcount_gen.evaluation.real.labels import LabelledImage, Role, Shape, object_labels
from mixcount_gen.evaluation.real.photos import PhotoFinder

_IGNORE, _BACKGROUND = "__ignore__", "_background_"  # labelme's reserved labels, which are not classes


class _LabelmeShape(JsonRecord):
    label: str
    points: list[Vec2] = Field(min_length=1)
    shape_type: str | None = None
    group_id: int | str | None = None


class _LabelmeFile(JsonRecord):
    shapes: list[_LabelmeShape]
    image_path: str | None = Field(None, alias="imagePath")


def read_labelme(content: Any, path: Path, photos: PhotoFinder) -> list[LabelledImage]:
    file = checked(_LabelmeFile, content, path, "labelme")
    labels = [
        replace(label, class_name=None, role=Role.CROWD) if label.class_name == _IGNORE else label
        for label in object_labels(shape for drawn in file.shapes for shape in _shapes(drawn))
        if label.class_name != _BACKGROUND
    ]
    name, photo = photos.paired(path, file.image_path or "")
    # imagePath is relative to the file, so its folders say nothing about the image.
    return [LabelledImage(name.rpartition("/")[2], photo, labels, path)]


def _shapes(drawn: _LabelmeShape) -> Iterator[Shape]:
    if drawn.shape_type in ("point", "points"):
        yield from (Shape(drawn.label, [point], drawn.group_id) for point in drawn.points)
    elif drawn.shape_type == "circle":  # its centre, and a point on its rim
        (x, y), radius = drawn.points[0], math.dist(drawn.points[0], drawn.points[-1])
        yield Shape(drawn.label, [(x - radius, y - radius), (x + radius, y + radius)], drawn.group_id)
    else:
        yield Shape(drawn.label, drawn.points, drawn.group_id)
