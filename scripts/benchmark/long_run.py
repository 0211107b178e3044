"""Check that a worker's memory and CPU time for a scene stay level over a long run.

    python scripts/benchmark/long_run.py [CONFIG] --scenes 1000

Scenes differ in cost and a machine's speed drifts, so at the end the old worker and one that has only warmed up make
the same block of scenes side by side. Memory is compared with the old worker's own after warm-up, as a worker that had
to fill the cache holds more from the start.
"""

import shutil
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import psutil
import typer

from mixcount_gen.core.pool import in_order
from mixcount_gen.dataset.write import Writer
from mixcount_gen.rendering.blender.runtime import load_blender
from mixcount_gen.run.scene_worker import SceneWorker
from mixcount_gen.run.spec import RunSpec
from mixcount_gen.run.worker_settings import WorkerSettings

SMALL_SCENES = str(Path(__file__).parents[1] / "small_scenes.yaml")
MAX_GROWTH = 1.1


def main(config: Annotated[str, typer.Argument()] = SMALL_SCENES, scenes: int = 1000, block: int = 100) -> None:
    compared = range(block, 2 * block)
    with TemporaryDirectory() as folder:
        old = measure_worker(RunSpec.of(config, Path(folder, "old")), [*range(scenes), *compared])
        young = measure_worker(RunSpec.of(config, Path(folder, "young")), [*range(block), *compared])
        print(f"{'scenes':>14}{'CPU s':>8}{'MB':>8}{'blocks':>8}")
        means = []
        for start in range(0, scenes, block):
            means.append(np.mean(list(islice(old, min(block, scenes - start))), axis=0))
            show(f"from {start}", means[-1])
        list(islice(young, block))
        old_figures, young_figures = np.mean(list(zip(old, young, strict=True)), axis=0)
    show("old worker", old_figures)
    show("young worker", young_figures)
    growth = old_figures / [young_figures[0], *means[1][1:]]
    print("Growth: CPU time {:.3f}, memory {:.3f}, data blocks {:.3f}".format(*growth))
    sys.exit(bool(growth.max() > MAX_GROWTH))


def measure_worker(spec: RunSpec, indices: list[int]) -> Iterator[tuple[float, float, int]]:
    """Make the scenes in one worker, and yield its CPU seconds, resident megabytes and Blender data blocks for each."""
    Writer(spec.root, spec.open()[1])  # a run starts the dataset before its workers open it
    worker = SceneWorker(spec, WorkerSettings(workers=1, cpus=1, device="cpu"))

    def measure(index: int) -> tuple[float, float, int]:
        shutil.rmtree(spec.paths.scene(index), ignore_errors=True)
        began = time.process_time()
        if failure := worker.make(index).failure:
            raise RuntimeError(failure)
        return time.process_time() - began, psutil.Process().memory_info().rss / 1e6, data_blocks()

    return in_order(measure, indices, workers=1, setup=worker.open)


def show(name: str, figures: np.ndarray) -> None:
    print("{:>14}{:8.3f}{:8.0f}{:8.0f}".format(name, *figures), flush=True)


def data_blocks() -> int:
    return len(load_blender().data.user_map())


if __name__ == "__main__":
    typer.run(main)
