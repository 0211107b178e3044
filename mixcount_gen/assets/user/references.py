"""Finding the files that a model names, which are seldom quite where it says."""

import json
import re
import struct
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote

from mixcount_gen.core.errors import BadInput

GLTF_SUFFIXES = (".glb", ".gltf")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tga", ".tif", ".tiff", ".bmp", ".webp", ".dds", ".exr", ".gif", ".psd")
_GLB_JSON_START = 20
# Folders where libraries keep the textures that a model names without a folder, or by its author's.
_TEXTURE_FOLDER = re.compile(r"tex|textur\w*|maps?|images?|img|materials?|sourceimages|\d+k", re.IGNORECASE)
_MAX_FOLDERS = 200


def find(model: Path, name: str) -> Path | None:
    """Return the file where the model says. Failing that, look for one of that name where libraries keep them.

    Letter case and separators may differ, and as a last resort a picture may have been converted to another format.
    """
    path = as_written(model, name)
    if path.is_file():
        return path
    folders = dict.fromkeys([path.parent, model.parent, *islice(_texture_folders(model), _MAX_FOLDERS)])
    candidates = [file for folder in folders if folder.is_dir() for file in sorted(folder.iterdir())]
    namesakes = [file for file in candidates if _normalized(file.stem) == _normalized(path.stem) and file.is_file()]
    exact = [file for file in namesakes if file.suffix.lower() == path.suffix.lower()]
    converted = [file for file in namesakes if {file.suffix.lower(), path.suffix.lower()} <= set(PICTURE_SUFFIXES)]
    # Beside a model, a picture that has the model's own name is as likely to be its thumbnail.
    converted = [file for file in converted if file.with_suffix("") != model.with_suffix("") or len(converted) == 1]
    return next(iter(exact or converted), None)


def locate(model: Path, name: str) -> Path:
    """Return what `find` does, for a file that the model cannot do without."""
    if path := find(model, name):
        return path
    raise missing_file(model, name)


def missing_file(model: Path, name: str) -> BadInput:
    written = as_written(model, name)
    place = written if written.parent.is_dir() else model.parent / written.name
    return BadInput(f"it needs {place}, which is missing. Put it there.")


def as_written(model: Path, name: str) -> Path:
    """Return the path that a model's file gives, taken from the model's folder."""
    return model.parent / PureWindowsPath(name.strip().strip('"').removeprefix("file://").removeprefix("//")).as_posix()


def gltf_document(model: Path) -> dict[str, Any]:
    """Return the JSON part of a glTF, without reading its meshes."""
    try:
        with model.open("rb") as file:
            is_binary = file.read(4) == b"glTF"
            file.seek(0)
            length = struct.unpack("<12xI4x", file.read(_GLB_JSON_START))[0] if is_binary else -1
            document = json.loads(file.read(length))
        return {**document, "asset": dict(document["asset"])}
    except (ValueError, KeyError, TypeError, RecursionError, struct.error) as error:
        raise BadInput("it is cut short, or is not glTF 2.0. Download or export it again.") from error


def _texture_folders(model: Path) -> Iterator[Path]:
    """Yield the folders beside the model and above it that are named after it or after textures, with their own."""
    waiting = [model.parent, model.parent.parent]
    for parent in waiting:
        for folder in sorted(parent.iterdir()):
            is_named_after_it = _normalized(folder.name).startswith(_normalized(model.stem)) and parent == model.parent
            if (is_named_after_it or _TEXTURE_FOLDER.fullmatch(folder.name)) and folder.is_dir():
                waiting.append(folder)
                yield folder


def _normalized(name: str) -> str:
    """Return a name in a form that ignores letter case, escapes, and spaces or underscores."""
    return re.sub(r"[\s_]+", "_", unicodedata.normalize("NFC", unquote(name)).casefold())
