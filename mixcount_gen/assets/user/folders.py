"""Finding the models in users' folders: one file for each object, and its name. Nothing here writes to them."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from mixcount_gen.assets.user.text.names import has_a_noun, parse_name
from mixcount_gen.assets.user.text.nouns import is_noun

# Of one model in several formats, the first is taken.
MODEL_SUFFIXES = (
    ".glb",
    ".gltf",
    ".usdz",
    ".usd",
    ".usdc",
    ".usda",
    ".blend",
    ".fbx",
    ".dae",
    ".obj",
    ".ply",
    ".3mf",
    ".stl",
    ".off",
    ".step",
    ".stp",
)
HDRI_SUFFIXES = (".exr", ".hdr")
_GENERIC_FILE = re.compile(
    r"(?:(?:non|un)?textured|3d-asset|model|mesh|scene|object|visual|untitled|merged_cloud)"
    r"(?:[_ -]?(?:mesh|simple|normalized))*(?:[_ -]?(?P<number>\d+))?|",
    re.IGNORECASE,
)
_DEFAULT_STEMS = {"model", "mesh", "scene", "object", "untitled"}  # what programs call whatever they export
# A BOP dataset has each model in several folders, such as `models` and `models_eval`. The best come first.
_BOP_VERSIONS = ("", "reconst", "fine", "cad", "subdivided", "eval")
_MODELS_FOLDER = re.compile(rf"(?:object_)?models(?:_(?P<version>{'|'.join(_BOP_VERSIONS)}))*", re.I)
_GENERIC_FOLDER = re.compile(
    rf"{_MODELS_FOLDER.pattern}|meshes|mesh|model|visuals?|collisions?|source|google_\d+k|tsdf|poisson|clouds"
    r"|gltf|glb|obj|fbx|usd|ply|stl|step|dae|3mf",
    re.I,
)
_COLLIDER = re.compile(
    r"(^|[_ .-])(collisions?|collider|coacd|vhacd|convex|decomp)([_ -]?(mesh|hull|piece|part|\d+))*$", re.I
)
_CONVEX_SHAPE = re.compile(r".+[_ .-]convex([_ -]?\d+)?", re.I)
_LESS_DETAIL = re.compile(
    r"([_ .-](lod[_ ]?\d|(low|high)[_ -]?poly|simplified|decimated)|(?<=3d-asset)-manifold.*)$", re.I
)
_TEXTURE_SIZE = re.compile(r"_[1248]k$")
_POLY_HAVEN_SUFFIXES = (".gltf", ".usdz", ".usd", ".usdc", ".usda", ".blend", ".fbx")
_MATERIAL_SAMPLE = re.compile(r"_\d+K-(JPG|PNG)$")  # ambientCG ships a material as USD and .blend files too


def files_in(source: Path) -> list[Path]:
    """Return the files at any depth, in order, apart from hidden ones and those that zip tools add."""
    return list(_walk(source, ())) if source.is_dir() else [source]


def _walk(folder: Path, followed: tuple[Path, ...]) -> Iterator[Path]:
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.startswith((".", "__MACOSX")):
            continue
        path = folder / entry.name
        if not entry.is_dir():
            yield path
        elif not entry.is_symlink():
            yield from _walk(path, followed)
        elif (target := path.resolve()) not in followed and not folder.resolve().is_relative_to(target):
            yield from _walk(path, (*followed, target))


def is_model(path: Path) -> bool:
    return path.name.lower().endswith(MODEL_SUFFIXES) and not _MATERIAL_SAMPLE.search(path.stem)


def find_models(source: Path, files: Sequence[Path]) -> dict[Path, str]:
    """Return the best file of each object, with its name. The others are collision meshes or less detailed copies."""
    copies: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for path in filter(is_model, files):
        copies[identity(path)].append(path)
    with_a_model = {folder for (folder, _), paths in copies.items() if not all(map(_is_collider, paths))}
    kept = [
        (folder, own_name, path)
        for (folder, name), paths in copies.items()
        for own_name, path in _objects_among(paths, name, folder in with_a_model).items()
    ]
    uses = Counter(name for _, name, _ in kept)
    return {path: _in_context(name, path, folder, source, uses[name] > 1) for folder, name, path in kept}


def _objects_among(paths: Sequence[Path], name: str, is_beside_a_model: bool) -> dict[str, Path]:
    """Return, by name, the objects among files of one identity. As a rule that is the best file alone."""
    best = min(paths, key=_rank)
    alike = [path for path in paths if (path.parent, path.suffix) == (best.parent, best.suffix)]
    if _is_collider(best) and _CONVEX_SHAPE.fullmatch(best.stem):  # with no `lens`, `lens_convex` is not its hull
        return {path.stem: path for path in alike}
    if _is_collider(best) and is_beside_a_model:
        return {}
    exports = [path for path in alike if path.stem.lower() in _DEFAULT_STEMS]
    if best in exports and len(exports) > 1:  # `model.glb` is no copy of `scene.glb`
        return {f"{name} {path.stem}": path for path in exports}
    return {name: best}


def identity(path: Path) -> tuple[Path, str]:
    """Return the object's folder and name. A file called something like `textured.obj` is named after its folder."""
    folder = path.parent
    while _GENERIC_FOLDER.fullmatch(folder.name):
        folder = folder.parent
    stem = _LESS_DETAIL.sub("", _COLLIDER.sub("", path.stem))
    if _TEXTURE_SIZE.search(stem) and _has_texture_sizes(path):
        stem = _TEXTURE_SIZE.sub("", stem)
    generic = _GENERIC_FILE.fullmatch(stem)
    if generic:
        return folder, f"{folder.name} {generic['number'] or ''}".strip()
    return folder, stem.removesuffix("_3d-asset")


