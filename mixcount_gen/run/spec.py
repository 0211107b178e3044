"""The specification of a run, which is pickled and sent to its workers and Slurm tasks."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mixcount_gen.assets.prepare import default_cache_folder
from mixcount_gen.compose.sampling.request import default_recipe
from mixcount_gen.config import Config, ConfigSource
from mixcount_gen.config.load import with_run_options
from mixcount_gen.core.errors import BadInput
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.records import read_failures
from mixcount_gen.dataset.write import check_destination
from mixcount_gen.run.packing import PackedRecipe
from mixcount_gen.run.recipes import RecipeSource, load_recipe
from mixcount_gen.run.session import CacheFolder, Session

ShardSource = str | tuple[int, int] | None


class Shard(NamedTuple):
    """A share of a dataset: every `total`th scene, starting at scene `number`."""

    number: int = 0
    total: int = 1

    @classmethod
    def read(cls, source: ShardSource) -> "Shard":
        """Parse `I/N` or `(I, N)`. None stands for the whole dataset."""
        text = source if isinstance(source, str) else "/".join(map(str, source or cls()))
        match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text)
        if not match or int(match[1]) >= int(match[2]):
            raise BadInput(f"--shard: got '{text}'. Write I/N, with I from 0 to N - 1, such as 0/8.")
        return cls(int(match[1]), int(match[2]))

    def divided(self, parts: int) -> list["Shard"]:
        """Split this shard into smaller ones that together hold the same scenes."""
        return [Shard(self.number + part * self.total, self.total * parts) for part in range(parts)]


@dataclass(frozen=True)
class RunSpec:
    """What a run should make, where, and with which options."""

    config: Config
    root: Path
    recipe: PackedRecipe
    cache: Path
    shard: Shard
    workers: int | None
    timeout: float | None

    @classmethod
    def of(
        cls,
        config: ConfigSource,
        out: str | os.PathLike[str],
        *,
        scenes: int | None = None,
        seed: int | None = None,
        recipe: RecipeSource = None,
        cache: CacheFolder = None,
        shard: ShardSource = None,
        workers: int | None = None,
        timeout: float | None = None,
    ) -> "RunSpec":
        """Build the specification from the arguments of `generate`, and run the checks that need no assets."""
        config, root = with_run_options(config, scenes, seed), Path(out).expanduser().absolute()
        check_destination(root)
        if workers is not None and not (isinstance(workers, int) and workers >= 0):
            raise BadInput(f"--workers: got {workers!r}. Write a whole number, or 0 to render in this process.")
        if timeout is not None and not timeout > 0:
            raise BadInput(f"--timeout: got {timeout!r}. Write the seconds that one scene may take.")
        folder = Path(cache or default_cache_folder()).expanduser().absolute()
        return cls(config, root, PackedRecipe(load_recipe(recipe)), folder, Shard.read(shard), workers, timeout)

    @property
    def paths(self) -> DatasetPaths:
        return DatasetPaths(self.root)

    @property
    def indices(self) -> range:
        return range(self.shard.number, self.config.scenes, self.shard.total)

    def missing(self) -> list[int]:
        """Return the indices of this shard's scenes that the dataset lacks."""
        present = set(self.paths.scene_indices())
        return [index for index in self.indices if index not in present]

    def failed_before(self) -> set[int]:
        """Return the indices of the scenes that failed in earlier runs."""
        return {failure.index for failure in read_failures(self.paths)}

    def open(self, progress: bool = False, device: str | None = None) -> tuple[Session, Manifest]:
        """Return a session and the dataset's manifest. The first call indexes the assets; later ones use the cache."""
        session = Session.open(self.config, self.recipe.function, self.cache, progress, device)
        sampler = session.sampler
        recipe = "default" if self.recipe.function is default_recipe else "custom"
        return session, Manifest.of(sampler.config, sampler.catalog, sampler.classes, recipe)
