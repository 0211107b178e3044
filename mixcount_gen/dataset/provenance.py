"""What made a scene, and checksums of its files. They tell a scene that is foreign or damaged from a sound one."""

import zlib
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ValidationError

from mixcount_gen.core.errors import MixCountError, first_fault
from mixcount_gen.dataset.manifest import Manifest, RequestSummary

SCENE_FILE = "scene.json"


class Provenance(BaseModel):
    content_version: int
    seed: int
    fingerprint: str  # the manifest's
    request: RequestSummary  # what the recipe asked of this scene
    checksums: dict[str, int]  # the CRC-32 of each of its other files


class SceneHeader(BaseModel):
    """The small part of `scene.json` that is needed to check a scene."""

    index: int
    classes: dict[str, object]
    provenance: Provenance | None = None  # content version 1 has none

    @classmethod
    def read(cls, folder: Path) -> "SceneHeader":
        try:
            return cls.model_validate_json((folder / SCENE_FILE).read_bytes())
        except FileNotFoundError as error:
            raise MixCountError(f"{folder / SCENE_FILE} is missing") from error
        except ValidationError as error:
            raise MixCountError(f"{folder / SCENE_FILE} is damaged: {first_fault(error)}") from error

    def why_foreign(self, index: int, manifest: Manifest) -> str | None:
        """Return why this is not the dataset's scene of that index, or None if it is."""
        origin = self.provenance
        version = origin.content_version if origin else 1
        if version != manifest.content_version:
            return f"it has content version {version}, and the dataset {manifest.content_version}"
        if origin and origin.seed != manifest.settings["seed"]:
            return f"it was made with seed {origin.seed}, and the dataset with seed {manifest.settings['seed']}"
        if origin and origin.fingerprint != manifest.fingerprint:
            return "it was made with other settings, assets or another recipe than dataset.json names"
        return None if self.index == index else f"it was made under the index {self.index}"

    def damaged_files(self, folder: Path) -> Iterator[str]:
        """Yield the names of the scene's files that are missing or do not match their checksums."""
        for name, written in (self.provenance.checksums if self.provenance else {}).items():
            if not (folder / name).is_file() or checksum(folder / name) != written:
                yield name


def checksum(path: Path) -> int:
    return zlib.crc32(path.read_bytes())
