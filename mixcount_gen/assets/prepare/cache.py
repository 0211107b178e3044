"""Values kept on disk by the hash of what they were made from. Any number of processes may share the folder."""

import io
import json
import os
import sys
import zipfile
from collections.abc import Callable
from dataclasses import fields
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from platformdirs import user_cache_path

from mixcount_gen.assets.user.appearance import Appearance
from mixcount_gen.assets.user.profiles import Profile
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import Description, Text
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.files import digest, write_whole
from mixcount_gen.core.mesh import Body, Inside, Material, Model, Motif, Part, Pattern
from mixcount_gen.rendering.blender.runtime import blender_version, check_can_render

Value = TypeVar("Value")

# Entries are kept apart by the code and the libraries that made them, so that no scene depends on what the cache held.
_PREPARING_CODE = ("assets/**/*.py", "core/*.py", "rendering/**/*.py", "labels/legibility/*.py", "compose/physics.py")
_PREPARING_LIBRARIES = ("numpy", "scipy", "manifold3d", "pillow", "rapier3d")
_TYPES = {
    kind.__name__: kind
    for kind in (Appearance, Body, Description, Inside, Material, Model, Motif, Part, Pattern, Profile, Text)
}


class CacheError(BadInput):
    """The cache cannot be written."""


def default_cache_folder() -> Path:
    return Path(os.environ.get("MIXCOUNT_CACHE") or user_cache_path("mixcount-gen"))


class Cache:
    """A folder of prepared values, each stored under the digest of its source and a name."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._root = Path(folder or default_cache_folder()).expanduser()

    @cached_property
    def folder(self) -> Path:
        """Return the subfolder for this version of the code and its libraries."""
        check_can_render()
        code = (path for pattern in _PREPARING_CODE for path in sorted(Path(__file__).parents[2].glob(pattern)))
        builds = (sys.version, *map(metadata.version, _PREPARING_LIBRARIES))
        return self._root / f"bpy{blender_version()}-{digest(*code, *builds)[:8]}"

    def get(self, digest: str, name: str, make: Callable[[], Value]) -> Value:
        """Return the stored value, making it first if it is missing or damaged."""
        path = self.path(digest, f"{name}.npz")
        try:
            return _decoded(path.read_bytes())
        except (OSError, EOFError, ValueError, zipfile.BadZipFile):
            content = _encoded(make())
        self.write(path, content)
        return _decoded(content)  # so that a cold cache gives the very values that a warm one does

    def ensure(self, digest: str, name: str, make: Callable[[], Any]) -> None:
        """Make and store the value if it is missing, without reading it."""
        if not (path := self.path(digest, f"{name}.npz")).exists():
            self.write(path, _encoded(make()))

    def path(self, digest: str, name: str) -> Path:
        return self.folder / f"{digest[:2]}/{digest}-{name}"

    def write(self, path: Path, content: bytes) -> None:
        try:
            write_whole(path, content, self.folder / ".work")
        except OSError as error:
            raise CacheError(
                f"The cache in {self.folder} cannot be written: {error}. Name another with --cache."
            ) from error


def content_digest(value: Any) -> str:
    outline, arrays = _json_and_arrays(value)
    return digest(outline, *(array.tobytes() for array in arrays.values()))


def bytes_in(value: Any) -> int:
    outline, arrays = _json_and_arrays(value)
    return len(outline) + sum(array.nbytes for array in arrays.values())


def _encoded(value: Any) -> bytes:
    outline, arrays = _json_and_arrays(value)
    np.savez(buffer := io.BytesIO(), outline=outline, **arrays)
    return buffer.getvalue()


def _json_and_arrays(value: Any) -> tuple[str, dict[str, Any]]:
    """Return the value as JSON, and the arrays that the JSON refers to."""
    arrays: dict[str, Any] = {}

    def to_json(item: Any) -> dict[str, Any]:
        if isinstance(item, np.generic):
            return item.item()
        if isinstance(item, np.ndarray):
            arrays[name := str(len(arrays))] = item
            return {"$array": name}
        return {"$type": type(item).__name__, **{field.name: getattr(item, field.name) for field in fields(item)}}

    return json.dumps({"value": value}, default=to_json), arrays


def _decoded(content: bytes) -> Any:
    arrays: dict[str, Array] = np.load(io.BytesIO(content))

    def from_json(entry: dict[str, Any]) -> Any:
        if "$array" in entry:
            return arrays[entry["$array"]]
        kind: Any = _TYPES.get(entry.pop("$type", ""), dict)
        return kind(**{key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()})

    return json.loads(str(arrays["outline"]), object_hook=from_json)["value"]
