"""Where each file of a dataset is."""

import os
from dataclasses import dataclass
from pathlib import Path

from mixcount_gen.labels.schema import exemplar_path

MAP_FILES = {"instances": "instances.png", "classes": "classes.png", "depth": "depth.tiff", "normals": "normals.png"}


@dataclass(frozen=True)
class DatasetPaths:
    root: Path

    @property
    def manifest(self) -> Path:
        return self.root / "dataset.json"

    @property
    def work(self) -> Path:
        return self.root / ".work"

    @property
    def runs(self) -> Path:
        return self.root / "runs"

    @property
    def failures(self) -> Path:
        return self.root / "failures"

    @property
    def classes(self) -> Path:
        return self.root / "classes"

    @property
    def damaged(self) -> Path:
        return self.root / "damaged"

    def scene(self, index: int) -> Path:
        return self.root.joinpath("scenes", *_folder_names(index))

    def scene_indices(self) -> list[int]:
        """Return the scenes' indices, from folder listings: a call for each would take minutes on a shared disk."""
        return sorted(
            int(entry.name)
            for group in self.root.glob("scenes/*/")
            for entry in os.scandir(group)
            if entry.name.isdecimal() and (group.name, entry.name) == _folder_names(int(entry.name)) and entry.is_dir()
        )

    def exemplar(self, class_id: str) -> Path:
        return self.root / exemplar_path(class_id)

    def class_text(self, class_id: str) -> Path:
        return self.exemplar(class_id).with_suffix(".json")

    def failure(self, index: int) -> Path:
        return self.failures / f"{index:06}.json"

    def run(self, name: str) -> Path:
        return self.runs / f"{name}.json"


def _folder_names(index: int) -> tuple[str, str]:
    return f"{index // 1000:03}", f"{index:06}"
