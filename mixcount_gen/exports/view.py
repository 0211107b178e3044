"""One scene as an export shows it: at the export's size, in its words, with the dataset's class numbers."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mixcount_gen.core.arrays import Array, Vec2
from mixcount_gen.core.catalog import Description
from mixcount_gen.core.errors import MixCountError
from mixcount_gen.dataset import Sample
from mixcount_gen.exports.pixels import Frame, encoded, own_pixels
from mixcount_gen.labels.density import Size
from mixcount_gen.labels.schema import Instance, SceneQuery

Corners = tuple[float, float, float, float]  # x0, y0, x1, y1
_DECIMALS = 3
_ENDINGS = {"jpg": b"\xff\xd9", "png": b"IEND\xaeB`\x82"}
_IDS_IN_A_SCENE = 100_000  # more than an instance map holds


@dataclass(frozen=True)
class ExportedClass:
    """A visible object of a target class, counted or not, in the export's pixels."""

    instance: Instance
    number: int  # its class's
    uid: int  # unique in the dataset, and the same in every export
    point: Vec2
    box: Corners
    amodal_box: Corners
    area: float


@dataclass(frozen=True)
class Group:
    """A query, and the objects that it means."""

    query: SceneQuery
    text: str  # at the export's tier, where it names a class
    counted: list[ExportedClass]
    exemplars: list[ExportedClass]  # best first
    ignored: list[ExportedClass]

    @property
    def points(self) -> list[Vec2]:
        return [each.point for each in self.counted]

    @property
    def first(self) -> ExportedClass:
        """Of a class, any one tells the class's id and number."""
        return self.counted[0]


@dataclass(frozen=True)
class ExportedScene:
    sample: Sample
    frame: Frame
    extension: str  # of its image
    tier: str
    numbers: Mapping[str, int]

    @property
    def index(self) -> int:
        return self.sample.index

    @property
    def split(self) -> str:
        return self.sample.annotation.split

    @property
    def name(self) -> str:
        return f"{self.index:06}"

    @property
    def file_name(self) -> str:
        return f"{self.name}.{self.extension}"

    @property
    def size(self) -> Size:
        return self.frame.size

    @cached_property
    def scale(self) -> Vec2:
        annotation = self.sample.annotation
        return self.frame.content[0] / annotation.width, self.frame.content[1] / annotation.height

    @property
    def is_resized(self) -> bool:
        return self.scale != (1, 1) or self.frame.content != self.size

    @cached_property
    def source(self) -> Path:
        """The dataset's image file. It is passed on undecoded, so its ending is checked here."""
        path, ending = self.sample.image_path, _ENDINGS[self.sample.image_format]
        if not path.is_file():
            raise MixCountError(f"{path} is missing")
        with path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - len(ending)))
            if file.read() != ending:
                raise MixCountError(f"{path} is damaged: it is cut short")
        return path

    @property
    def keeps_its_file(self) -> bool:
        return not self.is_resized and self.extension == self.sample.image_format

    @cached_property
    def image_file(self) -> bytes:
        if self.keeps_its_file:
            return self.source.read_bytes()
        return encoded(self.frame.picture(self.sample.image), self.extension)

    @cached_property
    def instance_map(self) -> Array:
        """Every target keeps at least a pixel, at its point."""
        if not self.is_resized:
            return self.sample.instance_map
        ids, targets = self.frame.label_map(self.sample.instance_map), self.targets.values()
        for target, (x, y) in zip(targets, own_pixels([each.point for each in targets], self.size), strict=True):
            ids[y, x] = target.instance.id
        return ids

    @cached_property
    def targets(self) -> dict[int, ExportedClass]:
        """By instance id."""
        return {each.id: self._target(each) for each in self.sample.annotation.instances if each.role == "target"}

    @cached_property
    def counted(self) -> list[ExportedClass]:
        return [each for each in self.targets.values() if each.instance.counted]

    @cached_property
    def queries(self) -> list[Group]:
        return [self._group(query) for query in self.sample.annotation.queries]

    @cached_property
    def classes(self) -> list[Group]:
        """Those with anything to count."""
        return [each for each in self.queries if each.query.type == "class" and each.counted]

    def description(self, class_id: str) -> Description:
        scene = self.sample.scene
        return scene.world.classes.get(class_id) or scene.absent[class_id]

    def _target(self, instance: Instance) -> ExportedClass:
        if instance.class_id not in self.numbers:
            raise MixCountError(f"{self.sample.folder} is of another dataset: there is no class '{instance.class_id}'.")
        (across, down), (x, y) = self.scale, instance.point
        return ExportedClass(
            instance,
            self.numbers[instance.class_id],
            self.index * _IDS_IN_A_SCENE + instance.id,
            (round(x * across, _DECIMALS), round(y * down, _DECIMALS)),
            self._scaled(instance.box),
            self._scaled(instance.amodal_box),
            instance.pixels * across * down,
        )

    def _scaled(self, box: Sequence[int]) -> Corners:
        x0, y0, x1, y1 = (round(value * scale, _DECIMALS) for value, scale in zip(box, self.scale * 2, strict=True))
        return x0, y0, x1, y1

    def _group(self, query: SceneQuery) -> Group:
        text = getattr(self.description(query.class_id).text, self.tier) if query.class_id else query.text
        members = ([self.targets[id_] for id_ in ids] for ids in (query.instances, query.exemplars, query.ignored))
        return Group(query, text, *members)


def xywh(box: Corners) -> list[float]:
    return [box[0], box[1], round(box[2] - box[0], _DECIMALS), round(box[3] - box[1], _DECIMALS)]


def prompt(text: str) -> str:
    """In lower case on one line, without the marks that separate the phrases of a caption or break a file's name."""
    clauses = re.sub(r"[.?!]+\s+(?=\S)", ", ", re.sub(r"(?<=\d)\.(?=\d)", " point ", text.lower()))
    return " ".join(re.sub(r'[.?/\\:*"<>|\x00-\x1f]', " ", clauses).split())
