"""Generating a dataset on this machine."""

import io
import os
from pathlib import Path

from mixcount_gen.config import ConfigSource
from mixcount_gen.core.files import write_whole
from mixcount_gen.dataset import Dataset
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.report import contact_sheet
from mixcount_gen.run.recipes import RecipeSource, recipe_imports
from mixcount_gen.run.session import CacheFolder
from mixcount_gen.run.spec import RunSpec, ShardSource
from mixcount_gen.run.supervision import execute_run

_SCENES_ON_THE_SHEET = 12


def generate(
    config: ConfigSource = None,
    out: str | os.PathLike[str] = "out",
    *,
    scenes: int | None = None,
    seed: int | None = None,
    recipe: RecipeSource = None,
    cache: CacheFolder = None,
    shard: ShardSource = None,
    workers: int | None = None,
    timeout: float | None = None,
    progress: bool = True,
) -> Dataset:
    """Render the scenes that `out` does not hold yet, and return it as a `Dataset`.

    `config` is what `load_config` takes or returns. `shard` is `"I/N"` or `(I, N)`. `workers` is how many processes
    render; with 0 this one does, which suits a debugger. `timeout` is the seconds after which a scene counts as hung,
    by default far more than its size calls for. Bad input raises `BadInput` before anything is written. If a scene
    cannot be made, the others still are, and then `MixCountError` is raised.
    """
    with recipe_imports(recipe):
        spec = RunSpec.of(
            config,
            out,
            scenes=scenes,
            seed=seed,
            recipe=recipe,
            cache=cache,
            shard=shard,
            workers=workers,
            timeout=timeout,
        )
        execute_run(spec, progress)
    return Dataset(spec.root)


def draw_sheet(dataset: Dataset) -> Path | None:
    """Write the contact sheet of the first scenes, and return its path.

    Return None while one of those scenes is missing, so that every shard that writes the sheet writes the same one.
    """
    if any(index < _SCENES_ON_THE_SHEET for index in dataset.missing) or not dataset:
        return None
    png = io.BytesIO()
    contact_sheet(dataset, _SCENES_ON_THE_SHEET).save(png, "png", compress_level=3)
    path = dataset.root / "contact_sheet.png"
    write_whole(path, png.getvalue(), DatasetPaths(dataset.root).work)
    return path
