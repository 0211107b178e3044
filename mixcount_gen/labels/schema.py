"""The contents of a scene's `annotation.json`."""

from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from mixcount_gen.core.arrays import Array, Box, Vec2
from mixcount_gen.core.catalog import Text

FORMAT_VERSION = 1
# Raised whenever the same settings, assets, recipe and seed would give another scene, and at no other time.
CONTENT_VERSION = 2
MAX_EXEMPLARS = 5


def exemplar_path(class_id: str) -> str:
    """Return the path of a class's external exemplar, relative to the dataset's folder."""
    return f"classes/{class_id}.png"


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)


class CameraMatrices(_Value):
    K: list[list[float]]  # 3 x 3
    world_from_camera: list[list[float]]  # 4 x 4


class Instance(_Value):
    id: int
    class_id: str = Field(validation_alias="class", serialization_alias="class")
    role: Literal["target", "distractor", "container"]
    counted: bool
    point: Vec2
    box: Box
    amodal_box: Box
    pixels: int
    amodal_pixels: int
    visible_fraction: float
    truncated: bool
    container: int | None
    legibility: float | None = None  # of a target

    def is_target_of(self, class_id: str) -> bool:
        return self.role == "target" and self.class_id == class_id


class Exemplar(_Value):
    instance: int
    box: Box
    score: float


class TargetClass(_Value):
    id: str
    category: str
    attributes: dict[str, str]
    text: Text
    count: int
    placed: int
    exemplars: list[Exemplar]
    external_exemplar: str


class Negative(_Value):
    text: str
    instances: list[int]
    exemplars: list[int]


class SceneQuery(_Value):
    id: str
    type: str
    class_id: str | None = Field(validation_alias="class", serialization_alias="class")
    category: str
    attribute: str
    text: str
    plural: str
    question: str
    instances: list[int]
    count: int
    exemplars: list[int]
    ignored: list[int]
    negative: Negative | None


class Annotation(_Value):
    format_version: int = FORMAT_VERSION
    index: int
    split: str
    width: int
    height: int
    camera: CameraMatrices
    tags: list[str]
    classes: list[TargetClass]
    instances: list[Instance]
    queries: list[SceneQuery]

    def class_map(self, instance_map: Array) -> Array:
        """Return (H, W) uint8: 1 + the position in `classes` of each pixel's target, and 0 elsewhere."""
        numbers = {target.id: number for number, target in enumerate(self.classes, start=1)}
        by_id = np.zeros(1 << 16, np.uint8)
        for instance in self.instances:
            by_id[instance.id] = numbers.get(instance.class_id, 0) if instance.role == "target" else 0
        return by_id[instance_map]
