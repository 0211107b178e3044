"""Compare ways to divide the allotted cores among workers, for `worker_settings.CORES_PER_WORKER`.

    python scripts/benchmark/workers.py [CONFIG] --scenes 8

Run it on a quiet machine. A first pass fills the cache, and is not counted.
"""

import resource
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from mixcount_gen import generate, load_config
from mixcount_gen.core.pool import allotted_cpus
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.records import read_runs


def main(config: Annotated[str | None, typer.Argument()] = None, scenes: int = 8) -> None:
    settings, cpus = load_config(config, {"scenes": scenes, "render.device": "cpu"}), allotted_cpus()
    with TemporaryDirectory() as folder:
        generate(load_config(settings, {"render.quality": "draft"}), Path(folder, "warm-up"), progress=False)
        print(f"{'workers':>8}{'cores each':>12}{'scenes an hour':>16}")
        for workers in (cpus // cores for cores in (1, 2, 4, 8, 16) if 1 <= cpus // cores <= scenes):
            dataset = generate(settings, Path(folder, str(workers)), workers=workers, progress=False)
            # From the time spent on scenes, as starting and the wait for the last one do not count in a long run.
            (run,) = read_runs(DatasetPaths(dataset.root))
            print(f"{workers:8}{cpus // workers:12}{3600 * scenes * workers / sum(run.seconds.values()):16.1f}")
    print(f"The largest worker took {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6:.2f} GB.")


if __name__ == "__main__":
    typer.run(main)
