"""What a labelling tool says about an image, whichever format it came in."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.parsing.typed_text import plain_text

Bounds = tuple[float, float, float, float]  # x0, y0, x1, y1


class Role(Enum):
    COUNTED = auto()
    IGNORED = auto()  # one object that is too hard to count
    CROWD = auto()  # a region that holds any number of objects


@dataclass(frozen=True, slots=True)
class Label:
    """An object or a region, in the pixels of the upright image."""

    class_name: str | None  # None for a region that applies to every class
    point: Vec2 | None = None  # None if the label is in shares of an image whose size is unknown
    box: Bounds | None = None  # None for an object that is marked by a point alone
    role: Role = Role.COUNTED

    @classmethod
    def around(cls, class_name: str | None, points: Sequence[Vec2], role: Role = Role.COUNTED) -> "Label":
        """Return the label of the box round these points, or of the point if they all coincide."""
        xs, ys = zip(*points, strict=True)
        x0, y0, x1, y1 = min(xs), min(ys), max(xs), max(ys)
        box = None if (x0, y0) == (x1, y1) else (x0, y0, x1, y1)
        return cls(class_name, ((x0 + x1) / 2, (y0 + y1) / 2), box, role)


@dataclass(frozen=True, slots=True)
class LabelledImage:
    name: str  # as the ground truth spells it, with forward slashes
    path: Path  # where the photograph is or, if it was not found, where it is expected
    labels: Sequence[Label]
    source: Path | None  # the file of labels, which an image with no object may lack
    subset: str = ""  # the tool's name for its part of the export, such as "valid"
    classes: Sequence[str] = ()  # those that the project declares


@dataclass(frozen=True, slots=True)
class Shape:
    """Something drawn on an image. Shapes that share a class and a group are parts of one object."""

    class_name: str
    points: Sequence[Vec2]
    group: Hashable = None


def object_labels(shapes: Iterable[Shape]) -> list[Label]:
    """Return one label for each group, and one for each shape that is in none."""
    objects: dict[tuple[str, Hashable], list[Vec2]] = defaultdict(list)
    for shape in shapes:
        group = object() if shape.group is None else shape.group
        objects[plain_text(shape.class_name), group] += shape.points
    return [Label.around(class_name, points) for (class_name, _), points in objects.items()]


def pairs(coordinates: Sequence[float]) -> list[Vec2]:
    """Return the points of a flat list x, y, x, y, ..."""
    return list(zip(coordinates[::2], coordinates[1::2], strict=False))
