"""The report of `doctor`: versions, the cache and the devices of this installation."""

import platform
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from mixcount_gen.assets.prepare import default_cache_folder
from mixcount_gen.core.pool import allotted_cpus
from mixcount_gen.rendering.blender.runtime import choose_device, gpus

_LIBRARIES = ("bpy", "numpy", "rapier3d", "embreex", "manifold3d")


def findings(cache: Path | None = None) -> Iterator[tuple[str, str]]:
    """Yield the report's rows as (name, value).

    The rows that need Blender come last, and raise `MixCountError` if it cannot load.
    """
    installed = {package.name: package.version for package in metadata.distributions()}
    yield "mixcount-gen", metadata.version("mixcount-gen")
    yield "python", f"{platform.python_version()} on {platform.system()} {platform.machine()}"
    for library in _LIBRARIES:
        yield library, installed.get(library, "not installed")
    folder = cache or default_cache_folder()
    sizes = [path.stat().st_size for path in folder.glob("*/[!.]*/*.npz")]  # skips `.work`, whose files can vanish
    yield "cache", f"{folder} ({len(sizes):,} files, {sum(sizes) / 1e6:,.0f} MB)"
    yield "cpus", str(allotted_cpus())
    yield "gpus", "; ".join(f"{backend}: {', '.join(names)}" for backend, names in gpus().items()) or "none"
    yield "renders on", choose_device("auto")
