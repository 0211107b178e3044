"""Writing a dataset. Every file and every scene's folder appears whole or not at all."""

import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, TiffImagePlugin
from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import Record
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.counting import LabelMaps
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.files import whole_folder, write_once, write_whole
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.out_folder import check_out_folder, unwritable
from mixcount_gen.core.pool import allotted_cpus
from mixcount_gen.core.scene import Scene
from mixcount_gen.dataset.manifest import Manifest, RequestSummary
from mixcount_gen.dataset.paths import MAP_FILES, DatasetPaths
from mixcount_gen.dataset.provenance import SCENE_FILE, Provenance, checksum
from mixcount_gen.dataset.scene_file import scene_to_json
from mixcount_gen.labels.schema import Annotation

_PNG_LEVEL = 3
# Storing differences halves the file. The predictor for floats gains more, but tifffile cannot read it unaided.
_TIFF = {"compression": "tiff_adobe_deflate", "tiffinfo": {TiffImagePlugin.PREDICTOR: 2}, "strip_size": 8192}


def check_destination(root: Path) -> None:
    """Refuse a path that holds anything but a dataset."""
    paths = DatasetPaths(root)
    check_out_folder(root, lambda name: name == paths.work.name or _is_manifest(paths.manifest))


def _is_manifest(path: Path) -> bool:
    return path.is_file() and b'"format_version"' in path.read_bytes()


def check_alike(root: Path, manifest: Manifest) -> None:
    """Refuse a dataset that was made from other settings or assets."""
    path = DatasetPaths(root).manifest
    if path.exists() and (differences := list(Manifest.read(path).differences(manifest))):
        raise made_differently(root, differences)


def made_differently(root: Path, differences: list[str]) -> BadInput:
    """Return the error for a dataset that cannot be added to, listing how it differs."""
    return BadInput(
        f"--out: {root} holds a dataset that was made differently:\n"
        + "".join(f"  {difference}\n" for difference in differences)
        + "Name a new folder, or undo the change to add to this one."
    )


def has_whole_class(paths: DatasetPaths, class_id: str) -> bool:
    """Return whether a class's text and external exemplar are both there and undamaged."""
    try:
        from_json(paths.class_text(class_id).read_bytes())
        with Image.open(paths.exemplar(class_id)) as exemplar:
            exemplar.verify()
    except (OSError, ValueError, SyntaxError):  # Pillow raises the last for a broken PNG chunk
        return False
    return True


def as_json(value: Any) -> bytes:
    return to_json(value, indent=1) + b"\n"


def _save(pixels: Array, path: Path, **options: Any) -> None:
    try:
        Image.fromarray(pixels).save(path, compress_level=_PNG_LEVEL, **options)
    except (OSError, RuntimeError):
        path.write_bytes(pixels.tobytes())  # libtiff does not say why it failed, such as on a full disk; this does
        raise


class Writer:
    """Adds scenes and classes to a dataset. Many processes may write to one dataset at once."""

    def __init__(self, root: Path, manifest: Manifest) -> None:
        """Start a dataset, or go on with one that was made from the same settings and assets."""
        check_destination(root)
        self.paths, self._image_format = DatasetPaths(root), manifest.settings["image"]["format"]
        self._monochrome, self._outputs = manifest.settings["image"]["monochrome"], manifest.outputs
        if not self.paths.manifest.exists():
            try:
                write_once(self.paths.manifest, as_json(manifest), self.paths.work)
            except OSError as error:
                raise unwritable(root, error) from error
        check_alike(root, manifest)
        self.manifest = Manifest.read(self.paths.manifest)  # the first writer's stands

    def write_json(self, path: Path, value: Any) -> None:
        write_whole(path, as_json(value), self.paths.work)

    def has_class(self, class_id: str) -> bool:
        return has_whole_class(self.paths, class_id)

    def write_class(self, record: Record[Model], exemplar: Array) -> None:
        png = io.BytesIO()
        Image.fromarray(exemplar).convert("L" if self._monochrome else "RGB").convert("RGB").save(png, "png")
        write_whole(self.paths.exemplar(record.ref.id), png.getvalue(), self.paths.work)
        description = TypeAdapter(type(record.description)).dump_python(record.description)
        facts = {"size": record.size, "tags": sorted(record.tags), "credit": record.credit}
        self.write_json(self.paths.class_text(record.ref.id), {"id": record.ref.id, **description, **facts})

    def write_scene(
        self, scene: Scene, image: Array, maps: LabelMaps, annotation: Annotation, request: RequestSummary | None = None
    ) -> None:
        pixels = {
            "depth": lambda: maps.depth.astype(np.float32),  # first, as it takes as long as all the others
            "normals": lambda: to_bytes(maps.normals / 2 + 0.5) * (maps.depth > 0)[..., None],
            "instances": lambda: maps.instances,
            "classes": lambda: annotation.class_map(maps.instances),
        }
        with whole_folder(self.paths.scene(scene.index), self.paths.work) as folder:
            with ThreadPoolExecutor(allotted_cpus()) as pool:
                saving = [
                    pool.submit(_save, pixels[name](), folder / MAP_FILES[name], **_TIFF)
                    for name in pixels
                    if name in self._outputs
                ]
                path, quality = folder / f"image.{self._image_format}", scene.view.effects.jpeg_quality
                _save(image, path, quality=quality, subsampling=0)
                for future in saving:
                    future.result()
            (folder / "annotation.json").write_bytes(to_json(annotation))
            provenance = Provenance(
                content_version=self.manifest.content_version,
                seed=self.manifest.settings["seed"],
                fingerprint=self.manifest.fingerprint,
                request=request or {},
                checksums={path.name: checksum(path) for path in sorted(folder.iterdir())},
            )
            (folder / SCENE_FILE).write_bytes(scene_to_json(scene, provenance))
        self.paths.failure(scene.index).unlink(missing_ok=True)
