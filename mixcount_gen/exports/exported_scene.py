"""One scene as an export shows it: at the export's size, with its text tier and the dataset's class numbers."""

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
from mixcount_gen.exports.pixels import Letterbox, distinct_pixels, encoded
from mixcount_gen.labels.density import Size
from mixcount_gen.labels.schema import Instance, SceneQuery

Corners = tuple[float, float, float, float]  # x0, y0, x1, y1
_DECIMALS = 3
_ENDINGS = {"jpg": b"\xff\xd9", "png": b"IEND\xaeB`\x82"}
_MAX_IDS_PER_SCENE = 100_000  # more than an instance map holds


@dataclass(frozen=True)
class ExportedObject:
    """A visible object of a target class, counted or not, in the export's pixels."""

    instance: Instance
    number: int  # its class's
    uid: int  # unique in the dataset, and the same in every export
    point: Vec2
    box: Corners
    amodal_box: Corners
    area: float


@dataclass(frozen=True)
class ExportedQuery:
    """A query, and the objects that it means."""

    source: SceneQuery  # as it is in the annotation
    text: str  # at the export's tier, where it names a class
    counted: list[ExportedObject]
    exemplars: list[ExportedObject]  # best first
    ignored: list[ExportedObject]

    @property
    def points(self) -> list[Vec2]:
        return [target.point for target in self.counted]

    @property
    def first(self) -> ExportedObject:
        """The first counted object. For a class query, it gives the class's id and number."""
        return self.counted[0]


@dataclass(frozen=True)
class ExportedScene:
    """A sample with its image and labels converted to the export's size and image format."""

    sample: Sample
    canvas: Letterbox
    extension: str  # of its image
    tier: str  # of the classes' texts
    numbers: Mapping[str, int]  # by class id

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
        return self.canvas.size

    @cached_property
    def scale(self) -> Vec2:
        annotation = self.sample.annotation
        return self.canvas.content[0] / annotation.width, self.canvas.content[1] / annotation.height

    @property
    def is_resized(self) -> bool:
        return self.scale != (1, 1) or self.canvas.content != self.size

    @cached_property
    def source_image(self) -> Path:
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
        """Whether the dataset's image file can be exported as it is."""
        return not self.is_resized and self.extension == self.sample.image_format

    @cached_property
    def image_file(self) -> bytes:
        """The content of the exported image's file."""
        if self.keeps_its_file:
            return self.source_image.read_bytes()
        return encoded(self.canvas.picture(self.sample.image), self.extension)

    @cached_property
    def instance_map(self) -> Array:
        """The instance map at the export's size, in which every target keeps at least the pixel at its point."""
        if not self.is_resized:
            return self.sample.instance_map
        ids, targets = self.canvas.label_map(self.sample.instance_map), self.targets.values()
        pixels = distinct_pixels([target.point for target in targets], self.size)
        for target, (x, y) in zip(targets, pixels, strict=True):
            ids[y, x] = target.instance.id
        return ids

    @cached_property
    def targets(self) -> dict[int, ExportedObject]:
        """The visible objects of the target classes, by instance id."""
        return {
            instance.id: self._target(instance)
            for instance in self.sample.annotation.instances
            if instance.role == "target"
        }

    @cached_property
    def counted(self) -> list[ExportedObject]:
        return [target for target in self.targets.values() if target.instance.counted]

    @cached_property
    def queries(self) -> list[ExportedQuery]:
        return [self._query(query) for query in self.sample.annotation.queries]

    @cached_property
    def classes(self) -> list[ExportedQuery]:
        """The class queries that have anything to count."""
        return [query for query in self.queries if query.source.type == "class" and query.counted]

    def description(self, class_id: str) -> Description:
        scene = self.sample.scene
        return scene.world.classes.get(class_id) or scene.absent[class_id]

    def _target(self, instance: Instance) -> ExportedObject:
        if instance.class_id not in self.numbers:
            raise MixCountError(f"{self.sample.folder} is of another dataset: there is no class '{instance.class_id}'.")
        (across, down), (x, y) = self.scale, instance.point
        return ExportedObject(
            instance,
            self.numbers[instance.class_id],
            self.index * _MAX_IDS_PER_SCENE + instance.id,
            (round(x * across, _DECIMALS), round(y * down, _DECIMALS)),
            self._scaled(instance.box),
            self._scaled(instance.amodal_box),
            instance.pixels * across * down,
        )

    def _scaled(self, box: Sequence[int]) -> Corners:
        x0, y0, x1, y1 = (round(value * scale, _DECIMALS) for value, scale in zip(box, self.scale * 2, strict=True))
        return x0, y0, x1, y1

    def _query(self, query: SceneQuery) -> ExportedQuery:
        text = getattr(self.description(query.class_id).text, self.tier) if query.class_id else query.text
        members = ([self.targets[id_] for id_ in ids] for ids in (query.instances, query.exemplars, query.ignored))
        return ExportedQuery(query, text, *members)


def xywh(box: Corners) -> list[float]:
    return [box[0], box[1], round(box[2] - box[0], _DECIMALS), round(box[3] - box[1], _DECIMALS)]


def prompt(text: str) -> str:
    """Return the text in lower case on one line, without marks that split a caption or break a file's name."""
    clauses = re.sub(r"[.?!]+\s+(?=\S)", ", ", re.sub(r"(?<=\d)\.(?=\d)", " point ", text.lower()))
    return " ".join(re.sub(r'[.?/\\:*"<>|\x00-\x1f]', " ", clauses).split())
