"""A reader for each model format. It checks the file, and hands Blender what the file declares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from mixcount_gen.assets.user.importing.blender.declared import Source
from mixcount_gen.assets.user.importing.readers import assimp, gltf, native, obj, ply, step, stl, three_mf, usd
from mixcount_gen.core.errors import BadInput

_MAX_BYTES = 4_000_000_000


@dataclass(frozen=True)
class ModelFormat:
    read: Callable[[Path, Path], Source]  # is given the file, and a folder for temporary files
    files_named: Callable[[Path], list[str]] = lambda _: []  # the others that it refers to, whether present or not
    is_slow_to_list: bool = False


FORMATS = {
    **dict.fromkeys((".glb", ".gltf"), ModelFormat(gltf.read, gltf.files_named)),
    **dict.fromkeys((".usd", ".usda", ".usdc", ".usdz"), ModelFormat(usd.read, usd.files_named, is_slow_to_list=True)),
    **dict.fromkeys((".blend", ".fbx"), ModelFormat(native.read, native.files_named, is_slow_to_list=True)),
    **dict.fromkeys((".dae", ".off"), ModelFormat(assimp.read, assimp.files_named, is_slow_to_list=True)),
    **dict.fromkeys((".step", ".stp"), ModelFormat(step.read)),
    ".obj": ModelFormat(obj.read, obj.files_named),
    ".ply": ModelFormat(ply.read, ply.files_named),
    ".3mf": ModelFormat(three_mf.read),
    ".stl": ModelFormat(stl.read),
}


def format_of(path: Path) -> ModelFormat:
    """Return the file's format, after the checks that are the same for all."""
    size = path.stat().st_size
    if not size:
        raise BadInput("it is empty. Download or export it again.")
    if size > _MAX_BYTES:
        raise BadInput(f"it is over the limit of {_MAX_BYTES / 1e9:.0f} GB. Export it with less detail.")
    with path.open("rb") as file:
        if file.read(64).startswith(b"version https://git-lfs"):
            raise BadInput("it is a Git LFS pointer. Run 'git lfs pull'.")
    if path.suffix.lower() not in FORMATS:
        raise BadInput(f"its format is not read. Export it as one of {', '.join(FORMATS)}.")
    return FORMATS[path.suffix.lower()]


@contextmanager
def read_source(path: Path) -> Iterator[Source]:
    with TemporaryDirectory() as folder:
        yield format_of(path).read(path, Path(folder))
