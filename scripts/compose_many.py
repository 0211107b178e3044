"""Compose many scenes without the colour render, and check that each has the count that was drawn for it.

    python scripts/compose_many.py mixcount --scenes 1000

Blender's label pass judges every scene, as in a real run. `--shard 0/2` and `--shard 1/2` share the work.
"""

import sys
import time
from functools import partial
from typing import Annotated

import numpy as np
import typer

from mixcount_gen import load_config
from mixcount_gen.compose.compose import compose
from mixcount_gen.core.errors import SceneFailed
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.pipeline import render_labels
from mixcount_gen.run.session import Session


def main(
    config: str,
    scenes: int = 1000,
    shard: str = "0/1",
    settings: Annotated[list[str] | None, typer.Option("--set")] = None,
) -> None:
    sampler = Session.open(load_config(config, settings or ()), None, None, progress=True).sampler
    first, step = map(int, shard.split("/"))
    counts, wrong_scenes = [], 0
    for index in range(first, scenes, step):
        start, streams = time.process_time(), Streams(sampler.config.seed, index)
        drawn = sampler.plan(streams).count
        try:
            scene, label_pass = compose(streams, sampler, partial(render_labels, store=sampler.store))
            counted = sum(label_pass.counts(target.id, scene.rule) for target in scene.world.targets)
            outcome = f"{counted} counted of {' '.join(scene.world.classes)}"
        except SceneFailed as error:
            counted, outcome = -1, str(error)
        counts.append(drawn)
        wrong_scenes += counted != drawn
        print(f"scene {index}, {time.process_time() - start:.1f} CPU s: {drawn} drawn, {outcome}", flush=True)
    print(f"{len(counts) - wrong_scenes} of {len(counts)} scenes have their count; the mean is {np.mean(counts):.1f}")
    sys.exit(bool(wrong_scenes))


if __name__ == "__main__":
    typer.run(main)
