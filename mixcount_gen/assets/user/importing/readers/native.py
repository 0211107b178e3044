"""FBX and .blend, which Blender reads as they are."""

import os
import re
from pathlib import Path

from mixcount_gen.assets.user.importing.blender.declared import Source
from mixcount_gen.assets.user.importing.blender.graph import image_nodes, output_input
from mixcount_gen.assets.user.importing.blender.loading import loaded

_PICTURE_NAME = re.compile(rb"[\w -]{1,80}\.(?:png|jpe?g|tga|tiff?|bmp|dds)\b", re.IGNORECASE)
_PICTURE_SUFFIX = re.compile(rb"\.(?:png|jpe?g|tga|tiff?|bmp|dds)\b", re.IGNORECASE)


def read(path: Path, _scratch: Path) -> Source:
    if path.suffix.lower() == ".fbx":
        return Source(path, 1.0, textures=_pictures_in_fbx(path))
    with path.open("rb") as file:
        is_old = re.match(rb"BLENDER..2[0-7]", file.read(12))
    return Source(path, 1.0, notes=["not drawn: any textures made for Blender before 2.8"] if is_old else [])


def files_named(path: Path) -> list[str]:
    with loaded(Source(path, 1.0)) as pieces:
        surfaces = (output_input(material, "Surface") for piece in pieces for material in piece.mesh.materials)
        images = {node.image for node in image_nodes(surfaces)}
        names = (image.filepath for image in images if image.source == "FILE" and not image.packed_file)
        return sorted(os.path.relpath(name, path.parent) if Path(name).is_absolute() else name for name in names)


def _pictures_in_fbx(path: Path) -> list[str]:
    """Return the names of the pictures in an FBX, which are plain text even in a binary one.

    Blender silently drops those that belong to a renderer's own kind of material.
    """
    content = path.read_bytes()
    ends = (suffix.end() for suffix in _PICTURE_SUFFIX.finditer(content))
    names = (name for end in ends for name in _PICTURE_NAME.findall(content[max(0, end - 85) : end])[-1:])
    return sorted({name.decode().strip() for name in names})
