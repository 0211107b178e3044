"""glTF, checked with the reader that Blender's importer is built on."""

from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from mixcount_gen.assets.user.importing.blender.declared import Source
from mixcount_gen.assets.user.references import gltf_document, locate
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import check_triangle_count, cut_short, not_numbers
from mixcount_gen.rendering.blender.runtime import load_blender, quiet

_GLB_LENGTH = slice(8, 12)
_TRIANGLES = 4  # the modes below it are points and lines
_COMPRESSIONS = {"meshopt": "meshopt-compressed meshes", "basisu": "KTX2 textures"}


def read(path: Path, scratch: Path) -> Source:
    document = gltf_document(path)
    if not str(version := document["asset"].get("version")).startswith("2"):
        raise BadInput(f"it is glTF {version}, and only 2.0 is read. Convert it.")
    try:
        path = _without_padding(path, scratch)
        reader = _blenders_reader(path)
        _check_extensions(document, reader.extensions_managed)
        primitives = [primitive for mesh in document.get("meshes", []) for primitive in mesh["primitives"]]
        _check_meshes(path, document, primitives, reader)
        notes = _notes(document, primitives, reader.extensions_managed)
    except (LookupError, TypeError, ValueError, RuntimeError, AssertionError) as error:
        if "meshopt" in str(error).lower():  # some builds know the extension, and lack its decoder
            raise _unreadable("EXT_meshopt_compression") from error
        raise BadInput(f"it is not valid glTF ({error!r:.150}). Export it again.") from error
    return Source(path, 1.0, notes=notes)


def files_named(path: Path) -> list[str]:
    document = gltf_document(path)
    entries = (entry for kind in ("buffers", "images") for entry in document.get(kind, []) if isinstance(entry, dict))
    return [unquote(entry["uri"]) for entry in entries if not entry.get("uri", "data:").startswith("data:")]


def _without_padding(path: Path, scratch: Path) -> Path:
    """Return the file, or a copy without the bytes past a GLB's stated length, which Blender would refuse."""
    with path.open("rb") as file:
        header, size = file.read(_GLB_LENGTH.stop), path.stat().st_size
    length = int.from_bytes(header[_GLB_LENGTH], "little") if header.startswith(b"glTF") else size
    if length > size:
        raise cut_short()
    if length == size:
        return path
    (copy := scratch / path.name).write_bytes(path.read_bytes()[:length])
    return copy


def _blenders_reader(path: Path) -> Any:
    load_blender()
    module = import_module("io_scene_gltf2.io.imp.gltf2_io_gltf")
    reader = module.glTFImporter(str(path), {"import_user_extensions": []})
    with quiet():
        reader.read()
    return reader


def _check_extensions(document: dict[str, Any], supported: list[str]) -> None:
    if unknown := [name for name in document.get("extensionsRequired", []) if name not in supported]:
        raise _unreadable(unknown[0])


def _unreadable(extension: str) -> BadInput:
    feature = next((words for key, words in _COMPRESSIONS.items() if key in extension), "an extension")
    return BadInput(f"it has {feature} that this Blender cannot decode. Export it without {extension}.")


def _check_meshes(path: Path, document: dict[str, Any], primitives: list[dict[str, Any]], reader: Any) -> None:
    """Refuse meshes that are too large, are cut short, or have vertices that are not numbers.

    Blender would quietly move such a vertex to the origin.
    """
    placed = [primitive for primitive in primitives if "POSITION" in primitive["attributes"]]
    corners = (primitive.get("indices", primitive["attributes"]["POSITION"]) for primitive in placed)
    check_triangle_count(sum(document["accessors"][number]["count"] for number in corners) // 3)
    for buffer in document.get("buffers", []):
        is_external = not buffer.get("uri", "data:").startswith("data:")
        if is_external and locate(path, unquote(buffer["uri"])).stat().st_size < buffer["byteLength"]:
            raise cut_short()
    decode = import_module("io_scene_gltf2.io.imp.gltf2_io_binary").BinaryData.decode_accessor
    with quiet():
        for number in {primitive["attributes"]["POSITION"] for primitive in placed}:
            if not np.isfinite(decode(reader, number)).all():
                raise not_numbers()


def _notes(document: dict[str, Any], primitives: list[dict[str, Any]], supported: list[str]) -> list[str]:
    used = {name for material in document.get("materials", []) for name in material.get("extensions", {})}
    notes = [f"not drawn: {name}" for name in sorted(used - set(supported))]
    if any(primitive.get("mode", _TRIANGLES) < _TRIANGLES for primitive in primitives):
        notes.append("not drawn: its points and lines")
    return notes
