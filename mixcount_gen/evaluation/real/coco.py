"""COCO, as its authors, Roboflow, CVAT and Label Studio write it."""

from collections import defaultdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, NonNegativeFloat

from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.typed_text import plain_text
from mixcount_gen.evaluation.reading import JsonRecord, checked
from mixcount_gen.evaluation.real.labels import Label, LabelledImage, Role, pairs
from mixcount_gen.evaluation.real.photos import PhotoFinder
from mixcount_gen.evaluation.real.subsets import split_named

_Box = tuple[float, float, NonNegativeFloat, NonNegativeFloat]


class _CocoImage(JsonRecord):
    id: int | str
    file_name: str


class _CocoCategory(JsonRecord):
    id: int | str
    name: str
    supercategory: Any = None


class _CocoAnnotation(JsonRecord):
    image_id: int | str
    category_id: int | str
    bbox: Annotated[_Box | None, BeforeValidator(lambda box: box or None)] = None
    keypoints: list[float] | None = None  # x, y and visibility of each keypoint, in one flat list
    iscrowd: bool = False
    attributes: Any = None

    @property
    def points(self) -> list[Vec2]:
        """Return two corners of the box or, without a box, the keypoints that are marked."""
        if self.bbox:
            x, y, width, height = self.bbox
            return [(x, y), (x + width, y + height)]
        values = self.keypoints or []
        return [pairs(values[end - 2 : end])[0] for end in range(2, len(values), 3) if values[end]]

    @property
    def role(self) -> Role:
        # CVAT sets iscrowd on every mask. Its files are recognised by the attribute that it gives to every shape.
        is_from_cvat = isinstance(self.attributes, dict) and "occluded" in self.attributes
        return Role.CROWD if self.iscrowd and not is_from_cvat else Role.COUNTED


class _CocoFile(JsonRecord):
    images: list[_CocoImage]
    categories: list[_CocoCategory]
    annotations: list[_CocoAnnotation]


def read_coco(content: Any, path: Path, photos: PhotoFinder) -> list[LabelledImage]:
    coco = checked(_CocoFile, content, path, "COCO")
    labels, classes, subset = _labels_by_image(coco, path), _classes(coco.categories), _subset(path)
    return [
        LabelledImage(*photos.listed(image.file_name, path, subset), labels[image.id], path, subset, classes)
        for image in coco.images
    ]


def _labels_by_image(coco: _CocoFile, path: Path) -> dict[int | str, list[Label]]:
    image_ids = {image.id for image in coco.images}
    names = {category.id: plain_text(category.name) for category in coco.categories}
    if len(image_ids) < len(coco.images) or len(names) < len(coco.categories):
        raise BadInput(f"{path} gives one id to two images or to two categories.")
    labels = defaultdict(list)
    for position, annotation in enumerate(coco.annotations):
        where = f"{path}: annotations.{position}"
        if annotation.image_id not in image_ids or annotation.category_id not in names:
            raise BadInput(f"{where} has an image_id or category_id that the file does not list.")
        if not (points := annotation.points):
            raise BadInput(f"{where}.bbox is missing. Give each object a box, or keypoints.")
        labels[annotation.image_id].append(Label.around(names[annotation.category_id], points, annotation.role))
    return labels


def _classes(categories: list[_CocoCategory]) -> list[str]:
    """Return the categories' names, without a parent such as the one that Roboflow adds."""
    parents = [category.supercategory for category in categories if category.supercategory != category.name]
    return [plain_text(category.name) for category in categories if category.name not in parents]


def _subset(path: Path) -> str:
    """Return the subset in a name such as `instances_default.json` or `val.json`."""
    subset = path.stem.removeprefix("instances_").removeprefix("person_keypoints_")
    return subset if subset != path.stem or split_named(subset) else ""
