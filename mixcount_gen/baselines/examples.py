"""Scenes as cached features with their objects, and the random crops that a counter learns from."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from mixcount_gen.baselines.backbone import COARSEST, STRIDES, Backbone, Levels, read_levels, resized
from mixcount_gen.baselines.vocabulary import Vocabulary
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.dataset import Sample

EVERY_MIRROR = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_CROP = 128
_BATCH = 8


@dataclass(frozen=True)
class Objects:
    """Counted objects, in the pixels of the resized image."""

    points: Array
    boxes: Array
    classes: Array  # numbers in the vocabulary, or past its end for a class that is not trained on

    def __getitem__(self, rows: Array) -> "Objects":
        return Objects(self.points[rows], self.boxes[rows], self.classes[rows])

    def of(self, classes: Collection[int]) -> "Objects":
        return self[np.isin(self.classes, list(classes))]

    def mapped(self, scale: Array, offset: Array) -> "Objects":
        corners = np.sort(self.boxes.reshape(-1, 2, 2) * scale + offset, axis=1)
        return replace(self, points=self.points * scale + offset, boxes=corners.reshape(-1, 4))


@dataclass(frozen=True)
class Example:
    features: Path
    size: Array  # width, height
    objects: Objects


@dataclass(frozen=True)
class Batch:
    levels: Levels
    objects: list[Objects]


def examples_of(
    sample: Sample, longest: int, mirrors: Sequence[tuple[int, int]], known: Vocabulary, backbone: Backbone, cache: Path
) -> Iterator[Example]:
    """One for each mirroring. Nothing else is varied, so what a counter learns of light and colour is the dataset's."""
    image, scale = resized(sample.image, longest / max(sample.image.shape[:2]))
    size = np.array(image.shape[1::-1])
    texts = {target.id: target.text.short for target in sample.annotation.classes}
    numbered = [*known.texts, *texts.values()]
    classes = [numbered.index(texts[each.class_id]) for each in sample.annotation.instances if each.counted]
    objects = Objects(sample.points(), sample.boxes(), np.array(classes, int))
    for mirror in map(np.array, mirrors):
        features = backbone.cached(image[:: mirror[1], :: mirror[0]].copy(), cache)
        yield Example(features, size, objects.mapped(scale * mirror, size * (mirror < 0)))


def whole(example: Example, device: torch.device) -> Levels:
    return [level[None].to(device) for level in read_levels(example.features)]


def batches(examples: Sequence[Example], rng: Rng, device: torch.device) -> Iterator[Batch]:
    sides = np.min([example.size for example in examples], axis=0).clip(max=_CROP)
    while True:
        crops = [_crop(examples[int(number)], sides, rng) for number in rng.integers(len(examples), size=_BATCH)]
        levels, objects = zip(*crops, strict=True)
        yield Batch([torch.stack(level).to(device) for level in zip(*levels, strict=True)], list(objects))


def _crop(example: Example, sides: Array, rng: Rng) -> tuple[list[Tensor], Objects]:
    # Drawn past the edges and pushed back, or the middle, where the objects are, would be most of what is seen.
    room = (example.size - sides) // COARSEST
    left, top = start = rng.integers(-room // 4, room + room // 4 + 1).clip(0, room) * COARSEST
    right, bottom = start + sides
    levels = [
        level[top // stride : bottom // stride, left // stride : right // stride]
        for level, stride in zip(read_levels(example.features), STRIDES, strict=True)
    ]
    objects = example.objects.mapped(np.ones(2), -start)
    return levels, objects[((objects.points >= 0) & (objects.points < sides)).all(axis=1)]
