"""A scene's folder, in its dataset or copied out of it."""

from dataclasses import dataclass
from pathlib import Path

from mixcount_gen.core.errors import BadInput, MixCountError
from mixcount_gen.core.scene import Scene
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.paths import MAP_FILES, DatasetPaths
from mixcount_gen.dataset.provenance import SCENE_FILE, Provenance, SceneHeader
from mixcount_gen.dataset.read import read_file
from mixcount_gen.dataset.scene_file import scene_from_json
from mixcount_gen.labels.schema import CONTENT_VERSION, Annotation


@dataclass(frozen=True)
class StoredScene:
    folder: Path
    scene: Scene
    provenance: Provenance | None  # release 0.1.0 wrote none
    dataset: DatasetPaths | None  # None if the folder is not in the dataset that it was made for
    manifest: Manifest | None

    @classmethod
    def read(cls, path: Path) -> "StoredScene":
        """`path` is the folder, or any file in it."""
        folder = path.parent if path.is_file() else path
        if not (folder / SCENE_FILE).is_file():
            raise BadInput(f"{folder} has no {SCENE_FILE}. Name one scene's folder, such as DIR/scenes/000/000012.")
        try:
            header = SceneHeader.read(folder)
            scene = read_file(folder / SCENE_FILE, lambda file: scene_from_json(file.read_bytes()))
        except MixCountError as error:
            raise BadInput(str(error)) from error
        if header.provenance and header.provenance.content_version > CONTENT_VERSION:
            raise BadInput(f"{folder} was made by a later release. Upgrade mixcount-gen to render it.")
        dataset = DatasetPaths(folder.parent.parent.parent)
        manifest = Manifest.read(dataset.manifest) if dataset.manifest.is_file() else None
        if manifest is None or header.why_foreign(scene.index, manifest):
            return cls(folder, scene, header.provenance, None, None)
        return cls(folder, scene, header.provenance, dataset, manifest)

    @property
    def content_version(self) -> int:
        return self.provenance.content_version if self.provenance else 1

    @property
    def annotation(self) -> Annotation | None:
        path = self.folder / "annotation.json"
        return (
            read_file(path, lambda file: Annotation.model_validate_json(file.read_bytes())) if path.exists() else None
        )

    def settings_of_its_files(self) -> dict[str, object]:
        """Return the settings that the folder shows by itself. With no picture in it, all maps are taken as wanted."""
        camera, image = self.scene.view.camera, next(self.folder.glob("image.[jp][pn]g"), None)
        return {
            "image": {"width": camera.width, "height": camera.height, "format": image.suffix[1:] if image else None},
            "image.monochrome": self.scene.view.effects.monochrome,
            "outputs": {name: not image or (self.folder / file).exists() for name, file in MAP_FILES.items()},
            "splits": {self.scene.split: 1},
        }
