"""CVAT's own XML, "CVAT for images"."""

import math
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.typed_text import plain_text
from mixcount_gen.evaluation.reading import number
from mixcount_gen.evaluation.real.labels import LabelledImage, Shape, object_labels, pairs
from mixcount_gen.evaluation.real.photos import PhotoFinder
from mixcount_gen.evaluation.real.subsets import split_named

_CUBOID_CORNERS = [axis + corner + face for face in "12" for corner in ("tl", "bl", "tr", "br") for axis in "xy"]


def read_cvat(root: Element, path: Path, photos: PhotoFinder) -> list[LabelledImage]:
    if root.find("track") is not None:
        raise BadInput(f"{path} holds video tracks, which are not read. Export the task as 'CVAT for images'.")
    declared = (label for label in root.iterfind("meta/*/labels/label") if label.findtext("type") != "tag")
    classes = [plain_text(label.findtext("name", "")) for label in declared if not label.findtext("parent")]
    task_subset = root.findtext("meta/*/subset") or (path.stem if split_named(path.stem) else "")
    images = []
    for image in root.iterfind("image"):
        if not (name := image.get("name")):
            raise BadInput(f"{path} has an image with no name. Export it again.")
        subset, labels = image.get("subset", task_subset), object_labels(_shapes(image, f"{path}, {name}"))
        images.append(LabelledImage(*photos.listed(name, path, subset), labels, path, subset, classes))
    return images


def _shapes(image: Element, where: str) -> Iterator[Shape]:
    """Yield the shapes of an image. Every point is an object, unless it is grouped with an outline."""
    elements = [element for element in image if element.tag != "tag"]
    outlined = {(element.get("label"), _group(element)) for element in elements if element.tag != "points"}
    for element in elements:
        label, group, points = element.get("label", ""), _group(element), _points(element, where)
        if element.tag == "points" and not (group and (label, group) in outlined):
            yield from (Shape(label, [point]) for point in points)
        elif points:
            yield Shape(label, points, group)


def _group(element: Element) -> str | None:
    group = element.get("group_id")
    return None if group == "0" else group


def _points(element: Element, where: str) -> list[Vec2]:
    """Return points whose bounds are those of the shape."""

    def numbers(*names: str) -> list[float]:
        return [number(element.get(name), f"{where}: {name} of a {element.tag}") for name in names]

    angle = math.radians(numbers("rotation")[0]) if element.get("rotation") else 0
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    match element.tag:
        case "points" | "polygon" | "polyline":
            return [_point(text, where) for text in element.get("points", "").strip("; ").split(";")]
        case "box":
            x0, y0, x1, y1 = numbers("xtl", "ytl", "xbr", "ybr")
            rx, ry = abs(x1 - x0) / 2, abs(y1 - y0) / 2
            return _corners((x0 + x1) / 2, (y0 + y1) / 2, rx * cos + ry * sin, rx * sin + ry * cos)
        case "ellipse":
            x, y, rx, ry = numbers("cx", "cy", "rx", "ry")
            return _corners(x, y, math.hypot(rx * cos, ry * sin), math.hypot(rx * sin, ry * cos))
        case "mask":
            left, top, width, height = numbers("left", "top", "width", "height")
            return [(left, top), (left + width, top + height)]
        case "cuboid":
            return pairs(numbers(*_CUBOID_CORNERS))
        case "skeleton":
            joints = (joint for joint in element.iterfind("points") if joint.get("outside") != "1")
            return [point for joint in joints for point in _points(joint, where)]
    raise BadInput(f"{where}: a shape of the kind '{element.tag}' is not read. Export the labels as COCO.")


def _point(text: str, where: str) -> Vec2:
    if text.count(",") != 1:
        raise BadInput(f"{where}: {text!r:.40} is not a point. Write x,y, with semicolons between points.")
    x, y = text.split(",")
    return number(x, f"{where}: a point's x"), number(y, f"{where}: a point's y")


def _corners(x: float, y: float, half_width: float, half_height: float) -> list[Vec2]:
    return [(x - half_width, y - half_height), (x + half_width, y + half_height)]
