"""Training a counter on a dataset's train split, and choosing its thresholds on the val split."""

import logging
import os
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from mixcount_gen.assets.prepare import default_cache_folder
from mixcount_gen.baselines.backbone import MAX_SIDE, MIN_SIDE, Backbone
from mixcount_gen.baselines.checkpoint import COUNTERS, best_device, write_checkpoint
from mixcount_gen.baselines.counter import Counter, CounterSettings
from mixcount_gen.baselines.examples import EVERY_MIRROR, Example, batches, examples_of
from mixcount_gen.baselines.vocabulary import Vocabulary
from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.files import temporary_folder
from mixcount_gen.dataset import Dataset, Sample

_log = logging.getLogger(__name__)
_MAX_DEFAULT_SIZE = 384
_LEARNING_RATE = 6e-3
_MAX_VALIDATION_SCENES = 100


def train(
    counter: str,
    dataset: str | os.PathLike[str] | Dataset,
    out: str | os.PathLike[str],
    *,
    steps: int = 1000,
    seed: int = 0,
    scenes: int = 500,
    size: int | None = None,
    pooled: bool = False,
    auxiliary: bool = True,
    backbone: str = "resnet18.a1_in1k",
    pretrained: bool = True,
    cache: str | os.PathLike[str] | None = None,
    progress: bool = True,
) -> Path:
    """Train the linear, multiclass or prompted counter, write it to `out`, and return that path.

    `scenes` is the most training scenes to use. Images are resized to a longer side of `size`. `pooled` makes a density
    counter treat all classes as one. `auxiliary` turns on the segmentation head or the contrastive loss.
    """
    kind, out = counter.strip().casefold(), Path(out).expanduser()
    _check_options(kind, steps, seed, scenes, size, pooled, auxiliary)
    _check_writable(out)
    training, validation = _samples(dataset.root if isinstance(dataset, Dataset) else dataset, scenes)
    size = size or min(_MAX_DEFAULT_SIZE, _longer_side(training[0]))
    vocabulary = Vocabulary(target.text.short for sample in training for target in sample.annotation.classes)
    settings = CounterSettings(
        counter=kind,
        backbone=backbone,
        size=size,
        object_size=size * _object_share(training),
        classes=vocabulary.texts,
        pooled=pooled,
        auxiliary=auxiliary,
    )
    network = Backbone(backbone, pretrained).to(best_device())
    folder = Path(cache or default_cache_folder()).expanduser()
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        model = COUNTERS[kind](settings, network.channels).to(best_device(), memory_format=torch.channels_last)

    def examples(samples: list[Sample], mirrors: Sequence[tuple[int, int]]) -> list[Example]:
        shown = tqdm(samples, "Features", unit="scene", delay=1, disable=not progress)
        return [
            example for sample in shown for example in examples_of(sample, size, mirrors, vocabulary, network, folder)
        ]

    _fit(model, examples(training, EVERY_MIRROR), steps, seed, progress)
    if not validation and kind == "prompted":
        _log.warning("The dataset has no val scenes, so the thresholds are chosen on scenes that were trained on.")
    with torch.no_grad():
        model.calibrate(examples(validation or training[:_MAX_VALIDATION_SCENES], EVERY_MIRROR[:1]))
    write_checkpoint(out, model, network)
    return out


def _fit(model: Counter, examples: Sequence[Example], steps: int, seed: int, progress: bool) -> None:
    rng = np.random.default_rng(seed)
    stream = batches(examples, rng, model.device)
    model.measure_features(list(islice(stream, 16)))
    optimizer = torch.optim.AdamW(model.parameters(), _LEARNING_RATE, weight_decay=0.05, fused=True)
    for step, batch in enumerate(tqdm(islice(stream, steps), "Training", steps, unit="step", disable=not progress)):
        optimizer.param_groups[0]["lr"] = _LEARNING_RATE * min(10 * (step + 1) / steps, 1 - step / steps)
        optimizer.zero_grad()
        model.loss(batch, rng).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()


def _check_options(
    kind: str, steps: int, seed: int, scenes: int, size: int | None, pooled: bool, auxiliary: bool
) -> None:
    if kind not in COUNTERS:
        raise BadInput(f"There is no counter called '{kind}'. {suggest(kind, COUNTERS)}")
    if min(steps, scenes) < 1 or not 0 <= seed < 1 << 63:
        raise BadInput("--steps and --scenes must be at least 1, and --seed from 0 to 2^63 - 1.")
    if size is not None and not MIN_SIDE <= size <= MAX_SIDE:
        raise BadInput(f"--size must be from {MIN_SIDE} to {MAX_SIDE:,} pixels, not {size:,}.")
    if pooled and kind == "prompted":
        raise BadInput("--pooled is for the density counters. The prompted counter counts what its prompt asks for.")
    if not auxiliary and kind == "linear":
        raise BadInput("The linear counter has no auxiliary loss to switch off.")


def _check_writable(out: Path) -> None:
    """Refuse a path that exists or cannot be written, so that this shows before training and not after it."""
    if os.path.lexists(out):
        raise BadInput(f"{out} exists, and is left alone. Name another file.")
    try:
        with temporary_folder(out.parent):
            pass
    except OSError as error:
        raise BadInput(f"{out} cannot be written: {error.strerror}.") from error


def _samples(root: str | os.PathLike[str], scenes: int) -> tuple[list[Sample], list[Sample]]:
    """Return the scenes to train on, and those to choose thresholds on."""
    training = Dataset(root, "train")[:scenes]
    if not any(sample.count for sample in training):
        raise BadInput(f"The train split of {root} has nothing to count. Generate more scenes.")
    return training, Dataset(root, "val")[:_MAX_VALIDATION_SCENES]


def _longer_side(sample: Sample) -> int:
    return max(sample.annotation.width, sample.annotation.height)


def _object_share(samples: Sequence[Sample]) -> float:
    """Return the median longer side of a box, as a share of its image's longer side."""
    sides = [np.ptp(sample.boxes().reshape(-1, 2, 2), axis=1).max(axis=1) / _longer_side(sample) for sample in samples]
    return float(np.median(np.concatenate(sides)))
