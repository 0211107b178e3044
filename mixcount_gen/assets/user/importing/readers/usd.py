"""USD, in all its forms. Blender would import it without a layer or a texture that is missing."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

from mixcount_gen.assets.user.importing.blender.declared import Source
from mixcount_gen.assets.user.references import PICTURE_SUFFIXES, find, missing_file
from mixcount_gen.core.errors import BadInput
from mixcount_gen.rendering.blender.runtime import load_blender, quiet


def read(path: Path, scratch: Path) -> Source:
    _, assets, unresolved = _dependencies(path)
    if layers := [name for name in unresolved if Path(name).suffix.lower().startswith(".usd")]:
        raise missing_file(path, layers[0])
    names = (Path(name.rstrip("]").rpartition("[")[2]) for name in (*assets, *unresolved))  # a USDZ's are in brackets
    textures = [name.name for name in names if name.suffix.lower() in PICTURE_SUFFIXES]
    if not unresolved:
        return Source(path, 1.0, textures=textures)
    with quiet():
        stage = _pxr("Usd").Stage.Open(str(path))
        lost = [file for file in _shown_files(stage) if not file.resolvedPath and "<UDIM>" not in file.path]
        found = {file.path: find(path, file.path) for file in lost}
        layer = stage.Flatten()
        _pxr("UsdUtils").ModifyAssetPaths(layer, lambda name: str(find(path, name) or name))
        layer.Export(str(copy := scratch / "model.usdc"))
    return Source(copy, 1.0, textures=textures, missing=[name for name, file in found.items() if not file])


def files_named(path: Path) -> list[str]:
    layers, assets, unresolved = _dependencies(path)
    names = (*(layer.realPath for layer in layers), *assets, *unresolved)
    return sorted(os.path.relpath(name, path.parent) for name in names if name != str(path) and "[" not in name)


def _pxr(module: str) -> Any:
    load_blender().utils.expose_bundled_modules()
    return import_module(f"pxr.{module}")


def _dependencies(path: Path) -> tuple[list[Any], list[str], list[str]]:
    """Return the layers and the other files that were found, and the names that were not."""
    with quiet():
        try:
            return _pxr("UsdUtils").ComputeAllDependencies(str(path))
        except _pxr("Tf").ErrorException as error:
            raise BadInput("it is damaged or cut short. Export it again.") from error


def _shown_files(stage: Any) -> list[Any]:
    """Return the asset paths of the textures of every material that is bound to a mesh."""
    usd, geometry = _pxr("Usd"), _pxr("UsdGeom")
    prims = stage.Traverse(usd.TraverseInstanceProxies())
    surfaces = (prim for prim in prims if prim.IsA(geometry.Gprim) or prim.IsA(geometry.Subset))
    materials = (_pxr("UsdShade").MaterialBindingAPI(prim).ComputeBoundMaterial()[0] for prim in surfaces)
    shaders = (shader for material in materials if material for shader in usd.PrimRange(material.GetPrim()))
    files = (shader.GetAttribute("inputs:file") for shader in shaders)
    return [file.Get() for file in files if file and file.Get()]
