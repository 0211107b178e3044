"""The files that name a YOLO export's classes and list its subsets."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from mixcount_gen.core.parsing.tables import read_text
from mixcount_gen.core.parsing.typed_text import plain_text
from mixcount_gen.core.parsing.yaml_text import node_value, read_yaml_text, root_node
from mixcount_gen.evaluation.query import path_endings
from mixcount_gen.evaluation.reading import JsonRecord, checked, parse_json
from mixcount_gen.evaluation.real.subsets import split_named

# In order of preference.
PROJECT_FILES = ("data.yaml", "*.yaml", "*.yml", "*.names", "classes.txt", "_darknet.labels", "notes.json")


@dataclass(frozen=True)
class Project:
    """The class names and subsets of a YOLO export, as one of `PROJECT_FILES` gives them."""

    file: Path
    names: Mapping[int, str]
    subsets: Mapping[str, Sequence[str]] = field(default_factory=dict)  # folders, images, and text files of images
    root: str = ""  # what the subsets' paths are relative to
    has_keypoints: bool = False

    @cached_property
    def classes(self) -> list[str]:
        return list(filter(None, self.names.values()))

    def places(self, written: str) -> Iterator[Path]:
        """Yield what a path in the project may mean, the likeliest first.

        Roboflow starts paths with a `../` that leads out of the export, CVAT with a `data/` that is not there, and a
        project that was moved may still name its old folder.
        """
        written, folder = written.replace("\\", "/"), self.file.parent
        for path in (written.removeprefix("../"), written, *path_endings(written)):
            for base in (folder / self.root, folder):
                yield Path(os.path.normpath(base / path))


class _DataYaml(JsonRecord):
    names: list[str] | dict[int, str]
    path: str = ""


class _LabelStudioCategory(JsonRecord):
    id: int
    name: str


class _LabelStudioNotes(JsonRecord):
    categories: list[_LabelStudioCategory]


def project_in(folder: Path) -> Project | None:
    """Return the project of the first of `PROJECT_FILES` in a folder that describes one."""
    files = (file for pattern in PROJECT_FILES for file in sorted(folder.glob(pattern)))
    return next(filter(None, (read_project(file) for file in files if not file.name.startswith("."))), None)


def read_project(path: Path) -> Project | None:
    """Return the project that one of `PROJECT_FILES` describes, or None if it is about something else."""
    text = read_text(path)
    if path.suffix in (".yaml", ".yml"):
        return _from_yaml(path) if "names" in text else None
    if path.suffix == ".json":
        return _from_notes(text, path) if "categories" in text else None
    return Project(path, dict(enumerate(map(plain_text, text.splitlines()))), _darknet_subsets(path))


def _from_notes(text: str, path: Path) -> Project:
    categories = checked(_LabelStudioNotes, parse_json(text, path), path, "Label Studio's classes").categories
    return Project(path, {category.id: plain_text(category.name) for category in categories})


def _from_yaml(path: Path) -> Project | None:
    content = _yaml_settings(path)
    if "names" not in content:
        return None
    data = checked(_DataYaml, content, path, "YOLO's data.yaml")
    names = data.names if isinstance(data.names, dict) else dict(enumerate(data.names))
    names = {number: plain_text(name) for number, name in names.items()}
    return Project(path, names, _subsets(content, path), data.path, "kpt_shape" in content)


def _yaml_settings(path: Path) -> dict[str, Any]:
    """Return a YAML file's top-level settings, or none if it is not a mapping.

    Datumaro may write two subsets, `Train` and `train`. `node_value` would refuse them as one key given twice, so each
    spelling is read as a mapping of its own.
    """
    root = root_node(read_yaml_text(path), str(path))
    if not isinstance(root, yaml.MappingNode):
        return {}
    # Merged settings come first, so that the file's own replace them.
    by_spelling: dict[str, list[tuple[yaml.Node, yaml.Node]]] = {"<<": []}
    for key, value in root.value:
        by_spelling.setdefault(plain_text(str(key.value)), []).append((key, value))
    settings: dict[str, Any] = {}
    for entries in by_spelling.values():
        settings |= node_value(yaml.MappingNode(root.tag, entries), str(path))
    return settings


def _darknet_subsets(names_file: Path) -> dict[str, list[str]]:
    """Return the subsets in the `obj.data` beside `obj.names`, whose lines are like `train = data/train.txt`."""
    if not (path := names_file.with_suffix(".data")).is_file():
        return {}
    settings = (line.partition("=") for line in read_text(path).splitlines())
    return _subsets({key.strip(): value.strip() for key, _, value in settings}, path)


def _subsets(settings: Mapping[str, Any], path: Path) -> dict[str, list[str]]:
    """Return the settings that name a split or, as CVAT's other subsets do, a list of images."""
    subsets = {
        key: [value] if isinstance(value, str) else value
        for key, value in settings.items()
        if value not in ("", "null", "~")
        if split_named(key) or (key != "names" and isinstance(value, str) and value.endswith(".txt"))
    }
    return checked(dict[str, list[str]], subsets, path, "YOLO's subsets")
