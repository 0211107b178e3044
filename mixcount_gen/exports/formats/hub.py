"""What the Hugging Face formats share: the columns, the shards and the card's front matter."""

from abc import abstractmethod
from dataclasses import asdict
from typing import Any

import numpy as np

from mixcount_gen.core.errors import BadInput
from mixcount_gen.exports.exported_scene import ExportedObject, ExportedScene
from mixcount_gen.exports.findings import Findings
from mixcount_gen.exports.format import Format
from mixcount_gen.exports.output import Output
from mixcount_gen.exports.pixels import encoded
from mixcount_gen.labels.schema import SceneQuery, exemplar_path

# A type is the name of a plain one, a list of one type, or a dict of types.
Type = str | list[Any] | dict[str, Any]
IMAGE = "image"
_OBJECTS = {
    "bbox": [["float32"]],
    "category": ["int32"],
    "id": ["int32"],
    "point": [["float32"]],
    "amodal_bbox": [["float32"]],
    "visible_fraction": ["float32"],
}
_QUERY = {
    **dict.fromkeys(("id", "type", "text", "question", "negative_text"), "string"),
    "count": "int32",
    **{name: ["int32"] for name in ("instances", "exemplars", "ignored", "negative_instances", "negative_exemplars")},
}
# Those up to `objects` are the published MixCount dataset's.
COLUMNS: dict[str, Type] = {
    "file_name": "string",
    "total_count": "int32",
    "num_classes": "int32",
    "class_names": ["string"],
    "class_counts": ["int32"],
    "class_descriptions": [dict.fromkeys(("short", "concise", "detailed"), "string")],
    "objects": _OBJECTS,
    "class_ids": ["string"],
    "class_numbers": ["int32"],
    "class_exemplars": [[["float32"]]],
    "uncounted_objects": _OBJECTS,
    "queries": [_QUERY],
    "index": "int32",
    "width": "int32",
    "height": "int32",
    "tags": ["string"],
}
MAP_EXTENSIONS = {"instances": "png", "depth": "npy", "normals": "png"}


class HubFormat(Format):
    """A format for Hugging Face, in which each batch of scenes becomes one shard."""

    marks_uncounted = True
    holds_queries = True

    @property
    def batch_scenes(self) -> int:
        return self.options.shard_scenes

    @property
    def wanted_maps(self) -> list[str]:
        return [name for name in MAP_EXTENSIONS if name in self.maps and self.options.maps]

    def check(self) -> None:
        if self.options.maps and not self.wanted_maps:
            raise BadInput("--maps: the dataset was made without maps.")

    @abstractmethod
    def shard_name(self, split: str, number: str, shards: str) -> str:
        """Return a shard's path in the export. With '*' for both numbers, it is the pattern of a split's shards."""

    @property
    @abstractmethod
    def features(self) -> dict[str, Type]:
        """The columns that `datasets` gives."""

    def unnamed_shard(self, split: str, output: Output) -> str:
        """Return the name that a batch's shard has until `finish` numbers it."""
        return f"{split}-{output.batch:09}.shard"

    def map_files(self, scene: ExportedScene) -> dict[str, bytes]:
        return {name: encoded(_map(scene, name), MAP_EXTENSIONS[name]) for name in self.wanted_maps}

    def finish(self, output: Output) -> None:
        for split in output.findings.scenes:
            shards = sorted(output.folder.glob(f"{split}-*.shard"))
            for number, shard in enumerate(shards):
                shard.rename(output.path(self.shard_name(split, f"{number:05}", f"{len(shards):05}")))
        for name in map(exemplar_path, output.findings.classes):
            output.copy_from_dataset(self.dataset.root / name, name)

    def front_matter(self, findings: Findings) -> dict[str, Any]:
        files = [{"split": split, "path": self.shard_name(split, "*", "*")} for split in findings.scenes]
        return {
            "task_categories": ["object-detection"],
            "tags": ["counting", "synthetic"],
            "configs": [{"config_name": "default", "data_files": files}],
            "dataset_info": {"features": _card_type(self.features)["struct"]},
        }


def labels(scene: ExportedScene) -> dict[str, Any]:
    """Return a scene's values for `COLUMNS`."""
    annotation, classes = scene.sample.annotation, [query for query in scene.queries if query.source.type == "class"]
    return {
        "file_name": scene.file_name,
        "total_count": len(scene.counted),
        "num_classes": len(classes),
        "class_names": [query.text for query in classes],
        "class_counts": [len(query.counted) for query in classes],
        "class_descriptions": [asdict(target_class.text) for target_class in annotation.classes],
        "objects": _objects(scene.counted),
        "class_ids": [target_class.id for target_class in annotation.classes],
        "class_numbers": [scene.numbers[target_class.id] for target_class in annotation.classes],
        "class_exemplars": [[exemplar.box for exemplar in query.exemplars] for query in classes],
        "uncounted_objects": _objects([target for target in scene.targets.values() if not target.instance.counted]),
        "queries": list(map(_query, annotation.queries)),
        "index": scene.index,
        "width": scene.size[0],
        "height": scene.size[1],
        "tags": annotation.tags,
    }


def _objects(targets: list[ExportedObject]) -> dict[str, Any]:
    return {
        "bbox": [target.box for target in targets],
        "category": [target.number for target in targets],
        "id": [target.instance.id for target in targets],
        "point": [target.point for target in targets],
        "amodal_bbox": [target.amodal_box for target in targets],
        "visible_fraction": [round(target.instance.visible_fraction, 4) for target in targets],
    }


def _query(query: SceneQuery) -> dict[str, Any]:
    other = query.negative
    return query.model_dump(include=set(_QUERY)) | {
        "negative_text": other.text if other else "",
        "negative_instances": other.instances if other else [],
        "negative_exemplars": other.exemplars if other else [],
    }


def _map(scene: ExportedScene, name: str) -> Any:
    if name == "instances":  # as in COCO's panoptic maps, since decoders clip a 16-bit image to 8
        ids = scene.instance_map
        return np.dstack([ids & 255, ids >> 8, np.zeros_like(ids)]).astype(np.uint8)
    values = scene.canvas.label_map(getattr(scene.sample, name))
    if name == "normals":
        return (np.rint((values + 1) * 127.5) * values.any(axis=-1, keepdims=True)).astype(np.uint8)
    return values


def _card_type(type_: Type) -> dict[str, Any]:
    """Return a column's type as a dataset card writes it."""
    if isinstance(type_, dict):
        return {"struct": [{"name": name, **_card_type(member)} for name, member in type_.items()]}
    if isinstance(type_, list):
        inner = _card_type(type_[0])
        return {"list": inner.get("struct") or inner.get("dtype") or inner}
    return {"dtype": type_}