def _has_texture_sizes(path: Path) -> bool:
    """Return whether it lies as Poly Haven's `vase_1k.gltf` does. Elsewhere, `resistor_1k` is not `resistor_2k`."""
    is_in_own_folder = _TEXTURE_SIZE.sub("", path.parent.stem) == _TEXTURE_SIZE.sub("", path.stem)
    return path.suffix.lower() in _POLY_HAVEN_SUFFIXES and (is_in_own_folder or (path.parent / "textures").is_dir())


def _is_collider(path: Path) -> bool:
    return bool(_COLLIDER.search(path.stem) or _COLLIDER.fullmatch(path.parent.name))


def _rank(path: Path) -> tuple[object, ...]:
    """Return a sort key that puts the best file of an object first."""
    is_reduced = bool(_LESS_DETAIL.search(path.stem)) and not re.search(r"lod[_ ]?0|high", path.stem, re.IGNORECASE)
    is_bare = "ntextured" in path.stem
    in_models = _MODELS_FOLDER.fullmatch(path.parent.name.lower())
    return (
        _is_collider(path),
        is_reduced,
        is_bare,
        MODEL_SUFFIXES.index(path.suffix.lower()),
        _BOP_VERSIONS.index(in_models["version"] or "") if in_models else 0,
        "google" not in path.parent.name,
    )


def _in_context(name: str, path: Path, folder: Path, source: Path, is_shared: bool) -> str:
    """Return the name, with its folder's in front if it is shared or has no noun.

    That is so for `brass/nut.stl` beside `steel/nut.stl`, and for `bolts/M6x20.stl`.
    """
    if is_shared or not has_a_noun(name):
        above = folder.parent if name.startswith(folder.name) else folder
        if source in above.parents and (is_shared or _says_what_it_holds(above, path)):
            return f"{above.name} {name}"
    return name


def _says_what_it_holds(folder: Path, model: Path) -> bool:
    """Return whether a folder is named after its objects. One with `models` in it is often named after a dataset."""
    subject = parse_name(folder.name).subject
    return bool(subject) and (is_noun(subject[-1]) or not _MODELS_FOLDER.fullmatch(model.parent.name))
