"""YOLO's label files: a line for each object, with its class's number and its place in shares of the image."""

import re
from pathlib import Path

from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.images import photo_size
from mixcount_gen.core.parsing.tables import read_text
from mixcount_gen.evaluation.reading import number
from mixcount_gen.evaluation.real.labels import Label, pairs
from mixcount_gen.evaluation.real.yolo_project import Project

_STARTS_WITH_A_LABEL = re.compile(rb"(\xef\xbb\xbf)?\s*\d[\d.]*([ \t]+[-+\d.,eE]+){2}")
_MAX_SHARE = 2  # a turned box may reach out of the image, but a number beyond this is in pixels


def starts_with_a_label(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_STARTS_WITH_A_LABEL.match(file.read(256)))


def read_label_file(path: Path, photo: Path, project: Project | None) -> list[Label]:
    """Return the file's labels, which have no positions unless the photograph is there to give its size."""
    lines = [(position, line.split()) for position, line in enumerate(read_text(path).splitlines(), start=1)]
    objects = [_object(words, project, f"{path}, line {position}") for position, words in lines if words]
    if not (objects and photo.is_file()):
        return [Label(class_name) for class_name, _ in objects]
    width, height = photo_size(photo)
    return [Label.around(class_name, [(x * width, y * height) for x, y in points]) for class_name, points in objects]


def _object(words: list[str], project: Project | None, where: str) -> tuple[str, list[Vec2]]:
    """Return the class name of one line of a label file, and its points in shares of the image."""
    class_number, *values = (number(word, f"{where}: a value") for word in words)
    if project and project.has_keypoints:
        values = values[:4]
    if not values or len(values) % 2:
        raise BadInput(
            f"{where} has {len(words)} numbers. Write a class and then x y width height, or the x y of a point or of "
            "each corner, with no confidence. For keypoints, put kpt_shape in data.yaml."
        )
    if max(map(abs, values)) >= _MAX_SHARE:
        raise BadInput(f"{where}: YOLO's coordinates are shares of the image. Divide them by its width and height.")
    if len(values) == 4:
        x, y, width, height = values
        values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    return _class_name(class_number, project, where), pairs(values)


def _class_name(class_number: float, project: Project | None, where: str) -> str:
    if class_number < 0 or not class_number.is_integer():
        raise BadInput(f"{where} starts with {class_number:g}. Start it with the number of its class, from 0.")
    if project is None:
        return f"class {class_number:.0f}"
    if not (name := project.names.get(int(class_number))):
        raise BadInput(f"{where}: {project.file} has no name for class {class_number:.0f}, counting from 0. Add one.")
    return name
