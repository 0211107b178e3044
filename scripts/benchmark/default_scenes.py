"""Scenes with the default settings, through the command line: where their time goes, and how it grows with objects."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from measure import Cost, Figure, command
from PIL import Image

from mixcount_gen import Dataset
from mixcount_gen.dataset.paths import MAP_FILES, DatasetPaths
from mixcount_gen.dataset.records import read_runs

SCENES, CROWDED_SCENES, PAPER_SCENES = 24, 5, 58_000
COLUMNS, SIDE = 6, 330


def default_scenes(out: Path, seed: int) -> Iterator[Figure]:
    """Time the scenes on an empty cache, and again as drafts. Quality changes no stage but the colour render."""
    options = "--seed", seed, "--scenes", SCENES, "--cache", out / "default-cache"
    cost, cold = generated(out / "default", *options)
    _, warm = generated(out / "draft", *options, "--set", "render.quality=draft")
    print(f"{'seconds a scene':24}", *(f"{stage:>12}" for stage in cold))
    for name, seconds in {"standard, empty cache": cold, "draft, full cache": warm}.items():
        print(f"{name:24}", *(f"{seconds[stage]:12.2f}" for stage in cold))
    dataset, drafts = Dataset(out / "default"), Dataset(out / "draft")
    _gallery(dataset).save(out / "gallery.jpg", quality=88)
    cold_total, warm_total = sum(cold.values()), sum((warm | {"render": cold["render"]}).values())
    megabytes = sum(path.stat().st_size for sample in dataset for path in sample.folder.iterdir()) / SCENES / 1e6
    yield Figure("seconds a scene, empty cache", cold_total)
    yield Figure("seconds a scene, full cache", warm_total)
    yield Figure("share outside the colour render, empty cache", 1 - cold["render"] / cold_total)
    yield Figure("share outside the colour render, full cache", 1 - cold["render"] / warm_total, maximum=0.15)
    yield Figure("colour render, standard over draft", cold["render"] / warm["render"], minimum=3)
    yield Figure(
        "share of drafts with the same labels", np.mean(list(map(_have_same_labels, dataset, drafts))), minimum=1
    )
    yield Figure("peak memory, GB", cost.megabytes / 1e3, maximum=2)
    yield Figure(f"hours of one worker for {PAPER_SCENES:,} scenes", PAPER_SCENES * warm_total / 3600)
    yield Figure(f"GB for {PAPER_SCENES:,} scenes", PAPER_SCENES * megabytes / 1e3)


def crowds(out: Path, seed: int) -> Iterator[Figure]:
    """Time 2,000 objects against 200. The larger count goes first, so that it pays for whatever the cache lacks."""
    options = "--seed", seed, "--scenes", CROWDED_SCENES, "--cache", out / "default-cache"
    (cost, many), (_, few) = (
        generated(out / f"crowd-{count}", *options, "--set", f"objects.count={count}") for count in (2000, 200)
    )
    yield Figure("seconds a scene, 200 objects", sum(few.values()))
    yield Figure("time of 2,000 objects over 200", sum(many.values()) / sum(few.values()), maximum=2.5)
    yield Figure("peak memory with 2,000 objects, GB", cost.megabytes / 1e3, maximum=3)


def generated(folder: Path, *options: object) -> tuple[Cost, dict[str, float]]:
    """Run `generate` with one worker, and return its cost and its seconds per scene by stage."""
    cost = command("generate", "--out", folder, "--workers", 1, "--set", "render.device=cpu", *options)
    (run,) = read_runs(DatasetPaths(folder))
    return cost, {stage: seconds / run.made for stage, seconds in run.seconds.items()}


def _have_same_labels(*samples) -> bool:
    names = "annotation.json", *MAP_FILES.values()
    return all(len({(sample.folder / name).read_bytes() for sample in samples}) == 1 for name in names)


def _gallery(dataset: Dataset) -> Image.Image:
    sheet = Image.new("RGB", (COLUMNS * SIDE, -(-len(dataset) // COLUMNS) * SIDE))
    for number, sample in enumerate(dataset):
        picture = Image.fromarray(sample.image).resize((SIDE, SIDE), Image.Resampling.LANCZOS)
        sheet.paste(picture, (number % COLUMNS * SIDE, number // COLUMNS * SIDE))
    return sheet
